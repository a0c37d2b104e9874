#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/window.hpp"
#include "play/game_module.hpp"
#include "rules/game_clock.hpp"
#include "rules/game_tree.hpp"
#include "ui/app.hpp"

namespace ply::arcade {

/// What the command line asks for, checked.
struct Launch {
  std::optional<std::string> file;
  std::string encoding;
  const GameModule* game = nullptr;
  std::optional<GameTree> opening;
  /// Valid in `game` or, without one, in every game.
  PerSide<std::optional<std::string>> players;
  std::optional<TimeControl> time_control;
  bool demo = false;
  std::uint64_t seed = 0;
  engine::WindowOptions window;
  bool size_given = false;
  std::string data_dir;
  std::optional<std::string> screenshot;
  float screenshot_after = 0.5f;
  bool benchmark = false;

  bool interactive() const { return !screenshot && !benchmark; }
};

/// Prints the help or the version and returns nothing when asked to. Throws InputError.
std::optional<Launch> parse_launch(int argc, const char* const* argv);

ui::AppOptions options_of(const Launch& launch);

/// Seats the players and opens the screen that `launch` names.
void set_up(ui::App& app, const Launch& launch);

}  // namespace ply::arcade
