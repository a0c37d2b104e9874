#include "platform/signals.hpp"

#include <array>
#include <csignal>

#include "platform/windows/win32.hpp"

namespace ply::platform {
namespace {

/// SIGBREAK is Ctrl+Break, or the closing of the console.
constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGBREAK};

HANDLE interrupt_event() {
  static const win32::Handle event = win32::owned(CreateEventW(nullptr, FALSE, FALSE, nullptr));
  return event.get();
}

/// Windows runs it on a thread of its own, so it may do what a POSIX handler may not.
void on_interrupt(int signal) {
  constexpr DWORD kGraceMilliseconds = 4500;
  std::signal(signal, on_interrupt);
  SetEvent(interrupt_event());
  // A console that is closing ends the program as soon as this returns.
  if (signal == SIGBREAK) Sleep(kGraceMilliseconds);
}

}  // namespace

struct Signals::State {
  std::array<void (*)(int), kInterrupts.size()> earlier{};
};

Signals::Signals() : state_(std::make_unique<State>()) {
  ResetEvent(interrupt_event());
  for (std::size_t i = 0; i < kInterrupts.size(); ++i) {
    // NOLINTNEXTLINE(bugprone-signal-handler)
    state_->earlier[i] = std::signal(kInterrupts[i], on_interrupt);
  }
}

Signals::~Signals() {
  for (std::size_t i = 0; i < kInterrupts.size(); ++i) {
    std::signal(kInterrupts[i], state_->earlier[i]);
  }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool Signals::wait_for_interrupt(const std::stop_token& stop) const {
  const win32::Handle stopped = win32::owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  const std::stop_callback wake(stop, [&] { SetEvent(stopped.get()); });
  const std::array events{interrupt_event(), stopped.get()};
  return WaitForMultipleObjects(events.size(), events.data(), FALSE, INFINITE) == WAIT_OBJECT_0;
}

// Windows has no Ctrl+Z.
int Signals::suspensions() { return 0; }  // NOLINT(readability-convert-member-functions-to-static)

}  // namespace ply::platform
