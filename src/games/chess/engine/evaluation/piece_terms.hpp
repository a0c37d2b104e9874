#pragma once

#include "games/chess/board.hpp"
#include "games/chess/engine/evaluation/geometry.hpp"
#include "games/chess/engine/evaluation/terms.hpp"

namespace ply::chess::engine {

/// Counts the patterns that depend on what the pieces attack: mobility, good squares, king safety,
/// threats and the way ahead of passed pawns. `Sink` has add(side, weight index, count).
template <class Sink>
class PieceTerms {
 public:
  PieceTerms(const Board& board, Sink& sink)
      : board_(board), sink_(sink), occupied_(board.occupied()) {}

  void run(Bitboard passers) {
    sink_.add(board_.side_to_move(), term::kTempo[0], 1);
    begin_reach<kWhite>();
    begin_reach<kBlack>();
    add_piece_terms<kWhite>();
    add_piece_terms<kBlack>();
    // The rest needs the reach of both sides.
    add_king_attack<kWhite>();
    add_king_attack<kBlack>();
    add_threats<kWhite>();
    add_threats<kBlack>();
    add_passers<kWhite>(passers);
    add_passers<kBlack>(passers);
  }

 private:
  using enum PieceType;

  /// What one side attacks.
  struct Reach {
    PerType<Bitboard> by;
    Bitboard any = 0;
    Bitboard twice = 0;
    Bitboard king_zone = 0;  // around its own king
    int king_attackers = 0;  // of the enemy's zone
    int king_hits = 0;

    void add(PieceType type, Bitboard attacks) {
      by[type] |= attacks;
      twice |= any & attacks;
      any |= attacks;
    }
  };

  static constexpr Bitboard kCentreFiles = 0x3C3C3C3C3C3C3C3C;
  static constexpr Bitboard kCentre = 0x0000001818000000;
  static constexpr std::array kMobility{term::kKnightMobility, term::kBishopMobility,
                                        term::kRookMobility, term::kQueenMobility};

  static constexpr int by_piece(PieceType type) { return index_of(type) - index_of(Knight); }

  template <Side Us>
  void begin_reach() {
    const Bitboard ahead = forward(Us, board_.pieces(Us, Pawn));
    const Square king = board_.king_square(Us);
    Reach& ours = reach_[Us];
    ours.add(Pawn, west(ahead));
    ours.add(Pawn, east(ahead));
    // A king on the edge has a zone as large as any other.
    const Square middle =
        square_at(std::clamp(file_of(king), 1, 6), std::clamp(rank_of(king), 1, 6));
    ours.king_zone = (king_attacks(middle) | bit(middle)) & ~ours.twice;
    ours.add(King, king_attacks(king));
  }

  template <Side Us>
  void add_piece_terms() {
    constexpr Side kThem = opponent(Us);
    const Bitboard pawns = board_.pieces(Us, Pawn);
    const Bitboard blocked = pawns & forward(kThem, occupied_);
    const Bitboard room = ~(blocked | board_.pieces(Us, King) | reach_[kThem].by[Pawn]);
    add_pieces<Us, Knight>(room);
    add_pieces<Us, Bishop>(room);
    add_pieces<Us, Rook>(room);
    add_pieces<Us, Queen>(room);

    const Bitboard minors = board_.pieces(Us, Knight) | board_.pieces(Us, Bishop);
    sink_.add(Us, term::kMinorBehindPawn[0], count(minors & forward(kThem, board_.pieces(Pawn))));
    if (on_both_colours(board_.pieces(Us, Bishop))) sink_.add(Us, term::kBishopPair[0], 1);
    if (board_.has_castling_right(Us, Wing::King) || board_.has_castling_right(Us, Wing::Queen)) {
      sink_.add(Us, term::kCastlingRight[0], 1);
    }
    constexpr Bitboard kHome = kCentreFiles & ranks_between(Us, 1, 3);
    sink_.add(Us, term::kSpace[0], count(kHome & room & ahead_of(kThem, pawns)));
  }

  /// Sliders look through the pieces that they back up.
  template <Side Us, PieceType Type>
  Bitboard attacks_from(Square square) const {
    const Bitboard blockers = occupied_ ^ board_.pieces(Us, Queen);
    if constexpr (Type == Knight) return knight_attacks(square);
    if constexpr (Type == Bishop) return bishop_attacks(square, blockers);
    if constexpr (Type == Rook) return rook_attacks(square, blockers ^ board_.pieces(Us, Rook));
    return bishop_attacks(square, occupied_) | rook_attacks(square, occupied_);
  }

