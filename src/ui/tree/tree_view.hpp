#pragma once

#include <functional>
#include <optional>

#include "engine/input.hpp"
#include "ui/tree/export.hpp"
#include "ui/tree/viewport.hpp"

namespace ply::ui {

/// A recorded search to explore and step through: the tree, a caption and the controls.
/// It draws only what is unfolded, so the size of the recording costs a frame nothing.
class TreeView {
 public:
  TreeView(Replay replay, const Miniature& miniature);

  /// Call inside a Layer. Returns a position from which the user wants a search of its own.
  /// `more_buttons` may cut room for its own from the right of the toolbar.
  std::optional<Position> draw(Rect rect, const engine::Input& keys, float dt,
                               const std::function<void(Rect&)>& more_buttons = {});

  const Replay& replay() const { return replay_; }
  /// The position of the card that was clicked, or else of the step.
  const NodePositions::NodePosition& position_in_focus();
  TreeSnapshot snapshot() const { return {replay_, &positions_.miniature(), viewport_.cards()}; }

 private:
  void draw_toolbar(Rect row);
  void draw_phases(Rect row) const;
  void draw_playout_board(Rect rect);
  void choose_pass(Rect rect);
  std::optional<Position> draw_caption(Rect rect);
  void draw_transport(Rect row, engine::Key key);
  void draw_timeline(Rect rect);

  void play(float dt);
  void advance_phase(float dt);
  void go_to(std::int64_t step);
  /// Opens what the step needs seen, and no more unless all is unfolded.
  void unfold();
  void fan_if_few(SearchNodeId id);
  void show_overview();
  void fit();
  void pick(const Card& card);

  Replay replay_;
  NodePositions positions_;
  Viewport viewport_;
  FoldState folds_;
  bool all_unfolded_ = false;
  std::optional<CardSubject> picked_;

  bool playing_ = false;
  std::size_t speed_ = 0;
  float steps_owed_ = 0;
  float progress_ = 1;  // see TreePicture
};

}  // namespace ply::ui
