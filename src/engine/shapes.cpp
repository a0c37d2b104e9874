#include "engine/shapes.hpp"

#include <numbers>

#include "engine/palette.hpp"
#include "engine/tween.hpp"

namespace ply::engine::shapes {
namespace {

/// Asks `colour_at` for each pixel, by its offset from the centre.
template <class Shader>
Surface paint(int width, int height, Shader colour_at) {
  Surface surface(
      required(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_BGRA32),
               "make a shape"));
  const Vec2 centre = Vec2{static_cast<float>(width - 1), static_cast<float>(height - 1)} / 2;
  auto* pixel = static_cast<SDL_Color*>(surface->pixels);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Colour c = colour_at(Vec2{static_cast<float>(x), static_cast<float>(y)} - centre);
      *pixel++ = {c.b, c.g, c.r, c.a};
    }
  }
  return surface;
}

/// `distance` is negative inside the shape.
template <class Field>
Surface mask(int width, int height, Field distance) {
  return paint(width, height, [&](Vec2 p) { return palette::kWhite.faded(0.5f - distance(p)); });
}

/// An even number of pixels that holds `reach` each side of the centre, with a clear margin.
int extent(float reach) { return 2 * (static_cast<int>(std::ceil(reach)) + 1); }

float rounded_box_distance(Vec2 p, Vec2 half_size, float radius) {
  const Vec2 q{std::abs(p.x) - half_size.x + radius, std::abs(p.y) - half_size.y + radius};
  if (q.x <= 0 || q.y <= 0) return std::max(q.x, q.y) - radius;
  return length(q) - radius;
}

/// A repeatable value from 0 to 1 with no visible pattern.
float dither(Vec2 p) {
  const float phase = 0.7548777f * p.x + 0.5698403f * p.y;
  return phase - std::floor(phase);
}

}  // namespace

Surface disc(float radius) {
  return mask(extent(radius), extent(radius), [=](Vec2 p) { return length(p) - radius; });
}

Surface arc(float radius, float start, float sweep, float thickness) {
  const float half_sweep = std::min(std::abs(sweep) / 2, std::numbers::pi_v<float>);
  const Vec2 middle = direction(start + sweep / 2);
  const Vec2 end = direction(half_sweep);
  const int size = extent(radius + thickness / 2);
  return mask(size, size, [=](Vec2 p) {
    // Seen from its middle the arc is symmetric, so only one end needs testing.
    const Vec2 q{dot(p, middle), std::abs(p.y * middle.x - p.x * middle.y)};
    const bool past_end = q.x < end.x * length(q);
    return (past_end ? length(q - end * radius) : std::abs(length(q) - radius)) - thickness / 2;
  });
}

Surface capsule(Vec2 span, float thickness) {
  const float squared = std::max(dot(span, span), 1e-6f);
  return mask(extent((std::abs(span.x) + thickness) / 2),
              extent((std::abs(span.y) + thickness) / 2), [=](Vec2 p) {
                const float along = std::clamp(dot(p, span) / squared, -0.5f, 0.5f);
                return length(p - span * along) - thickness / 2;
              });
}

Surface glow(int radius) {
  return paint(2 * radius, 2 * radius, [=](Vec2 p) {
    const float inside = std::max(0.0f, 1 - length(p) / static_cast<float>(radius));
    return palette::kWhite.faded(ease::in_out(inside));
  });
}

Surface rounded_corners(int radius, float stroke) {
  const int reach = std::max(radius, static_cast<int>(std::ceil(stroke))) + 1;
  const auto half = static_cast<float>(reach);
  return mask(2 * reach, 2 * reach, [=](Vec2 p) {
    const float distance = rounded_box_distance(p, {half, half}, static_cast<float>(radius));
    return stroke > 0 ? std::max(distance, -distance - stroke) : distance;
  });
}

Surface blurred_corners(int radius, int blur) {
  const int rounding = std::max(radius, blur);
  const int reach = rounding + blur + 1;
  const auto half = static_cast<float>(reach - blur);
  const auto spread = static_cast<float>(blur);
  return paint(2 * reach, 2 * reach, [=](Vec2 p) {
    const float distance = rounded_box_distance(p, {half, half}, static_cast<float>(rounding));
    return palette::kWhite.faded(ease::in_out(progress(-distance, -spread, 2 * spread)));
  });
}

Surface gradient(int width, int height, float radius, Colour top, Colour bottom) {
  const Vec2 size{static_cast<float>(width), static_cast<float>(height)};
  return paint(width, height, [=](Vec2 p) {
    return mix(top, bottom, p.y / size.y + 0.5f)
        .faded(0.5f - rounded_box_distance(p, size / 2, radius));
  });
}

Surface backdrop(int width, int height, Colour centre, Colour edge) {
  const Vec2 reach = Vec2{static_cast<float>(width), static_cast<float>(height)} * 0.68f;
  Surface surface = paint(width, height, [=](Vec2 p) {
    const float out = ease::in_out(std::min(1.0f, length({p.x / reach.x, p.y / reach.y})));
    const auto channel = [&, noise = dither(p)](float from, float to) {
      return static_cast<std::uint8_t>(mix(from, to, out) + noise);
    };
    return Colour{channel(centre.r, edge.r), channel(centre.g, edge.g), channel(centre.b, edge.b)};
  });
  SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
  return surface;
}

}  // namespace ply::engine::shapes
