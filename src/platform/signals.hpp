#pragma once

#include <memory>
#include <stop_token>

namespace ply::platform {

/// For its lifetime, Ctrl+C, SIGTERM and SIGHUP do not end the program, but can be waited for.
/// A SIGHUP that is ignored, as under nohup, stays so. Create it before starting any thread.
class Signals {
 public:
  Signals();
  ~Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;

  /// True after one of those signals, and false if `stop` comes first.
  bool wait_for_interrupt(const std::stop_token& stop) const;
  /// Grows whenever the program has been suspended, as by Ctrl+Z, and then resumed.
  int suspensions();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ply::platform
