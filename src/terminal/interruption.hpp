#pragma once

#include <stop_token>
#include <string_view>

#include "core/job_queue.hpp"
#include "platform/signals.hpp"

namespace ply::cli {

/// For its lifetime, Ctrl+C, SIGTERM and SIGHUP ask the work to stop, so that a command can keep
/// what it has finished. Create it before the work starts a thread. Save before printing, since
/// whatever read the output may have ended too.
class Interruption {
 public:
  Interruption();
  ~Interruption() { closing_.request_stop(); }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  std::stop_token token() const { return interrupted_.get_token(); }
  bool requested() const { return interrupted_.stop_requested(); }
  /// Fails the command, with "interrupted after " and `progress`, if it was interrupted.
  void throw_if_requested(std::string_view progress) const;
  /// Grows whenever the program has been suspended, as by Ctrl+Z, and then resumed.
  int suspensions() { return signals_.suspensions(); }

 private:
  platform::Signals signals_;
  std::stop_source interrupted_;
  std::stop_source closing_;
  JobQueue listener_;  // last, so that its job ends before the rest is destroyed
};

}  // namespace ply::cli
