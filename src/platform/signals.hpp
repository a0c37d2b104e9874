#pragma once

#include <memory>
#include <stop_token>

namespace ply::platform {

/// Makes a limit on file size fail a write, as a full disk does, and not end the program.
void survive_file_size_limit();

/// For its lifetime, Ctrl+C and SIGTERM do not end the program, but can be waited for.
/// Create it before starting any thread.
class Signals {
 public:
  Signals();
  ~Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;

  /// True after Ctrl+C or SIGTERM, and false if `stop` comes first.
  bool wait_for_interrupt(const std::stop_token& stop) const;
  /// Grows whenever the program has been suspended, as by Ctrl+Z, and then resumed.
  int suspensions();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ply::platform
