#pragma once

#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace ply::chess::people {

/// A move that a rated person played.
struct RatedMove {
  Position position;
  Move move = Move::None;
  int rating = 0;
};

using RatedGame = std::vector<RatedMove>;

/// Games between people, of which every fifth is kept from fitting so that it can test the fit.
struct RatedGames {
  /// Takes the games of PGN text in UTF-8 that have no error. It leaves out the moves of a player
  /// without a rating, and those made with 30 seconds or less on the clock.
  void add(std::string_view pgn);
  std::size_t move_count() const;

  std::vector<RatedGame> fitted;
  std::vector<RatedGame> held_out;
};

}  // namespace ply::chess::people
