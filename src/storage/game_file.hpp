#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/json_outline.hpp"
#include "storage/saved_game.hpp"

// The arcade's own file of games: saves, autosave.json and `match --out`. See docs/data-folder.md.
namespace ply::storage {

inline constexpr std::size_t kMaxFileMb = 512;
inline constexpr std::size_t kMaxGames = 1'000'000;
inline constexpr std::size_t kMaxGameMb = 2;
inline constexpr std::size_t kMaxPlies = 20'000;

using Modules = std::span<const GameModule* const>;

/// Whether a text begins as JSON does, and as PGN does not: with `{` and then `"`.
bool looks_like_game_file(std::string_view text);

/// Finds the games without reading them; the results point into `text`. Throws InputError, with a
/// clause such as "it is empty", for another format, a newer version, or a limit passed.
std::vector<ListItem> split_games(std::string_view text);
/// Reads one of those. Throws InputError.
SavedGame parse_game(std::string_view entry, Modules modules);

struct Entry {
  std::string text;  // as the file has it
  std::size_t line = 1;
  std::optional<SavedGame> game;
  std::string error;  // why there is no game
};

/// Both steps. Throws as split_games() does.
std::vector<Entry> parse_games(std::string_view text, Modules modules);

/// One entry, on one line.
std::string game_text(const SavedGame& game);
/// A whole file of such entries. `seed` is that of the match that played them.
std::string file_text(std::span<const std::string> entries,
                      std::optional<std::uint64_t> seed = std::nullopt);
/// A whole file of one game.
std::string file_text(const SavedGame& game);
/// `text` with `game` in place of entry `index`, or after the last when there is no such entry.
/// Every other byte stays, damaged entries too. Throws as split_games() does.
std::string with_game(std::string_view text, std::size_t index, const SavedGame& game);

}  // namespace ply::storage
