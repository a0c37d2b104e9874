// The members of Board that list and count moves. One generator serves them all: it finds sets of
// destinations and hands them to a sink, which lists them, counts them or only notes that they
// exist.

#include "games/chess/board.hpp"
#include "platform/cpu.hpp"

namespace ply::chess {
namespace {

enum class Wanted : std::uint8_t { All, Noisy, Quiet };

struct Lister {
  MoveList<Board::kMaxMoves>& list;

  static bool satisfied() { return false; }
  void add(Move move) { list.push_back(move); }
  void add(Square from, Bitboard targets, MoveKind kind = MoveKind::Normal) {
    for (const Square to : Squares(targets)) list.push_back(make_move(from, to, kind));
  }
  void add_pawns(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) list.push_back(make_move(to - step, to));
  }
  void add_promotions(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) {
      for (const PieceType type : kPromotionTypes) {
        list.push_back(make_promotion(to - step, to, type));
      }
    }
  }
};

struct Counter {
  std::size_t count = 0;

  static bool satisfied() { return false; }
  void add(Move /*move*/) { ++count; }
  void add(Square /*from*/, Bitboard targets, MoveKind /*kind*/ = {}) {
    count += std::popcount(targets);
  }
  void add_pawns(int /*step*/, Bitboard targets) { count += std::popcount(targets); }
  void add_promotions(int /*step*/, Bitboard targets) {
    count += kPromotionTypes.size() * std::popcount(targets);
  }
};

struct Finder {
  Bitboard found = 0;

  bool satisfied() const { return found != 0; }
  void add(Move move) { found |= bit(to_of(move)); }
  void add(Square /*from*/, Bitboard targets, MoveKind /*kind*/ = {}) { found |= targets; }
  void add_pawns(int /*step*/, Bitboard targets) { found |= targets; }
  void add_promotions(int /*step*/, Bitboard targets) { found |= targets; }
};

/// For a side that is not in check; Move::None if castling is not legal.
[[gnu::noinline]] Move chess960_castling(const Board& board, Wing wing) {
  const Side us = board.side_to_move();
  const auto rook = board.castling_rook(us, wing);
  if (!rook) return Move::None;
  const Castling way = castling_of(board.king_square(us), *rook);
  const Bitboard king_path = between(way.king_from, way.king_to) | bit(way.king_to);
  const Bitboard rook_path = between(way.rook_from, way.rook_to) | bit(way.rook_to);
  // The rook may have shielded the king's new square from an attacker on the same rank.
  const Bitboard others = board.occupied() ^ bit(way.king_from) ^ bit(way.rook_from);
  if ((king_path | rook_path) & others) return Move::None;
  for (const Square square : Squares(king_path)) {
    if (board.attackers_to(square, others) & board.pieces(opponent(us))) return Move::None;
  }
  return make_castling_onto(way.king_from, way.rook_from);
}

/// Generates only legal moves: in check a piece must capture the checker or block it, a pinned
/// piece must stay on its line, and the king must avoid attacked squares.
template <Side Us, Wanted Want, class Sink>
class Generator {
 public:
  Generator(const Board& board, Sink& sink)
      : board_(board), sink_(sink), king_(board.king_square(Us)), occupied_(board.occupied()) {}

  void run() {
    // Only the king can answer a double check.
    if (!several(board_.checkers())) {
      const Bitboard allowed = check_mask();
      add_pawn_moves(allowed);
      if (sink_.satisfied()) return;
      add_piece_moves(allowed & wanted_squares());
      if (sink_.satisfied()) return;
    }
    add_king_moves();
    if (!kQuiet || board_.in_check()) return;
    if (board_.rules() == Rules::Standard) [[likely]] {
      add_castling<Wing::King>();
      add_castling<Wing::Queen>();
      return;
    }
    for (const Wing wing : kWings) {
      if (const Move move = chess960_castling(board_, wing); move != Move::None) sink_.add(move);
    }
  }

 private:
  static constexpr Side kThem = opponent(Us);
  static constexpr bool kNoisy = Want != Wanted::Quiet;
  static constexpr bool kQuiet = Want != Wanted::Noisy;
  static constexpr int kStep = pawn_step(Us);
  static constexpr Bitboard kThirdRank = rank_squares(relative_rank(Us, 2));
  static constexpr Bitboard kLastRank = rank_squares(relative_rank(Us, 7));

  Bitboard enemies() const { return board_.pieces(kThem); }
  Bitboard wanted_squares() const { return (kNoisy ? enemies() : 0) | (kQuiet ? ~occupied_ : 0); }

  Bitboard check_mask() const {
    if (!board_.in_check()) return kAllSquares;
    return board_.checkers() | between(king_, first_square(board_.checkers()));
  }

  /// Sliders see through our king, so that it cannot retreat along a line of check.
  bool safe_for_king(Square square) const {
    const Bitboard leapers = (pawn_attacks(Us, square) & board_.pieces(PieceType::Pawn)) |
                             (knight_attacks(square) & board_.pieces(PieceType::Knight)) |
                             (king_attacks(square) & board_.pieces(PieceType::King));
    if (leapers & enemies()) return false;
    // Mostly no slider is even on a line with the square, which spares a look in the big table.
    const Bitboard blockers = occupied_ ^ bit(king_);
    const Bitboard diagonal = bishop_rays(square) & board_.diagonal_sliders() & enemies();
    if (diagonal && (diagonal & bishop_attacks(square, blockers))) return false;
    const Bitboard straight = rook_rays(square) & board_.straight_sliders() & enemies();
    return straight == 0 || (straight & rook_attacks(square, blockers)) == 0;
  }

