#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "ai/limits.hpp"
#include "ai/player_instance.hpp"
#include "core/latest_job.hpp"
#include "rules/game_tree.hpp"

namespace ply {

/// Runs one AI turn at a time in the background, and holds its decision until the move is played.
/// The players and their tables live on its thread; only copies cross over.
class AiRunner {
 public:
  struct Request {
    Position position;
    GameTree so_far;
    PlayerSpec player;
    std::uint64_t seed = 0;
    /// The players forget their tables when this changes.
    std::uint64_t game_number = 0;
    std::optional<TimeLeft> clock;
  };

  ~AiRunner() { cancel(); }

  void start(Request request);
  /// For a move that needed no search.
  void decide(Move move) { decision_ = Decision{move}; }
  /// This turn's search, whether under way or yet to start, gives its best move so far at once.
  void hurry();
  /// Ends the turn. Nothing more of it will be delivered.
  void cancel();

  /// The newest report of the search, once. Throws what the player threw.
  std::optional<SearchReport> poll();
  bool searching() const { return job_.busy() && !decision_; }
  /// The player is still starting its program or allocating its table, which no clock counts.
  bool preparing() const { return preparation_ && !preparation_->done; }
  bool hurried() const { return hurried_; }
  const std::optional<Decision>& decision() const { return decision_; }
  /// How much of a frame's `seconds` to charge to the AI's clock. It pays for its search, and not
  /// for preparing or for a frame that was slow to collect the move.
  double chargeable(double seconds);

 private:
  struct Update {
    Decision so_far;
    bool last = false;
  };

  struct Preparation {
    Stopwatch since_done;  // the job's thread sets it before `done`
    std::atomic<bool> done = false;
  };

  std::shared_ptr<Preparation> preparation_;  // until the turn's first frame is charged
  std::optional<Decision> decision_;
  bool hurried_ = false;
  double charged_seconds_ = 0;
  std::stop_source abandon_;

  // For the job's thread alone.
  PerSide<PlayerInstance> players_;
  std::uint64_t players_game_number_ = 0;

  LatestJob<Update> job_;  // last, so that its thread ends before the rest is destroyed
};

}  // namespace ply
