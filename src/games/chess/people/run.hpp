#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace ply::chess::people {

/// What the caller of a long job controls.
struct Run {
  std::uint64_t seed = 0;
  /// Called with the share that is done. May be empty.
  std::function<void(double)> on_progress;
  /// Ends the job with what it has so far.
  std::stop_token stop;

  /// Tells of the progress, and whether to take the next of `steps`.
  bool goes_on(std::size_t done, std::size_t steps) const {
    if (done >= steps || stop.stop_requested()) return false;
    if (on_progress) on_progress(static_cast<double>(done) / static_cast<double>(steps));
    return true;
  }
};

}  // namespace ply::chess::people
