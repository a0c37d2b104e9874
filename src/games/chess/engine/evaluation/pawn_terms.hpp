#pragma once

#include "games/chess/board.hpp"
#include "games/chess/engine/evaluation/geometry.hpp"
#include "games/chess/engine/evaluation/terms.hpp"

namespace ply::chess::engine {

/// Counts the patterns of one side that depend only on the pawns and kings, and so can be cached.
/// `Sink` has add(side, weight index, count).
template <Side Us, class Sink>
class PawnTerms {
 public:
  PawnTerms(const Board& board, Sink& sink)
      : sink_(sink),
        ours_(board.pieces(Us, PieceType::Pawn)),
        theirs_(board.pieces(kThem, PieceType::Pawn)),
        king_(board.king_square(Us)),
        enemy_king_(board.king_square(kThem)) {}

  /// Returns the passed pawns.
  Bitboard run() {
    Bitboard passers = 0;
    int nearest = ours_ ? kFiles : 0;
    for (const Square pawn : Squares(ours_)) {
      add_structure(pawn);
      if (add_passer_terms(pawn)) passers |= bit(pawn);
      nearest = std::min(nearest, distance(king_, pawn));
    }
    add(term::kKingFarFromPawns[0], nearest);
    const int middle = std::clamp(file_of(king_), 1, kFiles - 2);
    for (int file = middle - 1; file <= middle + 1; ++file) add_shelter(file);
    return passers;
  }

 private:
  static constexpr Side kThem = opponent(Us);

  static int rank(Square square) { return relative_rank(Us, rank_of(square)); }
  void add(int index, int times = 1) { sink_.add(Us, index, times); }

  void add_structure(Square pawn) {
    const Bitboard front = ahead_of(Us, bit(pawn));
    const Bitboard neighbours = ours_ & beside(file_squares(file_of(pawn)));
    const int open = (front & theirs_) ? 0 : 1;
    const bool held_back = (forward(Us, bit(pawn)) & (theirs_ | pawn_cover(kThem, theirs_))) != 0;

    if (!neighbours) {
      add(term::kIsolated[open]);
    } else if (held_back && !(neighbours & ~beside(front))) {
      add(term::kBackward[open]);
    }
    if (front & ours_) add(term::kDoubled[0]);
    if (ours_ & beside(bit(pawn))) add(term::kPhalanx[rank(pawn)]);
    add(term::kSupported[rank(pawn)], count(ours_ & pawn_attacks(kThem, pawn)));
  }

  /// Returns whether the pawn is passed.
  bool add_passer_terms(Square pawn) {
    const Bitboard front = ahead_of(Us, bit(pawn));
    if (front & (ours_ | theirs_)) return false;
    if (const Bitboard sentries = theirs_ & beside(front)) {
      const Bitboard helpers = ours_ & beside(file_squares(file_of(pawn)) ^ front);
      if (count(helpers) >= count(sentries)) add(term::kCandidate[rank(pawn)]);
      return false;
    }
    add(term::kPasser[rank(pawn)]);
    const int urgency = std::max(rank(pawn) - 2, 0);
    add(term::kPasserOwnKing[distance(king_, pawn + pawn_step(Us))], urgency);
    add(term::kPasserEnemyKing[distance(enemy_king_, pawn + pawn_step(Us))], urgency);
    return true;
  }

  void add_shelter(int file) {
    const Bitboard lane = file_squares(file) & ~ahead_of(kThem, rank_squares(rank_of(king_)));
    const auto nearest = [&](Bitboard pawns) {
      return (pawns & lane) ? rank(rearmost(Us, pawns & lane)) : 0;
    };
    const int shield = nearest(ours_);
    const int storm = nearest(theirs_);
    add(term::kShelter[wing_file(file) * kRanks + shield]);
    add(shield > 0 && storm == shield + 1 ? term::kBlockedStorm[storm]
                                          : term::kStorm[wing_file(file) * kRanks + storm]);
  }

  Sink& sink_;
  Bitboard ours_;
  Bitboard theirs_;
  Square king_;
  Square enemy_king_;
};

/// Returns the passed pawns of both sides.
template <class Sink>
Bitboard add_pawn_terms(const Board& board, Sink& sink) {
  return PawnTerms<kWhite, Sink>(board, sink).run() | PawnTerms<kBlack, Sink>(board, sink).run();
}

}  // namespace ply::chess::engine
