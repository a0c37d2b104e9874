#pragma once

#include <memory>
#include <optional>

#include "core/latest_job.hpp"
#include "training/zero/controller.hpp"
#include "ui/board/board_view.hpp"
#include "ui/figure/projector.hpp"

namespace ply::ui {

/// What takes the board's place while zero is watched: its curves, and its games against itself,
/// slowed down. Each move is made by the network as it is at that moment.
class ZeroStage {
 public:
  ZeroStage(const GameModule& game, std::unique_ptr<BoardView> board);

  void draw(const zero::Controller& controller, Projector& projector, Rect rect,
            const engine::Input& input, float dt);

 private:
  void go_on(const zero::Run& run, const engine::Input& input, float dt);
  void move_to(Position position);
  void draw_controls(Rect row);
  void draw_caption(Rect row) const;

  const GameModule* game_;
  std::unique_ptr<BoardView> board_;
  Position position_;
  std::optional<Decision> decision_;
  float waited_ = 0;  // since the decision came or the game ended
  std::size_t pace_ = 0;
  bool paused_ = false;
  Rng seeds_{0};
  LatestJob<Decision> search_;
};

/// Names the two bars of a MoveShares, in a row for each.
void draw_shares_key(Rect rect);

}  // namespace ply::ui
