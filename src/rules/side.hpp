#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ply {

/// First moves first from the start position.
enum class Side : std::uint8_t { First, Second };

inline constexpr std::array kSides{Side::First, Side::Second};

constexpr Side opponent(Side side) { return side == Side::First ? Side::Second : Side::First; }

constexpr std::string_view id_of(Side side) { return side == Side::First ? "first" : "second"; }

template <class T>
struct PerSide {
  std::array<T, 2> items{};

  constexpr T& operator[](Side side) { return items[static_cast<std::size_t>(side)]; }
  constexpr const T& operator[](Side side) const { return items[static_cast<std::size_t>(side)]; }
  bool operator==(const PerSide&) const = default;
};

}  // namespace ply
