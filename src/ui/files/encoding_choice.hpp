#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/files/game_source.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A drop-down list of the usual encodings. Returns the one that the user has just changed to.
/// An empty name stands for UTF-8.
std::optional<std::string> encoding_choice(std::string_view name, Rect rect,
                                           const std::string& present);

/// One of the file's warnings. That about its encoding says `where` the choice is.
std::string warning_text(const OpenedFile& file, std::size_t index, std::string_view where);

}  // namespace ply::ui
