#pragma once

#include <map>
#include <optional>
#include <vector>

#include "play/game_session.hpp"
#include "training/learner_registry.hpp"

namespace ply::learn {

/// Seats a registry's learners at a session: it moves for them, keeps each seat's settings and its
/// learner's the same, and teaches them every game that is finished and not taken back.
class LiveTraining final : public SeatHost {
 public:
  /// A game on the board that a learner has learned from.
  struct LearnedGame {
    LearnerController* controller;
    Episode game;
    LearnerController::UpdateId update_id;
  };

  /// Both must outlive it.
  LiveTraining(LearnerRegistry& registry, GameSession& session);
  ~LiveTraining() override { session_->set_host(nullptr); }
  LiveTraining(const LiveTraining&) = delete;
  LiveTraining& operator=(const LiveTraining&) = delete;

  /// Call once a frame, after the moves of that frame.
  void update(double seconds);

  LearnerRegistry& registry() const { return *registry_; }
  /// The learner in a seat, once it is ready; else null.
  LearnerController* controller_at(Side side) const;
  /// The seat of the learner on show, if any is seated.
  std::optional<Side> side() const;
  LearnerController* controller() const;
  /// Shows a kind of learner, seating it unless it sits already. A lone human stays.
  void seat(const LearnerKind& kind);

  /// What the learner on show took from the game on the board.
  const LearnedGame* learned_game() const;
  bool shows_values() const { return shows_values_; }
  void show_values(bool shown) { shows_values_ = shown; }

  /// These act on the learner on show. Without a `trainer` it plays itself.
  void train(const std::optional<PlayerSpec>& trainer, int games);
  /// Plays training games on the board until it is stopped or a seat is changed.
  void watch(const std::optional<PlayerSpec>& trainer);
  void stop_watching();
  bool watching() const { return watch_.has_value(); }
  /// Seconds for each move while watching.
  double watch_pace() const { return watch_pace_; }
  void set_watch_pace(double seconds) { watch_pace_ = seconds; }
  /// Puts the audit's example on the board, and steps through it.
  void replay_loss();
  /// Whether the audit's example is on the board, unchanged.
  bool showing_loss() const { return replay_.has_value(); }
  /// Time has to pass for something on the board to go on.
  bool waiting() const { return watch_ || (replay_ && replay_->next_ply); }

  bool hosts(const PlayerSpec& player) const override { return is_learner(*player.type); }
  std::optional<Move> choose() override;
  std::optional<double> pace() const override;

 private:
  struct Proposal {
    const LearnerController* controller;
    Move move;
  };
  struct Watch {
    Side side;                      // the learner's
    LearnerController* controller;  // the learner
    const PlayerType* opponent;     // the kind of player in the other seat
    Trainer trainer;
    PlayerSpec displaced;  // the player whose seat the trainer took
    Side former_side;
  };
  struct Replay {
    std::optional<std::size_t> next_ply;  // none once it has ended, or the user has stepped in
  };

  void match_settings(Side side);
  void follow_game();
  void teach_or_take_back();
  Episode episode_for(const LearnerController* controller) const;
  Trainer trainer_of(const std::optional<PlayerSpec>& player) const;
  void start_watched_game();
  void go_on_watching();
  void go_on_replaying();

  LearnerRegistry* registry_;
  GameSession* session_;
  Rng rng_;
  PerSide<std::optional<PlayerSpec>> matched_;  // each learner's seat as the last frame left it
  const LearnerKind* preferred_ = nullptr;      // to show, when two kinds are seated
  bool shows_values_ = true;
  double watch_pace_ = 0.9;

  // Of the game on the board.
  std::uint64_t game_number_ = 0;
  std::map<std::size_t, Proposal> proposals_;  // by ply
  std::vector<LearnedGame> learned_games_;
  bool taught_ = false;
  double waited_ = 0;  // since it ended, or since the last step of a replay

  std::optional<Watch> watch_;
  std::optional<Replay> replay_;
};

}  // namespace ply::learn
