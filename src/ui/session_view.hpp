#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/analysis_runner.hpp"
#include "play/game_session.hpp"
#include "play/ladder_tracker.hpp"
#include "training/live_training.hpp"
#include "ui/board/board_view.hpp"

namespace ply::ui {

struct OpenedGame;

/// A running game and the board that shows it.
class SessionView {
 public:
  /// The least time that an AI takes to answer a human, so that both moves do not land together.
  static constexpr double kReplySeconds = 0.45;

  SessionView(const GameModule& game, std::unique_ptr<BoardView> board, std::uint64_t seed,
              Notices& notices);
  ~SessionView();

  /// Lets the learners of `registry`, which must outlive the view, play and learn here.
  void attach(learn::LearnerRegistry& registry);
  /// Null where no learners are attached.
  learn::LiveTraining* live_training() const { return live_training_.get(); }

  /// The file that an analysis board's game came from. Null for any other game.
  const OpenedGame* record() const {
    return record_game_ == session_.game_number() ? record_.get() : nullptr;
  }
  /// It holds for the game that the session has now.
  void set_record(std::shared_ptr<const OpenedGame> record) {
    record_ = std::move(record);
    record_game_ = session_.game_number();
  }

  /// `ladder` follows this view's session.
  void attach(std::unique_ptr<LadderTracker> ladder);
  /// Null where games are not for the ladder.
  const LadderTracker* ladder() const { return ladder_.get(); }

  analysis::AnalysisRunner& analysis_runner() { return *analysis_runner_; }
  const analysis::AnalysisRunner& analysis_runner() const { return *analysis_runner_; }
  GameSession& session() { return session_; }
  const GameSession& session() const { return session_; }
  BoardView& board() { return *board_; }
  const BoardView& board() const { return *board_; }

  /// Lets `dt` pass, then plays the move that `input` completes. Returns the sounds now due.
  std::vector<engine::Sound> update(const engine::Input& input, float dt);
  void draw(engine::Canvas canvas);
  /// Stops the search under way, for a view that is no longer shown. `update` starts it again.
  void suspend();

  /// The outcome, once the move that brought it has landed on the board.
  std::optional<Outcome> verdict() const;
  /// Whether the verdict has stood for `seconds`. If not yet, asks for a frame when it will have.
  bool rested(float seconds) const;
  /// Seconds since a person won the game on this board, while its result is on show.
  std::optional<float> victory_age() const { return verdict() ? victory_age_ : std::nullopt; }
  std::optional<Side> lone_human() const { return session_.lone_human(); }
  bool has_human() const { return session_.has_human(); }
  /// The AI that is seated, or else the game's default one.
  PlayerSpec usual_opponent() const;

 private:
  const Position& shown_position() const;
  bool low_time_warning_due();
  void note_victory(float dt);
  engine::Sound end_sound(const Outcome& outcome) const;

  GameSession session_;
  std::unique_ptr<analysis::AnalysisRunner> analysis_runner_;
  std::unique_ptr<learn::LiveTraining> live_training_;
  std::unique_ptr<LadderTracker> ladder_;
  std::unique_ptr<BoardView> board_;
  std::shared_ptr<const OpenedGame> record_;
  std::uint64_t record_game_ = 0;
  std::optional<Side> faced_;  // the human whom the board last turned to face
  std::optional<float> verdict_age_;
  std::optional<float> victory_age_;
  std::optional<std::uint64_t> undecided_game_;  // the game that was last seen unfinished
  PerSide<bool> warned_;                         // of low time, in this game
};

}  // namespace ply::ui
