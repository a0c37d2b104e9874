#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/figure/surface.hpp"
#include "ui/tree/narration.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Maps cards to the screen.
struct Camera {
  static constexpr Vec2 kCardSize{84, 108};
  static constexpr Vec2 kPitch{92, 164};
  /// For the names of the layers, at the left.
  static constexpr float kGutter = 62;
  /// Further out than this, a card is only its board and value, and the layers come no closer.
  static constexpr float kLeastZoomForCards = 0.48f;
  /// Further out than this, it is a bar.
  static constexpr float kLeastZoomForBoards = 0.24f;

  Vec2 origin;  ///< The middle of the root's top edge.
  float zoom = 1;

  float layer_zoom() const { return std::max(zoom, kLeastZoomForCards); }
  Rect rect_of(float x, int level) const;
  Rect rect_of(const Card& card) const { return rect_of(card.x, card.level); }
};

/// Around all the cards, of which there is at least one.
Rect bounds_of(std::span<const Card> cards, const Camera& camera);
Colour colour_of(Tone tone);

void paint_miniature(Surface& surface, const Miniature& miniature,
                     const NodePositions::NodePosition& shown, Rect square, float opacity = 1);

struct TreePicture {
  const Replay* replay;
  NodePositions* positions;
  std::span<const Card> cards;
  Camera camera;
  Rect view;  ///< What lies wholly outside it is left out.
  std::optional<CardSubject> chosen{};
  std::optional<CardSubject> hovered{};
  /// From 0 to 1: how far a playout has gone, or its result has come up.
  float progress = 1;
};

void paint_tree(Surface& surface, const TreePicture& picture);

}  // namespace ply::ui