  template <Side Us, PieceType Type>
  void add_pieces(Bitboard room) {
    Reach& ours = reach_[Us];
    for (const Square square : Squares(board_.pieces(Us, Type))) {
      const Bitboard attacks = attacks_from<Us, Type>(square);
      ours.add(Type, attacks);
      sink_.add(Us, kMobility[by_piece(Type)][count(attacks & room)], 1);
      sink_.add(Us, term::kPieceWithPawns[by_piece(Type)], count(board_.pieces(Us, Pawn)) - 4);

      const int hits = count(attacks & reach_[opponent(Us)].king_zone);
      sink_.add(Us, term::kKingZoneHits[by_piece(Type)], hits);
      ours.king_attackers += hits > 0 ? 1 : 0;
      ours.king_hits += hits;

      if constexpr (Type == Knight || Type == Bishop) add_minor<Us>(Type, square);
      if constexpr (Type == Bishop) add_bishop<Us>(square);
      if constexpr (Type == Rook) add_rook<Us>(square);
    }
  }

  template <Side Us>
  void add_minor(PieceType type, Square square) {
    constexpr Bitboard kOutpostRanks = ranks_between(Us, 3, 5);
    if (contains(kOutpostRanks & reach_[Us].by[Pawn], square) &&
        !(beside(ahead_of(Us, bit(square))) & board_.pieces(opponent(Us), Pawn))) {
      sink_.add(Us, term::kOutpost[by_piece(type)], 1);
    }
    sink_.add(Us, term::kMinorFarFromKing[by_piece(type)],
              distance(square, board_.king_square(Us)) - 3);
  }

  template <Side Us>
  void add_bishop(Square square) {
    const Bitboard in_the_way = board_.pieces(Us, Pawn) & squares_coloured_as(square);
    sink_.add(Us, term::kBishopPawns[0], count(in_the_way) - 2);
    sink_.add(Us, term::kBishopPawns[1], count(in_the_way & forward(opponent(Us), occupied_)));
    if (several(bishop_attacks(square, board_.pieces(Pawn)) & kCentre)) {
      sink_.add(Us, term::kLongDiagonal[0], 1);
    }
  }

  template <Side Us>
  void add_rook(Square square) {
    const Bitboard pawns = board_.pieces(Pawn) & file_squares(file_of(square));
    if (!(pawns & board_.pieces(Us))) sink_.add(Us, term::kRookFile[pawns ? 0 : 1], 1);
  }

  template <Side Us>
  void add_king_attack() {
    constexpr Side kThem = opponent(Us);
    const Reach& ours = reach_[Us];
    const Reach& theirs = reach_[kThem];
    const Square king = board_.king_square(kThem);
    const Bitboard weak =
        ours.any & ~theirs.twice & (~theirs.any | theirs.by[King] | theirs.by[Queen]);
    const Bitboard safe = ~theirs.any | (weak & ours.twice);
    const Bitboard diagonal = bishop_attacks(king, occupied_);
    const Bitboard straight = rook_attacks(king, occupied_);

    int safe_checks = 0;
    Bitboard unsafe_checks = 0;
    const auto add_checks = [&](PieceType type, Bitboard from) {
      const Bitboard checks = from & ours.by[type] & ~board_.pieces(Us);
      const int found = (checks & safe) ? 1 : 0;
      sink_.add(Us, term::kSafeCheck[by_piece(type)], found);
      safe_checks += found;
      if (type != Queen) unsafe_checks |= checks & ~safe;
    };
    add_checks(Knight, knight_attacks(king));
    add_checks(Bishop, diagonal);
    add_checks(Rook, straight);
    add_checks(Queen, diagonal | straight);
    sink_.add(Us, term::kUnsafeCheck[0], count(unsafe_checks));

    const int weak_squares = count(weak & theirs.king_zone);
    sink_.add(Us, term::kWeakKingSquare[0], weak_squares);
    constexpr Bitboard kCamp = ranks_between(kThem, 0, 4);
    const Bitboard middle = file_squares(std::clamp(file_of(king), 1, 6));
    const Bitboard flank = kCamp & (middle | beside(middle));
    sink_.add(Us, term::kKingFlank[0], count(flank & ours.any) + count(flank & ours.twice));
    sink_.add(Us, term::kKingFlank[1], count(flank & theirs.any));

    // Threats to a king are worth more together than apart, which a curve can learn.
    if (!board_.pieces(Us, Queen)) return;
    const int pressure = ours.king_attackers + ours.king_hits / 2 + weak_squares + 2 * safe_checks;
    sink_.add(Us, term::kKingPressure[std::min(pressure, term::kKingPressure.size - 1)], 1);
  }

