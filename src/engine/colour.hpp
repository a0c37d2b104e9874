#pragma once

#include <algorithm>
#include <cstdint>

namespace ply::engine {

/// sRGB with straight alpha.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// From 0xRRGGBB.
  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb)};
  }
  friend constexpr bool operator==(Colour, Colour) = default;

  /// With its alpha multiplied by `opacity`.
  constexpr Colour faded(float opacity) const {
    const float alpha = static_cast<float>(a) * std::clamp(opacity, 0.0f, 1.0f);
    return {r, g, b, static_cast<std::uint8_t>(alpha)};
  }
  /// In the layout of ImGui's ImU32.
  constexpr std::uint32_t packed() const {
    return std::uint32_t{a} << 24 | std::uint32_t{b} << 16 | std::uint32_t{g} << 8 | r;
  }
};

constexpr Colour mix(Colour from, Colour to, float t) {
  const auto channel = [share = std::clamp(t, 0.0f, 1.0f)](int a, int b) {
    return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * share));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

}  // namespace ply::engine
