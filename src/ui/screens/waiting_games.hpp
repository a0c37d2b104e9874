#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ui/sessions.hpp"

namespace ply::ui {

/// One game's unfinished games, as its card in the lobby shows them: one at a time.
class WaitingGames {
 public:
  WaitingGames(const GameModule& game, Sessions& sessions) : game_(&game), sessions_(&sessions) {}

  bool any() const { return !sessions_->library().unfinished(*game_).empty(); }
  /// Call each frame, before the rest. `key` may turn to another game, or put this one away.
  void update(engine::Key key);

  /// These three need `any`.
  /// The board, with a strip above it whose widgets are drawn here too.
  void draw(engine::Rect well, float dt);
  /// "Your move against Level 3 · 4:32 left"
  const std::string& summary() const { return summary_; }
  /// Puts the game on show on its view.
  void resume();

  /// Clears the view for a new game, and leaves the unfinished ones waiting.
  void start_afresh();

  /// The part of the well that the board takes.
  static engine::Rect board_area(engine::Rect well);

 private:
  void draw_strip(engine::Rect strip);
  GameSession& session() { return sessions_->view(*game_, Mode::Play).session(); }

  const GameModule* game_;
  Sessions* sessions_;
  std::size_t index_ = 0;
  engine::Key clicked_ = engine::Key::None;  // a button stands for a key

  std::optional<Position> start_;  // these two lead to position_
  std::vector<Move> moves_;
  bool assisted_ = false;
  std::optional<Position> position_;
  std::optional<Side> human_;
  std::string summary_;
};

}  // namespace ply::ui
