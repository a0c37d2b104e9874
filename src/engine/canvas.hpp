#pragma once

#include <span>
#include <string_view>

#include "engine/geometry.hpp"
#include "engine/palette.hpp"
#include "engine/text_style.hpp"

struct ImDrawList;

namespace ply::engine {

class Sprites;
struct Sprite;

struct ImageStyle {
  Colour tint = palette::kWhite;  ///< Multiplies the image; its alpha fades it.
  float zoom = 1;                 ///< Stretches about the centre without rasterising again.
  Vec2 squeeze{1, 1};             ///< Likewise for each axis alone.
};

/// Draws in logical units. Curved shapes, art and text are cached textures of the very size they
/// cover, so they are smooth at any scale and in SDL's software renderer too.
/// A canvas is a cheap handle, valid for one frame: get one from engine/gui.hpp.
class Canvas {
 public:
  Canvas(ImDrawList& list, Sprites& sprites, float scale)
      : list_(&list), sprites_(&sprites), scale_(scale) {}

  /// Pixels per logical unit.
  float scale() const { return scale_; }
  /// Rounded to whole pixels.
  float snap(float value) const;
  Rect snap(Rect rect) const;
  /// A canvas whose drawing is more transparent by a factor.
  Canvas faded(float opacity) const;

  void fill(Rect rect, Colour colour, float radius = 0);
  /// The stroke lies inside `rect`.
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1);
  /// Baked for each size and pair of colours: animate it with `faded`, not by its colours.
  void gradient(Rect rect, Colour top, Colour bottom, float radius = 0);
  /// An opaque, dithered radial gradient for the back of a screen.
  void backdrop(Rect rect, Colour centre, Colour edge);
  /// `rect` blurred `blur` units each way: a shadow in a dark colour, a halo in a bright one.
  void shadow(Rect rect, Colour colour, float radius, float blur);

  void circle(Vec2 centre, float radius, Colour colour);
  /// The stroke is centred on `radius`.
  void ring(Vec2 centre, float radius, float thickness, Colour colour);
  /// Round-capped. Angles are radians clockwise from the right.
  void arc(Vec2 centre, float radius, float start, float sweep, float thickness, Colour colour);
  /// A soft spot of light that fades to nothing at `radius`.
  void glow(Vec2 centre, float radius, Colour colour);
  /// Round-capped.
  void line(Vec2 from, Vec2 to, float thickness, Colour colour);
  /// Plain triangles, cheap by the thousand: for plots and diagrams.
  void polyline(std::span<const Vec2> points, float thickness, Colour colour);
  /// Convex, with its points in clockwise order.
  void polygon(std::span<const Vec2> points, Colour colour);

  /// An SVG file below the assets folder, such as "art/disc.svg", filling `rect`.
  void image(std::string_view asset, Rect rect, const ImageStyle& style = {});

  /// One line, with the middle of its capitals at `anchor.y`. Returns its width.
  float text(std::string_view text, Vec2 anchor, const TextStyle& style = {});
  float text_width(std::string_view text, const TextStyle& style = {}) const;
  /// Left-aligned lines wrapped at `width`. Returns their height.
  float paragraph(std::string_view text, Vec2 top_left, float width, const TextStyle& style = {});
  float paragraph_height(std::string_view text, float width, const TextStyle& style = {}) const;

  void push_clip(Rect rect);
  void pop_clip();

 private:
  Rect pixels(Rect rect) const;
  std::uint32_t ink(Colour colour) const { return colour.faded(opacity_).packed(); }
  void blit(const Sprite& sprite, Rect source, Rect target_pixels, Colour tint);
  void fill_pixels(Rect target, Colour colour);
  void stamp(const Sprite& sprite, Vec2 centre, Colour tint);
  void frame_with(const Sprite& sprite, Rect target_pixels, Colour tint);

  ImDrawList* list_;
  Sprites* sprites_;
  float scale_;
  float opacity_ = 1;
};

/// Clips a canvas for a scope.
class Clip {
 public:
  Clip(Canvas canvas, Rect rect) : canvas_(canvas) { canvas_.push_clip(rect); }
  ~Clip() { canvas_.pop_clip(); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;

 private:
  Canvas canvas_;
};

}  // namespace ply::engine
