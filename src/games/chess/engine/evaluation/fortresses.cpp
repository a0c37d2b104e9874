#include "games/chess/engine/evaluation/fortresses.hpp"

#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/evaluation/geometry.hpp"

namespace ply::chess::engine {
namespace {

using enum PieceType;

constexpr int kDeadDraw = 0;
constexpr int kLikelyDraw = 1;
constexpr int kHoldable = 8;

consteval Square square_called(std::string_view name) { return *square_named(name); }

/// One side's men, on a board turned so that a chosen pawn is White's and on the queen's wing.
class Army {
 public:
  Army(const Board& board, Side side, Side pawn_owner)
      : board_(board),
        side_(side),
        turn_(relative_square(pawn_owner, 0) ^
              (file_of(first_square(board.pieces(pawn_owner, Pawn))) < kFiles / 2 ? 0 : 7)) {}

  /// Of the first such man, who must exist.
  Square at(PieceType type) const { return first_square(men(type)) ^ turn_; }
  Bitboard men(PieceType type) const { return board_.pieces(side_, type); }
  Bitboard officers() const { return board_.pieces(side_) ^ men(Pawn) ^ men(King); }
  bool has_only(PieceType type) const { return officers() == men(type) && count(officers()) == 1; }
  bool is_to_move() const { return board_.side_to_move() == side_; }
  bool is_bare() const { return !several(board_.pieces(side_)); }

  /// Whether every such man stands on a square that suits.
  bool all(PieceType type, auto suits) const {
    bool every = true;
    for (const Square square : Squares(men(type))) every = every && suits(square ^ turn_);
    return every;
  }

