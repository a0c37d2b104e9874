#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Follows only the brackets and quotes of JSON, so that one item of a long list can be read,
// replaced or found to be damaged without touching the others.
namespace ply::storage {

inline constexpr int kMaxNesting = 32;

/// Throws InputError past kMaxNesting.
void check_nesting(std::string_view json);

struct ListItem {
  std::string_view text;  // a part of the document
  std::size_t line = 1;
};

struct ListOutline {
  std::vector<ListItem> items;
  /// The document without those items; closed, if it was cut short among them.
  std::string rest;
};

/// Of the list that the document's top-level `key` holds, if any. A list that is cut short ends
/// with the item that was under way, even an empty one. Throws InputError past kMaxNesting or
/// `most_items`.
std::optional<ListOutline> outline_list(std::string_view json, std::string_view key,
                                        std::size_t most_items);

/// The same for a list that opens at a line's end and closes on the last, with an item a line.
/// A lost bracket, quote or comma then spoils only its own.
std::optional<ListOutline> outline_lines(std::string_view json, std::string_view key,
                                         std::size_t most_items);

}  // namespace ply::storage
