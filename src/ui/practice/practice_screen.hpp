#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "ui/practice/puzzle_queue.hpp"
#include "ui/sessions.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// A board on which to find the best move: in the mistakes of one game, or in the user's puzzles.
class PracticeScreen {
 public:
  PracticeScreen(Sessions& sessions, std::uint64_t seed)
      : sessions_(&sessions), queue_(sessions.library(), seed) {}

  void open_puzzles(const GameModule& game);
  /// There is at least one.
  void open_mistakes(const GameModule& game, std::vector<analysis::Exercise> mistakes);
  /// Stops its searches.
  void close();

  /// Returns whether the user is done with it.
  bool frame(Rect area, const engine::Input& input, float dt);
  std::vector<engine::Sound> take_sounds() { return std::exchange(sounds_, {}); }

  std::string_view title() const { return mistakes_.empty() ? "Puzzles" : "Your mistakes"; }
  /// Null until it has been opened.
  const GameModule* game() const { return game_; }
  BoardView& board() { return *board_; }
  /// Null between exercises.
  const analysis::Attempt* attempt() const { return attempting_ ? &attempt_ : nullptr; }
  const PuzzleQueue& queue() const { return queue_; }

 private:
  void reset(const GameModule& game);
  void start_next();
  void note_result();
  void update_board(Rect area, const engine::Input& input, float dt);

  void draw_games(Rect row);
  void draw_progress(Rect row) const;
  void draw_exercise(Column& column, engine::Key key);
  void draw_feedback(Rect card) const;
  void draw_buttons(Rect row, engine::Key key);
  bool draw_rest(Column& column, engine::Key key);
  void draw_mistakes(Rect area) const;
  void draw_misses(Rect area) const;

  Sessions* sessions_;
  const GameModule* game_ = nullptr;
  std::unique_ptr<BoardView> board_;
  std::vector<analysis::Exercise> mistakes_;  // empty for puzzles
  std::vector<bool> results_;                 // whether each so far was flawless
  bool attempting_ = false;
  bool noted_ = false;  // the present attempt's result
  int back_in_days_ = 0;
  analysis::Attempt::State heard_ = analysis::Attempt::State::Trying;
  std::vector<engine::Sound> sounds_;
  analysis::Attempt attempt_;
  PuzzleQueue queue_;
};

}  // namespace ply::ui
