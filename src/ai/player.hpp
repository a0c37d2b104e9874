#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>

#include "ai/report.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "rules/position.hpp"
#include "rules/time_left.hpp"

namespace ply {

class GameTree;
class Recorder;

/// What the caller of a search controls.
struct SearchControl {
  std::uint64_t seed = 0;
  /// Asks for the best move so far, at once.
  std::stop_token stop;
  /// Called on the searching thread, about twenty times a second. May be empty.
  std::function<void(const SearchReport&)> on_progress;
  /// In a game with clocks. The player's own is running.
  std::optional<TimeLeft> clock;
  /// Its main line leads to the position, for a player that must be told the moves. May be null.
  const GameTree* so_far = nullptr;
  /// Comes with `stop` when the move is no longer wanted, so that the player need not give one.
  std::stop_token abandon;
  /// Records the search, if the player is PlayerType::recordable. May be null.
  Recorder* recorder = nullptr;
  /// Unless empty, a generic search asks this in place of its evaluation. It may be slow, or throw.
  std::function<int(const Position&)> evaluate;
};

struct Decision {
  Move move = Move::None;
  SearchReport report;
  /// In a game with clocks: how long a person would have taken. The window waits as long.
  double deliberation_seconds = 0;
};

/// A setting asks for more memory than there is, or than another setting allows.
class MemoryLimitError : public InputError {
 public:
  MemoryLimitError(const std::string& message, std::string key, std::int64_t fitting)
      : InputError(message), key_(std::move(key)), fitting_(fitting) {}

  const std::string& key() const { return key_; }
  /// A value of that setting which would fit.
  std::int64_t fitting() const { return fitting_; }

 private:
  std::string key_;
  std::int64_t fitting_;
};

/// A player crashed, hung or broke its protocol. That loses a game of a series, for `reason`.
class EngineFailure : public std::runtime_error {
 public:
  EngineFailure(Reason reason, const std::string& message)
      : std::runtime_error(message), reason_(reason) {}

  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

/// Anything that proposes moves. It may keep tables between moves, and is used by one thread.
class Player {
 public:
  virtual ~Player() = default;

  /// Does before the clock starts what decide() would otherwise begin with, such as allocating a
  /// table or starting a program. A caller may leave it out, and decide() finishes what a `stop`
  /// has cut short. Throws as decide() does.
  virtual void prepare(const Settings& /*settings*/, const std::stop_token& /*stop*/) {}

  /// `position` has a legal move. The settings may differ from call to call.
  /// Throws MemoryLimitError or EngineFailure.
  virtual Decision decide(const Position& position, const Settings& settings,
                          const SearchControl& control) = 0;

  /// Forgets what earlier searches found, so that the next depends on its inputs alone.
  virtual void new_game() {}
};

}  // namespace ply
