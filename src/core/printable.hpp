#pragma once

#include <string>
#include <string_view>

// Text that is safe to show on a terminal, which would obey a control character.
namespace ply {

/// Spells out each control character as JSON does, `\u001b`, so that JSON keeps its meaning, and
/// each byte that is not UTF-8 as `\x9b`.
std::string printable(std::string_view text);
/// As printable(), but line feeds stay.
std::string printable_lines(std::string_view text);

}  // namespace ply
