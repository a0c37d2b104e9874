#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/canvas.hpp"
#include "ui/tree/narration.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Where a tree is painted. The window and an exported file get the same picture.
class TreeSurface {
 public:
  virtual ~TreeSurface() = default;
  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  virtual void outline(Rect rect, Colour colour, float radius, float thickness) = 0;
  virtual void text(std::string_view text, Vec2 anchor, const TextStyle& style) = 0;
  virtual void image(std::string_view asset, Rect rect, float opacity) = 0;
};

class CanvasSurface final : public TreeSurface {
 public:
  explicit CanvasSurface(Canvas canvas) : canvas_(canvas) {}

  void fill(Rect rect, Colour colour, float radius) override { canvas_.fill(rect, colour, radius); }
  void outline(Rect rect, Colour colour, float radius, float thickness) override {
    canvas_.outline(rect, colour, radius, thickness);
  }
  void text(std::string_view text, Vec2 anchor, const TextStyle& style) override {
    canvas_.text(text, anchor, style);
  }
  void image(std::string_view asset, Rect rect, float opacity) override {
    canvas_.image(asset, rect, {.tint = palette::kWhite.faded(opacity)});
  }

 private:
  Canvas canvas_;
};

/// Maps cards to the screen.
struct Camera {
  static constexpr Vec2 kCardSize{84, 108};
  static constexpr Vec2 kPitch{92, 164};
  /// For the names of the layers, at the left.
  static constexpr float kGutter = 62;
  /// Further out than this, cards are bars without boards, and the layers come no closer.
  static constexpr float kLeastZoomForBoards = 0.48f;

  Vec2 origin;  ///< The middle of the root's top edge.
  float zoom = 1;

  float layer_zoom() const { return std::max(zoom, kLeastZoomForBoards); }
  Rect rect_of(float x, int level) const;
  Rect rect_of(const Card& card) const { return rect_of(card.x, card.level); }
};

/// Around all the cards, of which there is at least one.
Rect bounds_of(std::span<const Card> cards, const Camera& camera);
Colour colour_of(Tone tone);

void paint_miniature(TreeSurface& surface, const Miniature& miniature,
                     const NodePositions::NodePosition& shown, Rect square, float opacity = 1);

struct TreePicture {
  const Replay* replay;
  NodePositions* positions;
  std::span<const Card> cards;
  Camera camera;
  Rect view;  ///< What lies wholly outside it is left out.
  std::optional<CardSubject> chosen{};
  std::optional<CardSubject> hovered{};
};

void paint_tree(TreeSurface& surface, const TreePicture& picture);

}  // namespace ply::ui
