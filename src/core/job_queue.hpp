#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <type_traits>
#include <utility>

namespace ply {

/// Background work that must all be done, in order, such as writing files. Its thread starts with
/// the first job. Any thread may add one, and the destructor waits for them all.
class JobQueue {
 public:
  /// The future has the job's result or exception. Dropping it neither waits nor cancels.
  template <class Job>
  std::future<std::invoke_result_t<Job>> add(Job job) {
    auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
    auto result = task->get_future();
    push([task = std::move(task)] { (*task)(); });
    return result;
  }

  /// Waits for the jobs added so far.
  void wait();

 private:
  void push(std::function<void()> job);
  void work(const std::stop_token& closing);

  std::mutex mutex_;  // never held during a job
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_;  // last, so that it is joined before the rest is destroyed
};

/// Whether get() would return at once. False for a future that is empty.
template <class Result>
bool is_ready(const std::future<Result>& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace ply