  void add_pawn_moves(Bitboard allowed) {
    const Bitboard pawns = board_.pieces(Us, PieceType::Pawn);
    add_pawn_set(pawns & ~board_.pinned(), allowed);
    for (const Square from : Squares(pawns & board_.pinned())) {
      add_pawn_set(bit(from), allowed & ray_through(king_, from));
    }
    if (const auto skipped = board_.en_passant(); kNoisy && skipped) {
      for (const Square from : Squares(board_.en_passant_capturers(*skipped))) {
        sink_.add(from, bit(*skipped), MoveKind::EnPassant);
      }
    }
  }

  void add_pawn_set(Bitboard pawns, Bitboard allowed) {
    const Bitboard ahead = forward(Us, pawns);
    const Bitboard pushes = ahead & ~occupied_;
    if constexpr (kNoisy) {
      const Bitboard west_captures = west(ahead) & enemies() & allowed;
      const Bitboard east_captures = east(ahead) & enemies() & allowed;
      if (ahead & kLastRank) {
        sink_.add_promotions(kStep - 1, west_captures & kLastRank);
        sink_.add_promotions(kStep + 1, east_captures & kLastRank);
        sink_.add_promotions(kStep, pushes & allowed & kLastRank);
      }
      sink_.add_pawns(kStep - 1, west_captures & ~kLastRank);
      sink_.add_pawns(kStep + 1, east_captures & ~kLastRank);
    }
    if constexpr (kQuiet) {
      sink_.add_pawns(kStep, pushes & allowed & ~kLastRank);
      sink_.add_pawns(2 * kStep, forward(Us, pushes & kThirdRank) & ~occupied_ & allowed);
    }
  }

  void add_piece_moves(Bitboard allowed) {
    const Bitboard free = board_.pieces(Us) & ~board_.pinned();
    for (const Square from : Squares(free & board_.pieces(PieceType::Knight))) {
      sink_.add(from, knight_attacks(from) & allowed);
    }
    for (const Square from : Squares(free & board_.diagonal_sliders())) {
      sink_.add(from, bishop_attacks(from, occupied_) & allowed);
    }
    for (const Square from : Squares(free & board_.straight_sliders())) {
      sink_.add(from, rook_attacks(from, occupied_) & allowed);
    }
    // A pinned knight can never move.
    for (const Square from : Squares(board_.pinned() & board_.diagonal_sliders())) {
      sink_.add(from, bishop_attacks(from, occupied_) & allowed & ray_through(king_, from));
    }
    for (const Square from : Squares(board_.pinned() & board_.straight_sliders())) {
      sink_.add(from, rook_attacks(from, occupied_) & allowed & ray_through(king_, from));
    }
  }

  void add_king_moves() {
    for (const Square to : Squares(king_attacks(king_) & wanted_squares())) {
      sink_.add(king_, safe_for_king(to) ? bit(to) : 0);
      if (sink_.satisfied()) return;
    }
  }

  template <Wing Towards>
  void add_castling() {
    constexpr Castling kWay = standard_castling(Us, Towards);
    // The rook lands on the square that the king crosses, and may itself cross an attacked one.
    if (board_.has_castling_right(Us, Towards) &&
        !(between(kWay.king_from, kWay.rook_from) & occupied_) && safe_for_king(kWay.rook_to) &&
        safe_for_king(kWay.king_to)) {
      sink_.add(kWay.king_from, bit(kWay.king_to), MoveKind::Castling);
    }
  }

  const Board& board_;
  Sink& sink_;
  Square king_;
  Bitboard occupied_;
};

template <Wanted Want, class Sink>
Sink generate(const Board& board, Sink empty) {
  return platform::with_fast_bits([&board, empty] {
    Sink sink = empty;
    if (board.side_to_move() == kWhite) {
      Generator<kWhite, Want, Sink>(board, sink).run();
    } else {
      Generator<kBlack, Want, Sink>(board, sink).run();
    }
    return sink;
  });
}

template <Wanted Want>
MoveList<Board::kMaxMoves> list_moves(const Board& board) {
  MoveList<Board::kMaxMoves> list;
  generate<Want>(board, Lister{list});
  return list;
}

}  // namespace

MoveList<Board::kMaxMoves> Board::moves() const { return list_moves<Wanted::All>(*this); }
MoveList<Board::kMaxMoves> Board::noisy_moves() const { return list_moves<Wanted::Noisy>(*this); }
MoveList<Board::kMaxMoves> Board::quiet_moves() const { return list_moves<Wanted::Quiet>(*this); }
std::size_t Board::count_moves() const { return generate<Wanted::All>(*this, Counter{}).count; }
bool Board::has_moves() const { return generate<Wanted::All>(*this, Finder{}).satisfied(); }

}  // namespace ply::chess
