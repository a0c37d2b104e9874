#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include "rules/game.hpp"

// All that zero is told of a game besides its rules.
namespace ply::zero {

inline constexpr int kMostCells = 64;

/// A bit for each cell. That of (x, y) is x + y × BoardShape::stride.
using CellBits = std::uint64_t;

struct BoardShape {
  int width = 0;
  int height = 0;
  int stride = 0;
  // The ways of turning a board over that change nothing in the game.
  bool flips_x = false;
  bool flips_y = false;
  bool swaps_x_and_y = false;
};

/// A game in which each move fills an empty cell, or passes.
template <class E>
concept Encoding =
    BoundedLength<typename E::State> && requires(const E::State& state, Side side, Move move) {
      { E::kShape } -> std::convertible_to<BoardShape>;
      { E::pieces(state, side) } -> std::same_as<CellBits>;
      { E::destination(state, move) } -> std::same_as<CellBits>;  // empty for a pass
    };

/// A position as the network sees it.
struct Planes {
  CellBits own = 0;
  CellBits other = 0;
  CellBits open = 0;  // where a move may go
  Side side = Side::First;
};

template <Encoding E>
Planes planes_of(const typename E::State& state, const MoveList<E::State::kMaxMoves>& moves) {
  const Side side = state.side_to_move();
  Planes planes{E::pieces(state, side), E::pieces(state, opponent(side)), 0, side};
  for (const Move move : moves) planes.open |= E::destination(state, move);
  return planes;
}

void for_each_cell(CellBits cells, const auto& visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

}  // namespace ply::zero
