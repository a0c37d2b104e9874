#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/chess/pgn/parsed_game.hpp"
#include "storage/saved_game.hpp"
#include "storage/source_text.hpp"

namespace ply::chess::pgn {

/// The edits that make `played` the main line of a record in `text`. They add moves and
/// parentheses and correct the result, so everything else stays as its author wrote it. None when
/// the record has an error or starts from another position.
std::optional<std::vector<storage::TextEdit>> continuation(std::string_view text,
                                                           const ParsedGame& record,
                                                           const storage::SavedGame& played);

}  // namespace ply::chess::pgn
