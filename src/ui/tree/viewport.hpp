#pragma once

#include <optional>
#include <vector>

#include "engine/tween.hpp"
#include "ui/tree/picture.hpp"

namespace ply::ui {

/// The part of a tree that is in the window. It pans and zooms, and its cards glide to new places.
class Viewport {
 public:
  void place(Rect rect) { rect_ = rect; }
  Rect rect() const { return rect_; }

  /// The card for `anchor` stays where it is on the screen.
  void show(std::vector<Card> cards, std::optional<CardSubject> anchor = {});
  /// The cards at the places to which they are gliding.
  const std::vector<Card>& cards() const { return cards_; }
  /// Where the camera is gliding to.
  Camera goal() const { return {{x_.target(), y_.target()}, zoom_.target()}; }

  void fit_all();
  /// Shows all, or as much as leaves each card its board.
  void fit_boards();
  /// Shows the middle of each row, at a size that can be read.
  void fit_line();
  /// Pans no further than it takes to show the card, with its children if they fit.
  void reveal(CardSubject subject);
  void zoom_by(float factor, Vec2 fixed_point);
  /// Ends the gliding.
  void settle();

  /// Follows the pointer and paints. Returns the card that was clicked.
  std::optional<Card> draw(const Replay& replay, NodePositions& positions,
                           std::optional<CardSubject> chosen, float progress);

 private:
  Rect room() const;
  void fit(Rect part, float least_zoom);
  void glide_to(Camera camera);
  void pan_into_view(Rect rect);
  const Card* find(CardSubject subject) const;
  /// Returns whether the pointer was released without having dragged.
  bool follow_pointer();

  Rect rect_;
  std::vector<Card> cards_;
  std::vector<float> start_x_;
  engine::Tween arrival_{1, 0.25f};
  engine::Tween x_{0, 0.25f};
  engine::Tween y_{0, 0.25f};
  engine::Tween zoom_{1, 0.25f};
  std::optional<Vec2> grip_;  // where the pointer was, while it holds the tree
  bool dragged_ = false;
};

}  // namespace ply::ui
