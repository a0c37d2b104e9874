#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/game_module.hpp"
#include "rules/game_clock.hpp"
#include "rules/game_tree.hpp"
#include "storage/game_json.hpp"

namespace ply::storage {

/// What follows the # in an address of the site: a game to take up. Like any opened file, it starts
/// no program, names no file, and asks for no more memory or threads than usual.
struct Link {
  const GameModule* game;
  /// Only its start and main line count.
  GameTree opening;
  /// Specs. An empty one is left to the arcade.
  PerSide<std::string> players{};
  std::optional<TimeControl> time_control{};
};

/// Throws InputError.
Link parse_link(std::string_view text, Modules modules);
/// Leaves out what a link may not say of its players.
std::string link_text(const Link& link);

}  // namespace ply::storage
