#pragma once

#include <cstddef>
#include <span>

#include "games/chess/pgn/game.hpp"

namespace ply::chess::pgn {

/// A part of a game's main line.
struct Stretch {
  Board start;
  std::size_t first = 0;  // the plies before it
  std::span<const NotedMove> moves;
};

/// What the arcade can replay: all of the main line or, since nobody may pass in play, its longest
/// part without a null move.
inline Stretch playable_stretch(const Game& game) {
  const std::span<const NotedMove> moves = game.moves;
  Stretch longest{game.start};
  Stretch current{game.start};
  Board board = game.start;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    play_or_pass(board, moves[ply].move);
    if (moves[ply].move == kNullMove) {
      current = {board, ply + 1};
    } else {
      current.moves = moves.subspan(current.first, ply + 1 - current.first);
      if (current.moves.size() > longest.moves.size()) longest = current;
    }
  }
  return longest;
}

}  // namespace ply::chess::pgn
