#include "apps/cli/signals.hpp"

#include <initializer_list>

namespace ply::cli {
namespace {

sigset_t signal_set(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

void take_signal(std::initializer_list<int> signals) {
  const sigset_t set = signal_set(signals);
  int taken = 0;
  sigwait(&set, &taken);
}

}  // namespace

Signals::Signals() {
  const sigset_t held = signal_set({SIGINT, SIGTERM, SIGCONT});
  pthread_sigmask(SIG_BLOCK, &held, &earlier_mask_);
  listener_ = std::jthread([this] {
    take_signal({SIGINT, SIGTERM});
    interrupted_.request_stop();
  });
}

Signals::~Signals() {
  pthread_kill(listener_.native_handle(), SIGINT);
  listener_.join();
  pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr);
}

// Asked for rather than handled, so that no thread can run on before the count has grown.
int Signals::suspensions() {
  const std::scoped_lock lock(counting_);
  sigset_t pending;
  sigpending(&pending);
  if (sigismember(&pending, SIGCONT) == 1) {
    take_signal({SIGCONT});
    ++suspensions_;
  }
  return suspensions_;
}

}  // namespace ply::cli
