#pragma once

#include <csignal>
#include <mutex>
#include <stop_token>
#include <thread>

namespace ply::cli {

/// For its lifetime, Ctrl+C and SIGTERM request a stop in place of ending the program.
/// Create it before starting any thread.
class Signals {
 public:
  Signals();
  ~Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;

  std::stop_token interruption() const { return interrupted_.get_token(); }
  /// Grows whenever the program has been suspended, as by Ctrl+Z, and then resumed.
  int suspensions();

 private:
  sigset_t earlier_mask_{};
  std::stop_source interrupted_;
  std::mutex counting_;
  int suspensions_ = 0;
  std::jthread listener_;
};

}  // namespace ply::cli
