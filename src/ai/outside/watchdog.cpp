#include "ai/outside/watchdog.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ply::outside {

Watchdog::Watchdog(Dialogue& program, Requests requests, const Limits& limits,
                   const SearchControl& control, double patience_seconds)
    : program_(&program), requests_(requests), control_(&control), patience_(patience_seconds) {
  const auto due_ms = std::min(limits.timeout_ms, control.clock ? control.clock->own_ms : kNoLimit);
  if (due_ms != kNoLimit) overdue_at_ = static_cast<double>(due_ms) / 1000 + patience_ / 5;
}

void Watchdog::check(double now) {
  const bool abandoned = control_->abandon.stop_requested();
  const bool overdue = overdue_at_ && now > *overdue_at_;
  if (!stopped_at_ && (abandoned || overdue || control_->stop.stop_requested())) {
    program_->send(requests_.stop);
    stopped_at_ = now;
  }
  if (abandoned) throw Abandoned{};
  if (stopped_at_ && now > *stopped_at_ + patience_) give_up(requests_.stop);
  if (overdue_at_) return;

  // A search without a time limit may be silent, but must still answer a ping.
  const double silence = program_->silent_seconds();
  if (silence > patience_ && !pinged_) program_->send(requests_.ping);
  pinged_ = silence > patience_;
  if (silence > 2 * patience_) give_up(requests_.ping);
}

void Watchdog::give_up(std::string_view request) const {
  throw EngineFailure(
      Reason::EngineFailure,
      fmt::format("it hung, and did not answer '{}' within {} s", request, patience_));
}

}  // namespace ply::outside
