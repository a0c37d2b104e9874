#include "ui/figure/surface.hpp"

namespace ply::ui {

std::vector<Vec2> CanvasSurface::placed(std::span<const Vec2> points) const {
  std::vector<Vec2> moved(points.begin(), points.end());
  for (Vec2& point : moved) point = placed(point);
  return moved;
}

void CanvasSurface::fill(Rect rect, Colour colour, float radius) {
  canvas_.fill(placed(rect), colour, radius * zoom_);
}

void CanvasSurface::outline(Rect rect, Colour colour, float radius, float thickness) {
  canvas_.outline(placed(rect), colour, radius * zoom_, thickness * zoom_);
}

void CanvasSurface::polyline(std::span<const Vec2> points, float thickness, Colour colour) {
  canvas_.polyline(placed(points), thickness * zoom_, colour);
}

void CanvasSurface::polygon(std::span<const Vec2> points, Colour colour) {
  canvas_.polygon(placed(points), colour);
}

void CanvasSurface::circle(Vec2 centre, float radius, Colour colour) {
  canvas_.circle(placed(centre), radius * zoom_, colour);
}

void CanvasSurface::text(std::string_view text, Vec2 anchor, const TextStyle& style) {
  TextStyle zoomed = style;
  zoomed.size *= zoom_;
  zoomed.max_width *= zoom_;
  canvas_.text(text, placed(anchor), zoomed);
}

void CanvasSurface::image(std::string_view asset, Rect rect, float opacity) {
  canvas_.image(asset, placed(rect), {.tint = palette::kWhite.faded(opacity)});
}

}  // namespace ply::ui
