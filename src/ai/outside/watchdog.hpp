#pragma once

#include <optional>
#include <string_view>

#include "ai/outside/dialogue.hpp"
#include "ai/player.hpp"

namespace ply::outside {

/// Tells a program to stop when its move is wanted or overdue, and notices when it has hung.
class Watchdog {
 public:
  /// The protocol's lines that ask for the move at once, and for any sign of life.
  struct Requests {
    std::string_view stop;
    std::string_view ping;
  };

  Watchdog(Dialogue& program, Requests requests, const Limits& limits, const SearchControl& control,
           double patience_seconds);

  /// `now` is in seconds since the search began. Throws EngineFailure, or Abandoned with the
  /// program told to stop.
  void check(double now);

 private:
  [[noreturn]] void give_up(std::string_view request) const;

  Dialogue* program_;
  Requests requests_;
  const SearchControl* control_;
  double patience_;
  std::optional<double> overdue_at_;
  std::optional<double> stopped_at_;
  bool pinged_ = false;
};

}  // namespace ply::outside
