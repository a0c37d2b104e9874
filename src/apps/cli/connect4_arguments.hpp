#pragma once

#include <fmt/format.h>

#include "apps/cli/game_arguments.hpp"

// For the commands that run the Connect Four solver. All throw InputError.
namespace ply::cli {

inline void require_connect4(const Arguments& arguments, std::string_view command) {
  const GameModule& game = given_game(arguments);
  if (game.id != "connect4") {
    throw InputError(fmt::format("{} is for connect4, not for {}", command, game.id));
  }
}

inline int given_threads(const Arguments& arguments) {
  return arguments.integer("--threads", 1, 64);
}

inline int given_table_mb(const Arguments& arguments, int usual) {
  return arguments.has("--tt-mb") ? arguments.integer("--tt-mb", 1, 65'536) : usual;
}

}  // namespace ply::cli
