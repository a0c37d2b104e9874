#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "rules/position.hpp"

namespace ply::fuzz {

/// Feeds any bytes to a parser. Whatever it throws is a finding, an InputError too. It must not
/// start a program, touch a file or take much memory.
using Check = void (*)(std::string_view input);

inline std::map<std::string, Check>& targets() {
  static std::map<std::string, Check> by_name;
  return by_name;
}

/// Each target's file defines one.
struct Target {
  Target(const char* name, Check check) noexcept { targets()[name] = check; }
};

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(std::string("it is not true that ") + property);
}

/// What `parse` returns, or nothing when it refuses with a message that is fit to show.
template <class Parse>
auto accepted(const Parse& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(!message.empty(), "a refusal gives its reason");
    require(std::ranges::none_of(message, [](unsigned char c) { return c < ' ' && c != '\n'; }),
            "a refusal holds no control character");
    return std::nullopt;
  }
}

/// The position at its end.
inline Position require_legal(Position position, std::span<const Move> line) {
  for (const Move move : line) {
    require(position.is_legal(move), "each move of a line is legal");
    position = position.after(move);
  }
  return position;
}

}  // namespace ply::fuzz
