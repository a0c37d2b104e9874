#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "engine/colour.hpp"

namespace ply::ui {

/// The colours of a chequered board.
struct BoardTheme {
  std::string_view id;
  std::string_view label;
  engine::Colour light;
  engine::Colour dark;
  /// The same squares, when the last move touched them.
  engine::Colour moved_light;
  engine::Colour moved_dark;
};

inline constexpr auto kBoardThemes = [] {
  constexpr auto kHex = engine::Colour::hex;
  return std::to_array<BoardTheme>({
      {"arcade", "Arcade", kHex(0xd9dff7), kHex(0x7385c6), kHex(0xf8e3a3), kHex(0xe0bd6e)},
      {"wood", "Wood", kHex(0xf1dcb9), kHex(0xb4835a), kHex(0xd5dc84), kHex(0xadb04f)},
      {"club", "Club", kHex(0xedeed6), kHex(0x6f9a6a), kHex(0xf6ea8e), kHex(0xcfc655)},
      {"slate", "Slate", kHex(0xdcdfe4), kHex(0x858e9c), kHex(0xb4e3ee), kHex(0x6db4c8)},
  });
}();

struct BoardPreferences {
  bool premoves = true;
  bool auto_queen = false;
  std::size_t board_theme = 0;  ///< In kBoardThemes.
};

inline constexpr BoardPreferences kDefaultBoardPreferences;

}  // namespace ply::ui
