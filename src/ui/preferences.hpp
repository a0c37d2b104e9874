#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "ui/board/board_preferences.hpp"

namespace ply::ui {

struct TextSize {
  std::string_view id;
  std::string_view label;
  float zoom;
};

inline constexpr auto kTextSizes = std::to_array<TextSize>({{"small", "Small", 0.875f},
                                                            {"normal", "Normal", 1},
                                                            {"large", "Large", 1.125f},
                                                            {"larger", "Larger", 1.25f},
                                                            {"largest", "Largest", 1.5f}});

struct Preferences : BoardPreferences {
  bool sound = true;
  bool reduced_motion = false;
  bool overlay = true;
  std::size_t text_size = 1;  ///< In kTextSizes.
};

}  // namespace ply::ui
