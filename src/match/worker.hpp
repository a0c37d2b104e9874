#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <thread>

#include "match/mailbox.hpp"

namespace ply {

/// A long-lived, low-priority thread that does one job at a time, always the newest.
/// Only the destructor waits for it.
class Worker {
 public:
  /// Must not throw, and must return soon after a stop is requested.
  using Job = std::function<void(const std::stop_token&)>;

  Worker();
  ~Worker();

  /// Stops the job under way, and replaces one that has not begun.
  void start(Job job);
  /// Asks the newest job to stop. If it has not begun, it still runs, already stopped.
  void stop() { stop_.request_stop(); }

 private:
  void run(const std::stop_token& closing);
  void ring();

  Mailbox<std::function<void()>> next_;
  std::atomic<std::uint32_t> bell_ = 0;
  std::stop_source stop_;
  std::jthread thread_;  // last, so that it is joined before the rest is destroyed
};

}  // namespace ply
