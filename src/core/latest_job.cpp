#include "core/latest_job.hpp"

#include "platform/resources.hpp"

namespace ply {

LatestJobThread::~LatestJobThread() {
  thread_.request_stop();
  wake();
}

void LatestJobThread::run(std::function<void()> job) {
  next_.put(std::move(job));
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
  }
  wake();
}

void LatestJobThread::wake() {
  ++wakes_;
  wakes_.notify_one();
}

void LatestJobThread::work(const std::stop_token& closing) {
  platform::lower_thread_priority();
  while (true) {
    const std::uint32_t seen = wakes_;
    if (closing.stop_requested()) return;
    if (const auto job = next_.take()) (*job)();
    wakes_.wait(seen);
  }
}

}  // namespace ply
