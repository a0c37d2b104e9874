#include "core/latest_job.hpp"

#include "platform/resources.hpp"

namespace ply {

LatestJobThread::~LatestJobThread() {
  thread_.request_stop();
  wakes_.release();
}

void LatestJobThread::run(std::function<void()> job) {
  next_.put(std::move(job));
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
  }
  wakes_.release();
}

void LatestJobThread::work(const std::stop_token& closing) {
  platform::lower_thread_priority();
  while (true) {
    wakes_.acquire();
    if (closing.stop_requested()) return;
    if (const auto job = next_.take()) (*job)();
  }
}

}  // namespace ply
