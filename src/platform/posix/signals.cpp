#include "platform/signals.hpp"

#include <pthread.h>

#include <csignal>
#include <mutex>
#include <vector>

namespace ply::platform {
namespace {

/// Ends a wait_for_interrupt() from another thread.
constexpr int kWake = SIGUSR1;

sigset_t signal_set(std::vector<int> signals, std::initializer_list<int> more = {}) {
  signals.insert(signals.end(), more);
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

/// A signal that is blocked is queued even if it is ignored.
std::vector<int> interrupt_signals() {
  struct sigaction on_hangup{};
  sigaction(SIGHUP, nullptr, &on_hangup);
  if (on_hangup.sa_handler == SIG_IGN) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

int next_signal(const sigset_t& signals) {
  int signal = 0;
  sigwait(&signals, &signal);
  return signal;
}

/// Never waits, provided that no other thread takes this signal.
bool take_signal(int signal) {
  sigset_t pending;
  sigpending(&pending);
  return sigismember(&pending, signal) == 1 && next_signal(signal_set({signal})) == signal;
}

}  // namespace

struct Signals::State {
  std::vector<int> interrupts = interrupt_signals();
  sigset_t earlier_mask{};
  std::mutex counting;
  int suspensions = 0;
};

Signals::Signals() : state_(std::make_unique<State>()) {
  const sigset_t held = signal_set(state_->interrupts, {SIGCONT, kWake});
  pthread_sigmask(SIG_BLOCK, &held, &state_->earlier_mask);
}

Signals::~Signals() {
  // One that is left pending would end the program.
  for (const int signal : state_->interrupts) take_signal(signal);
  take_signal(kWake);
  pthread_sigmask(SIG_SETMASK, &state_->earlier_mask, nullptr);
}

bool Signals::wait_for_interrupt(const std::stop_token& stop) const {
  const std::stop_callback wake(stop, [thread = pthread_self()] { pthread_kill(thread, kWake); });
  const sigset_t awaited = signal_set(state_->interrupts, {kWake});
  while (next_signal(awaited) == kWake) {
    if (stop.stop_requested()) return false;
  }
  return true;
}

// Asked for rather than handled, so that no thread can run on before the count has grown.
int Signals::suspensions() {
  const std::scoped_lock lock(state_->counting);
  if (take_signal(SIGCONT)) ++state_->suspensions;
  return state_->suspensions;
}

}  // namespace ply::platform
