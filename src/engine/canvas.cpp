#include "engine/canvas.hpp"

#include <imgui.h>

#include <numbers>

#include "engine/assets.hpp"
#include "engine/imgui_compat.hpp"
#include "engine/shapes.hpp"
#include "engine/sprites.hpp"

namespace ply::engine {
namespace {

using Kind = SpriteKey::Kind;

ImVec2 im(Vec2 v) { return {v.x, v.y}; }
int whole(float value) { return static_cast<int>(std::lround(value)); }
/// Shapes that differ by less than the eye can see share a sprite.
float coarse(float value, float steps = 4) { return std::round(value * steps) / steps; }
Rect all_of(const Sprite& sprite) { return Rect::between({}, sprite.size); }
bool is_empty(Rect rect) { return rect.w <= 0 || rect.h <= 0; }
float fitting_radius(float radius, Rect rect) {
  return std::floor(std::min(std::round(radius), std::min(rect.w, rect.h) / 2));
}

const Sprite& line_of_text(Sprites& sprites, std::string_view text, const TextStyle& style,
                           float scale) {
  const float size = std::max(1.0f, coarse(style.size * scale));
  const auto set = [&](float max_width) -> const Sprite& {
    Sprite& sprite = sprites.get(
        {Kind::Line, {size, static_cast<float>(style.face), max_width}, {}, std::string(text)},
        [&] {
          return sprites.typesetter().line(std::string(text), style.face, size, whole(max_width));
        });
    if (sprite.midline == 0) {
      sprite.midline = static_cast<float>(sprites.typesetter().midline(style.face, size));
    }
    return sprite;
  };
  const Sprite& in_full = set(0);
  const float limit = std::ceil(style.max_width * scale);
  return limit > 0 && in_full.size.x > limit ? set(limit) : in_full;
}

const Sprite& block_of_text(Sprites& sprites, std::string_view text, float width,
                            const TextStyle& style, float scale) {
  const float size = std::max(1.0f, coarse(style.size * scale));
  const float wrap = std::round(width * scale);
  return sprites.get(
      {Kind::Paragraph, {size, static_cast<float>(style.face), wrap}, {}, std::string(text)}, [&] {
        return sprites.typesetter().paragraph(std::string(text), style.face, size, whole(wrap));
      });
}

/// A large picture is stretched from a smaller one until its own is ready.
const Sprite& picture(Sprites& sprites, std::string_view asset, Vec2 size) {
  constexpr float kMostPixelsInAFrame = 640 * 640;
  SpriteKey key{Kind::Image, {size.x, size.y}, {}, std::string(asset)};
  if (size.x * size.y <= kMostPixelsInAFrame) {
    return sprites.get(std::move(key), [&] { return rasterise_svg(asset, size); });
  }
  const Sprite* ready =
      sprites.get_or_stand_in(key, [name = key.text, size] { return rasterise_svg(name, size); });
  if (ready) return *ready;
  return picture(sprites, asset, size * (400 / std::max(size.x, size.y)));
}

}  // namespace

Rect Canvas::pixels(Rect rect) const {
  const auto corner = [this](Vec2 p) {
    return Vec2{std::round(p.x * scale_), std::round(p.y * scale_)};
  };
  return Rect::between(corner(rect.min()), corner(rect.max()));
}

float Canvas::snap(float value) const { return std::round(value * scale_) / scale_; }

Rect Canvas::snap(Rect rect) const {
  const Rect snapped = pixels(rect);
  return Rect::between(snapped.min() / scale_, snapped.max() / scale_);
}

Canvas Canvas::faded(float opacity) const {
  Canvas copy = *this;
  copy.opacity_ *= opacity;
  return copy;
}

void Canvas::blit(const Sprite& sprite, Rect source, Rect target_pixels, Colour tint) {
  if (!sprite.texture || is_empty(target_pixels)) return;
  // The software renderer truncates texture coordinates, so they must not fall just short.
  const auto uv = [&](Vec2 p) {
    return ImVec2{std::min(1.0f, (p.x + 0.01f) / sprite.size.x),
                  std::min(1.0f, (p.y + 0.01f) / sprite.size.y)};
  };
  list_->AddImage(compat::texture_id(sprite.texture.get()), im(target_pixels.min() / scale_),
                  im(target_pixels.max() / scale_), uv(source.min()), uv(source.max()), ink(tint));
}

void Canvas::stamp(const Sprite& sprite, Vec2 centre, Colour tint) {
  blit(sprite, all_of(sprite), Rect::around(centre * scale_, sprite.size), tint);
}

// Draws the eight outer cells of a three-by-three grid: the sprite's corners, and its cross
// stretched between them.
void Canvas::frame_with(const Sprite& sprite, Rect target_pixels, Colour tint) {
  struct Span {
    float source, source_length, target, target_length;
  };
  const float side = sprite.size.x;
  const auto spans = [side](float start, float length) {
    const float corner = std::min(side / 2 - 1, std::floor(length / 2));
    return std::array{Span{0, corner, start, corner},
                      Span{side / 2 - 1, 1, start + corner, length - 2 * corner},
                      Span{side - corner, corner, start + length - corner, corner}};
  };
  const auto columns = spans(target_pixels.x, target_pixels.w);
  const auto rows = spans(target_pixels.y, target_pixels.h);
  for (const Span& row : rows) {
    for (const Span& column : columns) {
      const Rect target{column.target, row.target, column.target_length, row.target_length};
      if (&row == &rows[1] && &column == &columns[1]) continue;
      blit(sprite, {column.source, row.source, column.source_length, row.source_length}, target,
           tint);
    }
  }
}

void Canvas::fill_pixels(Rect target, Colour colour) {
  if (is_empty(target)) return;
  list_->AddRectFilled(im(target.min() / scale_), im(target.max() / scale_), ink(colour));
}

void Canvas::fill(Rect rect, Colour colour, float radius) {
  const Rect target = pixels(rect);
  const float corner = std::max(0.0f, fitting_radius(radius * scale_, target));
  fill_pixels(target.inset(corner), colour);
  if (corner == 0) return;
  frame_with(sprites_->get({Kind::RoundedCorners, {corner}},
                           [&] { return shapes::rounded_corners(whole(corner), 0); }),
             target, colour);
}

void Canvas::outline(Rect rect, Colour colour, float radius, float thickness) {
  const Rect target = pixels(rect);
  if (is_empty(target)) return;
  const float corner = fitting_radius(radius * scale_, target);
  const float stroke = std::max(1.0f, coarse(thickness * scale_, 2));
  frame_with(sprites_->get({Kind::RoundedCorners, {corner, stroke}},
                           [&] { return shapes::rounded_corners(whole(corner), stroke); }),
             target, colour);
}

void Canvas::shadow(Rect rect, Colour colour, float radius, float blur) {
  const float spread = std::max(1.0f, std::round(blur * scale_));
  const Rect target = pixels(rect).inset(-spread);
  const float corner = std::round(radius * scale_);
  const Sprite& sprite = sprites_->get({Kind::BlurredCorners, {corner, spread}}, [&] {
    return shapes::blurred_corners(whole(corner), whole(spread));
  });
  frame_with(sprite, target, colour);
  fill_pixels(target.inset(sprite.size.x / 2 - 1), colour);
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom, float radius) {
  const Rect target = pixels(rect);
  if (is_empty(target)) return;
  const float corner = fitting_radius(radius * scale_, target);
  const Sprite& sprite = sprites_->get(
      {Kind::Gradient, {target.w, target.h, corner}, {top.packed(), bottom.packed()}},
      [&] { return shapes::gradient(whole(target.w), whole(target.h), corner, top, bottom); });
  blit(sprite, all_of(sprite), target, palette::kWhite);
}

void Canvas::backdrop(Rect rect, Colour centre, Colour edge) {
  // One size, stretched, so that resizing the window paints nothing anew.
  const Sprite& sprite = sprites_->get({Kind::Backdrop, {}, {centre.packed(), edge.packed()}},
                                       [&] { return shapes::backdrop(1280, 800, centre, edge); });
  blit(sprite, all_of(sprite), pixels(rect), palette::kWhite);
}

void Canvas::circle(Vec2 centre, float radius, Colour colour) {
  const float r = coarse(radius * scale_);
  if (r <= 0) return;
  stamp(sprites_->get({Kind::Disc, {r}}, [&] { return shapes::disc(r); }), centre, colour);
}

void Canvas::ring(Vec2 centre, float radius, float thickness, Colour colour) {
  arc(centre, radius, 0, 2 * std::numbers::pi_v<float> + 0.1f, thickness, colour);
}

void Canvas::arc(Vec2 centre, float radius, float start, float sweep, float thickness,
                 Colour colour) {
  const std::array m{coarse(radius * scale_), coarse(start, 64), coarse(sweep, 64),
                     coarse(thickness * scale_)};
  if (m[0] <= 0 || m[3] <= 0) return;
  stamp(sprites_->get({Kind::Arc, m}, [&] { return shapes::arc(m[0], m[1], m[2], m[3]); }), centre,
        colour);
}

void Canvas::glow(Vec2 centre, float radius, Colour colour) {
  const Sprite& sprite = sprites_->get({Kind::Glow}, [] { return shapes::glow(128); });
  blit(sprite, all_of(sprite), Rect::around(centre * scale_, Vec2{2, 2} * (radius * scale_)),
       colour);
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Colour colour) {
  const Vec2 span{coarse((to.x - from.x) * scale_, 2), coarse((to.y - from.y) * scale_, 2)};
  const float width = coarse(thickness * scale_);
  if (width <= 0) return;
  stamp(sprites_->get({Kind::Capsule, {span.x, span.y, width}},
                      [&] { return shapes::capsule(span, width); }),
        mix(from, to, 0.5f), colour);
}

void Canvas::polyline(std::span<const Vec2> points, float thickness, Colour colour) {
  for (const Vec2 point : points) list_->PathLineTo(im(point));
  list_->PathStroke(ink(colour), ImDrawFlags_None, thickness);
}

void Canvas::polygon(std::span<const Vec2> points, Colour colour) {
  for (const Vec2 point : points) list_->PathLineTo(im(point));
  list_->PathFillConvex(ink(colour));
}

void Canvas::image(std::string_view asset, Rect rect, const ImageStyle& style) {
  const Vec2 size{std::round(rect.w * scale_), std::round(rect.h * scale_)};
  if (size.x <= 0 || size.y <= 0) return;
  const Sprite& sprite = picture(*sprites_, asset, size);
  const Vec2 centre = pixels(rect).min() + size / 2;
  const Vec2 squeezed{size.x * style.squeeze.x, size.y * style.squeeze.y};
  blit(sprite, all_of(sprite), Rect::around(centre, squeezed * style.zoom), style.tint);
}

float Canvas::text(std::string_view text, Vec2 anchor, const TextStyle& style) {
  const Sprite& sprite = line_of_text(*sprites_, text, style, scale_);
  const float indent = sprite.size.x * static_cast<float>(style.align) / 2;
  blit(sprite, all_of(sprite),
       all_of(sprite).moved({std::round(anchor.x * scale_ - indent),
                             std::round(anchor.y * scale_) - sprite.midline}),
       style.colour);
  return sprite.size.x / scale_;
}

float Canvas::text_width(std::string_view text, const TextStyle& style) const {
  return line_of_text(*sprites_, text, style, scale_).size.x / scale_;
}

float Canvas::paragraph(std::string_view text, Vec2 top_left, float width, const TextStyle& style) {
  const Sprite& sprite = block_of_text(*sprites_, text, width, style, scale_);
  blit(sprite, all_of(sprite), all_of(sprite).moved(pixels(Rect{top_left.x, top_left.y}).min()),
       style.colour);
  return sprite.size.y / scale_;
}

float Canvas::paragraph_height(std::string_view text, float width, const TextStyle& style) const {
  return block_of_text(*sprites_, text, width, style, scale_).size.y / scale_;
}

void Canvas::push_clip(Rect rect) { list_->PushClipRect(im(rect.min()), im(rect.max()), true); }

void Canvas::pop_clip() { list_->PopClipRect(); }

}  // namespace ply::engine
