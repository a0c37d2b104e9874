#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position_of.hpp"

namespace ply::ui {

/// A game's board as a small still picture, of which a screen can show hundreds: a piece of art for
/// the empty board, and one for each cell that is taken.
struct Miniature {
  std::string_view ground;
  int columns = 1;
  int rows = 1;
  float piece_size = 1;  ///< In cells.
  /// The art in each cell, row by row from the top left; empty where there is none.
  std::vector<std::string> (*pieces)(const Position&) = nullptr;
  /// The same board with the other side to move, as a search imagines it for a null move.
  Position (*after_pass)(const Position&) = nullptr;
};

template <Notation N>
Position position_after_pass(const Position& position) {
  auto state = position.state<typename N::State>();
  state.play_null_move();
  return position_of<N>(state);
}

}  // namespace ply::ui
