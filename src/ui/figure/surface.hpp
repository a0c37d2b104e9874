#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Where a tree or a chart is painted, so that the window and an exported file get the same
/// picture. The calls mean what Canvas's do. Colours are the palette's, even for a light file.
class Surface {
 public:
  virtual ~Surface() = default;
  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  virtual void outline(Rect rect, Colour colour, float radius, float thickness) = 0;
  virtual void polyline(std::span<const Vec2> points, float thickness, Colour colour) = 0;
  virtual void polygon(std::span<const Vec2> points, Colour colour) = 0;
  virtual void circle(Vec2 centre, float radius, Colour colour) = 0;
  virtual void text(std::string_view text, Vec2 anchor, const TextStyle& style) = 0;
  virtual void image(std::string_view asset, Rect rect, float opacity) = 0;
};

class CanvasSurface final : public Surface {
 public:
  /// Whatever is painted is enlarged by `zoom`, and then moved by `origin`.
  explicit CanvasSurface(Canvas canvas, Vec2 origin = {}, float zoom = 1)
      : canvas_(canvas), origin_(origin), zoom_(zoom) {}

  void fill(Rect rect, Colour colour, float radius) override;
  void outline(Rect rect, Colour colour, float radius, float thickness) override;
  void polyline(std::span<const Vec2> points, float thickness, Colour colour) override;
  void polygon(std::span<const Vec2> points, Colour colour) override;
  void circle(Vec2 centre, float radius, Colour colour) override;
  void text(std::string_view text, Vec2 anchor, const TextStyle& style) override;
  void image(std::string_view asset, Rect rect, float opacity) override;

 private:
  Vec2 placed(Vec2 point) const { return origin_ + point * zoom_; }
  Rect placed(Rect rect) const { return Rect::between(placed(rect.min()), placed(rect.max())); }
  std::vector<Vec2> placed(std::span<const Vec2> points) const;

  Canvas canvas_;
  Vec2 origin_;
  float zoom_;
};

/// A picture that owns its data and calls nothing but its Surface, so any thread can paint it.
struct Figure {
  Vec2 size{720, 405};
  /// Fills a rectangle of that size, whose background is already painted.
  std::function<void(Surface&, Rect)> paint;
};

}  // namespace ply::ui
