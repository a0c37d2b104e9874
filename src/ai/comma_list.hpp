#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ply {

/// The items between commas, empty ones too. As in CSV, an item that is wholly in double quotes
/// may hold commas, and writes its own quotes twice. A quote anywhere else is plain text.
std::vector<std::string> split_comma_list(std::string_view text);

/// `item` as split_comma_list() reads it back, in quotes only if it needs them.
std::string comma_list_item(std::string_view item);

}  // namespace ply
