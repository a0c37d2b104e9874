#include "core/job_queue.hpp"

#include "core/wake.hpp"

namespace ply {

void JobQueue::wait() {
  add([] {}).wait();
}

void JobQueue::push(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
  }
  changed_.notify_one();
}

void JobQueue::work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [this] { return !jobs_.empty(); })) {
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    std::exchange(job, nullptr)();  // what it holds is freed here, and not under the lock
    wake_main_loop();
    lock.lock();
  }
}

}  // namespace ply
