#include "platform/signals.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>

#include "platform/descriptor.hpp"

namespace ply::platform {
namespace {

sigset_t signal_set(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

/// A signal that is blocked is queued even if it is ignored.
sigset_t interrupt_set() {
  sigset_t set = signal_set({SIGINT, SIGTERM});
  struct sigaction on_hangup{};
  sigaction(SIGHUP, nullptr, &on_hangup);
  if (on_hangup.sa_handler != SIG_IGN) sigaddset(&set, SIGHUP);
  return set;
}

Descriptor signal_queue(const sigset_t& signals) {
  return Descriptor(checked(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC)));
}

bool take_signal(const Descriptor& queue) {
  signalfd_siginfo signal{};
  return read(queue.number(), &signal, sizeof signal) > 0;
}

}  // namespace

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

struct Signals::State {
  Descriptor interrupts = signal_queue(interrupt_set());
  Descriptor resumptions = signal_queue(signal_set({SIGCONT}));
  sigset_t earlier_mask{};
  std::mutex counting;
  int suspensions = 0;
};

Signals::Signals() : state_(std::make_unique<State>()) {
  sigset_t held = interrupt_set();
  sigaddset(&held, SIGCONT);
  pthread_sigmask(SIG_BLOCK, &held, &state_->earlier_mask);
}

Signals::~Signals() {
  while (take_signal(state_->interrupts)) {  // one that is left pending would end the program
  }
  pthread_sigmask(SIG_SETMASK, &state_->earlier_mask, nullptr);
}

bool Signals::wait_for_interrupt(const std::stop_token& stop) const {
  const Descriptor stopped(checked(eventfd(0, EFD_CLOEXEC)));
  const std::stop_callback wake(stop, [&] { eventfd_write(stopped.number(), 1); });
  std::array<pollfd, 2> events{{{state_->interrupts.number(), POLLIN}, {stopped.number(), POLLIN}}};
  while (poll(events.data(), events.size(), -1) < 0 && errno == EINTR) {
  }
  return take_signal(state_->interrupts);
}

// Asked for rather than handled, so that no thread can run on before the count has grown.
int Signals::suspensions() {
  const std::scoped_lock lock(state_->counting);
  if (take_signal(state_->resumptions)) ++state_->suspensions;
  return state_->suspensions;
}

}  // namespace ply::platform
