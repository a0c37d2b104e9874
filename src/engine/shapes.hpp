#pragma once

#include "engine/colour.hpp"
#include "engine/geometry.hpp"
#include "engine/sdl.hpp"

/// Antialiased shapes, painted from their distance fields. All lengths are in pixels. Those without
/// a colour are white, to be tinted.
namespace ply::engine::shapes {

Surface disc(float radius);
/// A sweep of a full turn or more gives a ring.
Surface arc(float radius, float start, float sweep, float thickness);
/// A round-capped line along `span`, centred.
Surface capsule(Vec2 span, float thickness);
Surface glow(int radius);

// A corners shape is four corners around a two-pixel cross, which stretches to any rectangle.
Surface rounded_corners(int radius, float stroke);  ///< Solid if `stroke` is 0.
Surface blurred_corners(int radius, int blur);

Surface gradient(int width, int height, float radius, Colour top, Colour bottom);
Surface backdrop(int width, int height, Colour centre, Colour edge);

}  // namespace ply::engine::shapes
