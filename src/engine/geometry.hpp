#pragma once

#include <algorithm>
#include <cmath>

namespace ply::engine {

/// A point or a size. Unless a name says "pixels", units are logical and y grows downwards.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
/// The unit vector `angle` radians clockwise from the right.
inline Vec2 direction(float angle) { return {std::cos(angle), std::sin(angle)}; }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr Vec2 mix(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  static constexpr Rect between(Vec2 min, Vec2 max) {
    return {min.x, min.y, max.x - min.x, max.y - min.y};
  }
  friend constexpr bool operator==(Rect, Rect) = default;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec2 min() const { return {x, y}; }
  constexpr Vec2 max() const { return {right(), bottom()}; }
  constexpr Vec2 size() const { return {w, h}; }
  /// The point at fractions of the width and height.
  constexpr Vec2 at(float u, float v) const { return {x + w * u, y + h * v}; }
  constexpr Vec2 centre() const { return at(0.5f, 0.5f); }

  constexpr bool contains(Vec2 p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  /// The area that it shares with another.
  constexpr float overlap(Rect other) const {
    return std::max(0.0f, std::min(right(), other.right()) - std::max(x, other.x)) *
           std::max(0.0f, std::min(bottom(), other.bottom()) - std::max(y, other.y));
  }
  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  /// Smaller on every side; negative amounts grow it.
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(float by) const { return inset(by, by); }
  /// The largest centred rectangle inside this one whose width over height is `aspect`.
  constexpr Rect fit(float aspect) const {
    const float width = std::min(w, h * aspect);
    return around(centre(), {width, width / aspect});
  }

  // Layout by slicing: each cut removes a strip and a gap from this rectangle, and returns the
  // strip.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }
  /// One of `count` equal columns with `gap` between them.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float pitch = (w + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
  }
};

}  // namespace ply::engine
