#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/game_json.hpp"
#include "storage/source_text.hpp"

// The arcade's own file of games: saves, exports and `match --out`. See docs/data-folder.md.
namespace ply::storage {

inline constexpr std::size_t kMaxFileMb = 512;
inline constexpr std::size_t kMaxGames = 1'000'000;

/// Whether a text begins as JSON does, and as PGN does not: with `{` and then `"`.
bool looks_like_game_file(std::string_view text);

/// One entry of the list of games, sound or damaged.
struct ListItem {
  std::string_view text;  // a part of the file
  std::size_t line = 1;
};

/// Finds the games, for parse_game() to read. Throws InputError, with a clause such as "it is
/// empty", for another format, a newer version, or a limit passed.
std::vector<ListItem> split_games(std::string_view text);

/// Throws InputError for an entry that is too large for a file. The library takes any size.
void check_entry_size(std::string_view entry);
/// The game as an entry of a file. Throws as check_entry_size() does.
std::string file_entry(const GameTree& game);

/// A whole file of entries from file_entry(). `seed` is that of the match that played them.
std::string file_text(std::span<const std::string> entries,
                      std::optional<std::uint64_t> seed = std::nullopt);
/// A whole file of one game.
std::string file_text(const GameTree& game);

/// The edits that put `game` in place of entry `index`, or after the last when there is no such
/// entry, and bring the file's version up to date. Throws InputError.
std::vector<TextEdit> edits_to_store(std::string_view text, std::size_t index,
                                     const GameTree& game);

}  // namespace ply::storage
