#pragma once

#include "engine/colour.hpp"

namespace ply::engine::palette {

inline constexpr Colour kBackground = Colour::hex(0x0d1020);
inline constexpr Colour kWell = Colour::hex(0x0a0d1f);  ///< Recesses, darker than the background.
inline constexpr Colour kPanel = Colour::hex(0x151a30);
inline constexpr Colour kCard = Colour::hex(0x1e2542);
inline constexpr Colour kLine = Colour::hex(0x2c355c);
inline constexpr Colour kText = Colour::hex(0xeef1ff);
inline constexpr Colour kDimText = Colour::hex(0x98a2cc);
inline constexpr Colour kAccent = Colour::hex(0x5ee0ff);
inline constexpr Colour kFirst = Colour::hex(0xff5d73);
inline constexpr Colour kSecond = Colour::hex(0xffd166);
inline constexpr Colour kGood = Colour::hex(0x52e0a4);
inline constexpr Colour kBad = Colour::hex(0xff8f6b);
inline constexpr Colour kWhite = Colour::hex(0xffffff);
inline constexpr Colour kBlack = Colour::hex(0x000000);

}  // namespace ply::engine::palette