  template <Side Us>
  void add_threats() {
    constexpr Side kThem = opponent(Us);
    const Reach& ours = reach_[Us];
    const Reach& theirs = reach_[kThem];
    const Bitboard targets = board_.pieces(kThem) & ~board_.pieces(King);
    const Bitboard pieces = targets & ~board_.pieces(Pawn);
    const Bitboard guarded = theirs.by[Pawn] | (theirs.twice & ~ours.twice);
    const Bitboard weak = targets & ~guarded;

    const auto add_victims = [&](Term threat, Bitboard victims) {
      for (const Square victim : Squares(victims)) {
        sink_.add(Us, threat[index_of(board_.type_at(victim))], 1);
      }
    };
    add_victims(term::kPawnThreat, pieces & ours.by[Pawn]);
    add_victims(term::kMinorThreat, (pieces | weak) & (ours.by[Knight] | ours.by[Bishop]));
    add_victims(term::kRookThreat, (weak | board_.pieces(kThem, Queen)) & ours.by[Rook]);
    sink_.add(Us, term::kKingThreat[0], count(weak & ours.by[King]));
    const Bitboard hanging = targets & ours.any & ~theirs.any;
    sink_.add(Us, term::kHanging[0], count(hanging & ~pieces));
    sink_.add(Us, term::kHanging[1], count(hanging & pieces));
    sink_.add(Us, term::kRestricted[0], count(theirs.any & ours.any & ~guarded));

    Bitboard pushes = forward(Us, board_.pieces(Us, Pawn)) & ~occupied_;
    pushes |= forward(Us, pushes & rank_squares(relative_rank(Us, 2))) & ~occupied_;
    pushes &= ~theirs.by[Pawn] & (ours.any | ~theirs.any);
    sink_.add(Us, term::kPushThreat[0], count(pawn_cover(Us, pushes) & pieces));

    for (const Square queen : Squares(board_.pieces(kThem, Queen))) {
      const Bitboard by_slider = (bishop_attacks(queen, occupied_) & ours.by[Bishop]) |
                                 (rook_attacks(queen, occupied_) & ours.by[Rook]);
      const Bitboard from = (knight_attacks(queen) & ours.by[Knight]) | (by_slider & ours.twice);
      sink_.add(Us, term::kQueenHarried[0], count(from & ~guarded & ~board_.pieces(Us)));
    }
  }

  template <Side Us>
  void add_passers(Bitboard passers) {
    constexpr Side kThem = opponent(Us);
    const Bitboard enemies = board_.pieces(kThem);
    for (const Square pawn : Squares(passers & board_.pieces(Us))) {
      const int rank = relative_rank(Us, rank_of(pawn));
      const Bitboard step = forward(Us, bit(pawn));
      const Bitboard path = ahead_of(Us, bit(pawn));
      if (step & occupied_) {
        sink_.add(Us, term::kPasserBlocked[rank], 1);
      } else if (!(step & reach_[kThem].any)) {
        const bool free = (path & (reach_[kThem].any | enemies)) == 0;
        sink_.add(Us, free ? term::kPasserFreePath[rank] : term::kPasserSafeStep[rank], 1);
      }
      if (ahead_of(kThem, bit(pawn)) & board_.pieces(Us, Rook)) {
        sink_.add(Us, term::kPasserRookBehind[0], 1);
      }
      if (!several(enemies & ~board_.pieces(Pawn)) && outruns_king<Us>(pawn)) {
        sink_.add(Us, term::kPasserUnstoppable[0], 1);
      }
    }
  }

  template <Side Us>
  bool outruns_king(Square pawn) const {
    const Square goal = square_at(file_of(pawn), relative_rank(Us, 7));
    const int head_start = board_.side_to_move() == Us ? 0 : 1;
    return std::min(distance(pawn, goal), 5) <
           distance(board_.king_square(opponent(Us)), goal) - head_start;
  }

  const Board& board_;
  Sink& sink_;
  Bitboard occupied_;
  PerSide<Reach> reach_;
};

}  // namespace ply::chess::engine
