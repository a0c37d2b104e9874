#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game_cursor.hpp"
#include "ui/files/game_source.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A drop-down list of the usual encodings. Returns the one that the user has just changed to.
/// An empty name stands for UTF-8.
std::optional<std::string> encoding_choice(std::string_view name, Rect rect,
                                           const std::string& present);

/// One of the file's warnings. That about its encoding says `where` the choice is.
std::string warning_text(const OpenedFile& file, std::size_t index, std::string_view where);

/// The tags' values and the comments, in an order that another encoding of the file does not
/// change.
std::vector<std::string_view> texts_of(const GameTree& game);
/// The place among texts_of() of the first that has bytes which did not decode.
std::optional<std::size_t> first_undecoded(const GameTree& game);
/// Gives the board, which was loaded with `before`, the texts of `after`, which is that game in
/// another encoding. What the user has added or rewritten stays.
void redecode(GameCursor& board, const GameTree& before, const GameTree& after);

}  // namespace ply::ui
