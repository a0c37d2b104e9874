#pragma once

#include <cstdint>

#include "engine/palette.hpp"

namespace ply::engine {

/// Three weights of Inter, and League Spartan for titles.
enum class Face : std::uint8_t { Regular, SemiBold, Bold, Title };

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  float size = 14;  ///< The em, as in CSS.
  Face face = Face::Regular;
  Colour colour = palette::kText;
  Align align = Align::Left;
  float max_width = 0;  ///< When positive, a longer line ends in an ellipsis.

  constexpr TextStyle coloured(Colour ink) const { return {size, face, ink, align, max_width}; }
  constexpr TextStyle centred() const { return {size, face, colour, Align::Centre, max_width}; }
  constexpr TextStyle at_right() const { return {size, face, colour, Align::Right, max_width}; }
};

}  // namespace ply::engine
