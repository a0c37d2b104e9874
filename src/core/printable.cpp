#include "core/printable.hpp"

#include <fmt/format.h>

#include <bit>
#include <optional>

namespace ply {
namespace {

struct Utf8Character {
  char32_t code;
  std::size_t length;
};

/// None for an overlong form too, which a lax terminal could take for a control character.
std::optional<Utf8Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Utf8Character{lead, 1};
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  const char32_t least = length == 2 ? 0x80 : 1U << (5 * length - 4);
  if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return Utf8Character{code, length};
}

std::string with_controls_spelt(std::string_view text, bool keep_line_feeds) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const auto character = first_character(text);
    if (!character) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
      text.remove_prefix(1);
      continue;
    }
    const auto [code, length] = *character;
    const bool control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    if (control && (code != '\n' || !keep_line_feeds)) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return shown;
}

}  // namespace

std::string printable(std::string_view text) { return with_controls_spelt(text, false); }

std::string printable_lines(std::string_view text) { return with_controls_spelt(text, true); }

}  // namespace ply
