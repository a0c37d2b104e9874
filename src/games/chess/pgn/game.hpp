#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/outcome.hpp"
#include "games/chess/board.hpp"

namespace ply::chess::pgn {

struct NotedMove {
  Move move;
  std::string comment;
};

/// The main line of a game, with its tags.
struct Game {
  std::map<std::string, std::string, std::less<>> tags;
  Board start;
  std::vector<NotedMove> moves;  // all legal
  std::optional<Outcome> outcome;
  std::string closing_comment;
};

}  // namespace ply::chess::pgn
