#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "play/game_module.hpp"
#include "rules/game_tree.hpp"

// One game in the arcade's own file of games. See docs/data-folder.md.
namespace ply::storage {

inline constexpr std::size_t kMaxGameMb = 2;
inline constexpr std::size_t kMaxPlies = 20'000;

using Modules = std::span<const GameModule* const>;

/// The game with that id, in any case. Throws InputError.
const GameModule& module_named(std::string_view id, Modules modules);

/// Throws InputError, with a clause such as "it has no 'moves'".
GameTree parse_game(std::string_view entry, Modules modules);
/// On one line, with its clocks to the millisecond.
std::string game_text(const GameTree& game);

}  // namespace ply::storage
