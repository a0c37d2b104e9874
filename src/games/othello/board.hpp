#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "games/othello/bitboard.hpp"
#include "rules/game.hpp"

namespace ply::othello {

constexpr Move move_to(int square) { return static_cast<Move>(square); }
constexpr int square_of(Move move) { return code_of(move); }

class Board {
 public:
  static constexpr std::size_t kMaxMoves = kSquareCount;
  static constexpr int kMaxMargin = kSquareCount;
  static constexpr Move kPass = move_to(kSquareCount);

  Board() : Board({.mover = bit(28) | bit(35), .other = bit(27) | bit(36)}, Side::First) {}
  /// Counts the fewest plies that could lead to so many discs with `side` to move.
  Board(Discs discs, Side side) : discs_(discs), legal_(legal_squares(discs)), side_(side) {
    const int placed = std::max(count(~discs.empty()) - 4, 0);
    ply_ = placed + (placed + static_cast<int>(side)) % 2;
  }

  Side side_to_move() const { return side_; }
  int ply() const { return ply_; }
  std::uint64_t hash() const {
    return mix(mix(discs_.mover) + discs_.other) ^ static_cast<std::uint64_t>(side_);
  }

  Discs discs() const { return discs_; }
  Squares discs(Side side) const { return side == side_ ? discs_.mover : discs_.other; }
  int empties() const { return count(discs_.empty()); }
  /// A pass may come before each disc.
  int plies_left() const { return 2 * empties() - (legal_ != 0 ? 1 : 0); }

  std::optional<Side> at(int square) const {
    if (has(discs_.empty(), square)) return std::nullopt;
    return has(discs_.mover, square) ? side_ : opponent(side_);
  }

  /// Where the side to move may put a disc.
  Squares legal() const { return legal_; }
  /// The discs that a legal move turns over.
  Squares flips(Move move) const { return move == kPass ? 0 : flips_of(discs_, square_of(move)); }
  bool must_pass() const { return legal_ == 0 && legal_squares(discs_.passed()) != 0; }

  MoveList<kMaxMoves> moves() const {
    MoveList<kMaxMoves> list;
    for (const int square : Each{legal_}) list.push_back(move_to(square));
    if (must_pass()) list.push_back(kPass);
    return list;
  }

  std::size_t count_moves() const { return must_pass() ? 1 : count(legal_); }

  std::optional<Outcome> outcome() const {
    if (legal_ != 0 || must_pass()) return std::nullopt;
    const int margin = discs_.final_margin();
    if (margin == 0) return Outcome{std::nullopt, Reason::Count};
    return Outcome{margin > 0 ? side_ : opponent(side_), Reason::Count, std::abs(margin)};
  }

  void play(Move move) {
    discs_ = move == kPass ? discs_.passed() : discs_.after(square_of(move), flips(move));
    legal_ = legal_squares(discs_);
    side_ = opponent(side_);
    ++ply_;
  }

 private:
  Discs discs_;
  Squares legal_;
  int ply_ = 0;
  Side side_;
};

static_assert(BoundedLength<Board> && HasMargin<Board>);

}  // namespace ply::othello
