#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "platform/system.hpp"
#include "play/game_module.hpp"

namespace ply {

inline constexpr std::string_view kWhatAnAgentIs =
    platform::kOnWindows ? "an agent is a file that ends in .py or .exe"
                         : "an agent is a file that ends in .py or has a run bit";

struct Programs {
  std::vector<PlayerSpec> agents;     // in the order of their names
  std::vector<std::string> left_out;  // files that might have been meant as programs
};

/// An agent for each program in a folder, or for one file, named after the file. It waits for the
/// disk. Throws InputError if there is none.
Programs agents_at(const GameModule& game, const std::string& path);

/// Gives each player a name that no other has. It starts from `plain_name`. Namesakes then get the
/// settings in which they differ, as in "Minimax, depth 3", and failing that a number: "Random #2".
void name_apart(std::span<PlayerSpec> players,
                const std::function<std::string(const PlayerSpec&)>& plain_name);

}  // namespace ply