 private:
  const Board& board_;
  Side side_;
  int turn_;
};

bool same_colour(Square a, Square b) { return contains(squares_coloured_as(a), b); }

bool stands_before(Square king, Square pawn) {
  return file_of(king) == file_of(pawn) && rank_of(king) > rank_of(pawn);
}

/// Rook's pawns, however many, cannot drive a king from their corner unless a bishop commands it.
bool holds_the_corner(const Army& leader, const Army& defender) {
  constexpr Square kCorner = square_called("a8");
  const Square king = defender.at(King);
  if (leader.officers() != leader.men(Bishop) ||
      !leader.all(Pawn, [](Square pawn) { return file_of(pawn) == 0; }) ||
      !leader.all(Bishop, [](Square bishop) { return !same_colour(bishop, kCorner); })) {
    return false;
  }
  if (distance(king, kCorner) <= 1) return true;
  return leader.officers() == 0 && file_of(king) <= 1 &&
         leader.all(Pawn, [king](Square pawn) { return rank_of(king) > rank_of(pawn); });
}

/// A pawn, with a minor piece at most, near the corner, where closing in gives stalemate.
bool ends_in_stalemate(const Army& leader, const Army& defender) {
  const Square pawn = leader.at(Pawn);
  const Square king = defender.at(King);
  // From beside c8 the king gets back in time, unless a bishop or the other king bars that square.
  constexpr Square kGate = square_called("c8");
  const bool returns =
      pawn == square_called("b6") && !defender.is_bare() && distance(king, kGate) <= 1 &&
      distance(leader.at(King), kGate) > 1 &&
      leader.all(Bishop, [](Square bishop) { return !same_colour(bishop, kGate); });
  if (defender.officers() || (distance(king, square_called("b8")) > 1 && !returns)) return false;
  const bool in_corner = king == square_called("a8") || king == square_called("b7");
  if (leader.has_only(Knight)) return pawn == square_called("a7") && in_corner;
  const bool has_bishop = leader.has_only(Bishop);
  if ((leader.officers() && !has_bishop) || file_of(pawn) > 1 || rank_of(pawn) != 5) return false;
  if (defender.is_bare()) {
    return has_bishop && pawn == square_called("b6") && leader.at(Bishop) == square_called("a7");
  }
  return !several(defender.men(Pawn)) && defender.at(Pawn) == pawn + kFiles;
}

int minor_and_pawn_against_minor(const Army& leader, const Army& defender) {
  const Square king = defender.at(King);
  if (leader.has_only(Knight)) return stands_before(king, leader.at(Pawn)) ? kHoldable : kFullScale;
  const Square bishop = leader.at(Bishop);
  if (stands_before(king, leader.at(Pawn)) && !same_colour(king, bishop)) return kLikelyDraw;
  const bool opposite = defender.has_only(Bishop) && !same_colour(defender.at(Bishop), bishop);
  return opposite ? kHoldable : kFullScale;
}

int rook_and_pawn_against_rook(const Army& leader, const Army& defender) {
  const Square pawn = leader.at(Pawn);
  const Square king = defender.at(King);
  const Square rook = defender.at(Rook);
  if (file_of(pawn) == 0 && distance(king, square_called("a8")) <= 1) return kLikelyDraw;
  const bool gets_behind = defender.is_to_move() && rank_of(leader.at(King)) != rank_of(rook) &&
                           distance(leader.at(King), square_at(0, rank_of(rook))) > 1;
  // The rook in front of its pawn cannot leave it, and the king on the seventh cannot be skewered.
  if (pawn == square_called("a7") && leader.at(Rook) == square_called("a8") &&
      (file_of(rook) == 0 || gets_behind) && rank_of(rook) <= 3 &&
      (king == square_called("g7") || king == square_called("h7"))) {
    return kLikelyDraw;
  }
  // Philidor: the rook holds the sixth rank until the pawn reaches it, then checks from behind.
  if (rank_of(king) <= rank_of(pawn) || std::abs(file_of(king) - file_of(pawn)) > 1) {
    return kFullScale;
  }
  const bool holds_sixth = rank_of(pawn) < 5 && rank_of(rook) == 5;
  const bool checks_from_behind = rank_of(pawn) == 5 && rank_of(rook) <= 2;
  if (rank_of(king) >= 6 && rank_of(leader.at(King)) < 5 && (holds_sixth || checks_from_behind)) {
    return kLikelyDraw;
  }
  if (rank_of(pawn) < 5) return kHoldable;
  return stands_before(king, pawn) && rank_of(pawn) == 5 ? 2 * kHoldable : kFullScale;
}

int scale_with_pawns(const Army& leader, const Army& defender) {
  if (holds_the_corner(leader, defender)) return defender.is_bare() ? kDeadDraw : kLikelyDraw;
  if (several(leader.men(Pawn))) return kFullScale;
  if (ends_in_stalemate(leader, defender)) return kDeadDraw;
  const auto has_minor = [](const Army& army) {
    return army.has_only(Knight) || army.has_only(Bishop);
  };
  if (has_minor(leader) && has_minor(defender)) {
    return minor_and_pawn_against_minor(leader, defender);
  }
  if (leader.has_only(Rook) && defender.has_only(Rook)) {
    return rook_and_pawn_against_rook(leader, defender);
  }
  return kFullScale;
}

/// A rook's or bishop's pawn on the seventh draws by stalemate, unless the other king is near.
bool pawn_holds_queen(const Army& leader, const Army& defender) {
  const Square pawn = defender.at(Pawn);
  const Square king = defender.at(King);
  if (leader.at(Queen) == pawn + kFiles) return false;
  const auto within = [&](int steps, Square a, Square b) {
    return distance(leader.at(King), a) <= steps || distance(leader.at(King), b) <= steps;
  };
  if (pawn == square_called("a7")) {
    return distance(king, square_called("a8")) <= 1 &&
           !within(2, square_called("b6"), square_called("c7"));
  }
  if (pawn != square_called("c7") || rank_of(king) < 6 || file_of(king) > 3) return false;
  // From the far side of its pawn, the king loses a move on its way to the corner.
  if (file_of(king) >= 2) return !within(2, square_called("b6"), square_called("e7"));
  return !within(1, square_called("b6"), square_called("d7"));
}

/// A rook that its unmoved pawn guards fences the other king out.
bool rook_and_pawn_hold_queen(const Army& leader, const Army& defender) {
  const Square pawn = defender.at(Pawn);
  return rank_of(pawn) == 1 && file_of(pawn) > 0 && rank_of(leader.at(King)) >= 3 &&
         contains(pawn_attacks(kWhite, pawn), defender.at(Rook)) &&
         rank_of(defender.at(King)) <= 1 && distance(defender.at(King), pawn) == 1;
}

/// The rook must give itself up for a far pawn that has its king's help.
bool pawn_holds_rook(const Army& leader, const Army& defender) {
  const Square pawn = defender.at(Pawn);
  const Square king = defender.at(King);
  return rank_of(pawn) >= 5 && rank_of(king) >= 5 && distance(king, pawn) == 1 &&
         distance(leader.at(King), pawn) > 3;
}

int scale_against_pawn(const Army& leader, const Army& defender) {
  if (leader.has_only(Queen)) {
    const bool holds = defender.has_only(Rook)
                           ? rook_and_pawn_hold_queen(leader, defender)
                           : defender.officers() == 0 && pawn_holds_queen(leader, defender);
    return holds ? kLikelyDraw : kFullScale;
  }
  const bool holds =
      leader.has_only(Rook) && defender.officers() == 0 && pawn_holds_rook(leader, defender);
  return holds ? kHoldable : kFullScale;
}

}  // namespace

int fortress_scale(const Board& board, Side leader) {
  const Side defender = opponent(leader);
  if (const Bitboard pawns = board.pieces(leader, Pawn)) {
    const bool on_one_file = (pawns & ~file_squares(file_of(first_square(pawns)))) == 0;
    if (!on_one_file) return kFullScale;
    return scale_with_pawns({board, leader, leader}, {board, defender, leader});
  }
  if (count(board.pieces(defender, Pawn)) != 1) return kFullScale;
  return scale_against_pawn({board, leader, defender}, {board, defender, defender});
}

}  // namespace ply::chess::engine
