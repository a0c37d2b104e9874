#include "ai/comma_list.hpp"

#include <optional>

#include "core/text.hpp"

namespace ply {
namespace {

/// If `text` starts with an item in quotes, takes it off, up to the comma that follows.
std::optional<std::string> take_quoted_item(std::string_view& text) {
  const auto opening = text.find_first_not_of(kWhiteSpace);
  if (opening == std::string_view::npos || text[opening] != '"') return std::nullopt;
  std::string item;
  for (std::size_t at = opening + 1; at < text.size(); ++at) {
    const bool quote = text[at] == '"';
    if (quote) ++at;
    if (quote && !text.substr(at).starts_with('"')) {
      const std::string_view gap = text.substr(at, text.find(',', at) - at);
      if (!trim(gap).empty()) break;
      text.remove_prefix(at + gap.size());
      return item;
    }
    item += text[at];
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> split_comma_list(std::string_view text) {
  std::vector<std::string> items;
  while (true) {
    if (auto quoted = take_quoted_item(text)) {
      items.push_back(std::move(*quoted));
    } else {
      text.remove_prefix(items.emplace_back(text.substr(0, text.find(','))).size());
    }
    if (text.empty()) return items;
    text.remove_prefix(1);
  }
}

std::string comma_list_item(std::string_view item) {
  if (item.find(',') == std::string_view::npos && !trim(item).starts_with('"')) {
    return std::string(item);
  }
  std::string quoted = "\"";
  for (const char character : item) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

}  // namespace ply
