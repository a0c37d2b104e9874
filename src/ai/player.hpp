#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>

#include "ai/report.hpp"
#include "core/error.hpp"
#include "core/position.hpp"
#include "core/settings.hpp"

namespace ply {

/// What the caller of a search controls.
struct SearchControl {
  std::uint64_t seed = 0;
  /// Asks for the best move so far, at once.
  std::stop_token stop;
  /// Called on the searching thread, about twenty times a second. May be empty.
  std::function<void(const SearchReport&)> on_progress;
};

struct Decision {
  Move move = Move::None;
  SearchReport report;
};

/// A setting asks for more memory than there is, or than another setting allows.
class Refusal : public InputError {
 public:
  Refusal(const std::string& message, std::string key, std::int64_t fitting)
      : InputError(message), key_(std::move(key)), fitting_(fitting) {}

  const std::string& key() const { return key_; }
  /// A value of that setting which would fit.
  std::int64_t fitting() const { return fitting_; }

 private:
  std::string key_;
  std::int64_t fitting_;
};

/// Anything that proposes moves. It may keep tables between moves, and is used by one thread.
class Player {
 public:
  virtual ~Player() = default;

  /// `position` has a legal move. The settings may differ from call to call. Throws Refusal.
  virtual Decision decide(const Position& position, const Settings& settings,
                          const SearchControl& control) = 0;

  /// Forgets what earlier searches found, so that the next depends on its inputs alone.
  virtual void new_game() {}
};

}  // namespace ply
