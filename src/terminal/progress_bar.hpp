#pragma once

#include <optional>
#include <string_view>

#include "ai/limits.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

/// Clears the line that a terminal's cursor is on.
inline constexpr std::string_view kWipeLine = "\r\x1B[K";

/// One redrawn line on standard error, when that is a terminal. It wipes itself when destroyed.
class ProgressBar {
 public:
  explicit ProgressBar(const Streams& streams) : streams_(&streams) {}
  ~ProgressBar() { wipe(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// `done` is from 0 to 1. Calls that come faster than the eye can follow are dropped.
  void show(double done, std::string_view note);
  /// Call it before printing anything else.
  void wipe();

 private:
  const Streams* streams_;
  std::optional<Stopwatch> since_drawn_;
};

}  // namespace ply::cli
