#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/sweep.hpp"
#include "arena/tournament.hpp"
#include "core/latest_job.hpp"

namespace ply::ui {

/// A finished game, kept small. Like all those of the window, it begins at the start position.
struct KeptGame : ScheduledGame {
  std::vector<Move> moves;
  Outcome outcome;
  std::string fault;
  std::string printed;  ///< The last lines of the program at fault.
  std::size_t culprit = 0;
  Tally tally;  ///< Of its pairing, once it was counted.
};

struct GameUnderWay : ScheduledGame {
  Position position;
};

/// A tournament that plays one game at a time in the background, and what is known of it so far.
class LiveTournament {
 public:
  static constexpr std::size_t kMostPlayers = 64;
  static constexpr std::size_t kMostGames = 100'000;

  /// Drops the one before.
  void start(Tournament tournament);
  /// Keeps the finished games.
  void stop() { job_.stop(); }
  /// Takes in what has happened. Call it in each frame that shows the tournament.
  void update();
  /// Leaves time between moves, for an audience.
  void set_slow(bool slow);

  bool started() const { return shared_ != nullptr; }
  bool running() const { return job_.busy(); }
  bool slow() const { return slow_; }
  /// Why it ended early. Empty if it has not, or was stopped.
  std::string failure() const { return job_.failure(); }

  // These need it to have started.
  const Tournament& terms() const;
  std::span<const KeptGame> games() const;
  std::span<const Standing> standings() const { return standings_; }
  std::span<const Sweep> sweeps() const { return sweeps_; }
  const std::optional<GameUnderWay>& under_way() const { return under_way_; }
  GameTree record_of(const KeptGame& game) const;
  /// For another thread: it gives the record of each game that has finished by now.
  std::function<void(const std::function<void(GameTree)>&)> records() const;

 private:
  struct Shared;

  std::shared_ptr<Shared> shared_;
  std::size_t seen_ = 0;
  std::optional<Crosstable> table_;
  std::vector<Standing> standings_;
  std::vector<Sweep> sweeps_;
  std::optional<GameUnderWay> under_way_;
  bool slow_ = false;
  LatestJob<bool> job_;  // it posts nothing, since a post for each move would flood the window
};

}  // namespace ply::ui
