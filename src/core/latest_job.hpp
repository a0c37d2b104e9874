#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include "core/mailbox.hpp"
#include "core/wake.hpp"
#include "platform/semaphore.hpp"

namespace ply {

/// The thread behind a LatestJob. It starts with the first job, at a low priority, and shares no
/// lock with its owner, who could otherwise be left waiting behind it.
class LatestJobThread {
 public:
  ~LatestJobThread();

  /// Replaces a job that has not begun. `job` must not throw.
  void run(std::function<void()> job);

 private:
  void work(const std::stop_token& closing);

  Mailbox<std::function<void()>> next_;
  platform::Semaphore wakes_{0};
  std::jthread thread_;  // last, so that it is joined before the rest is destroyed
};

/// Background work of which only the newest request matters, such as a search. Its owner polls for
/// results, and waits only in the destructor. Work that must all be done goes on a JobQueue.
template <class Result>
class LatestJob {
 public:
  using Post = std::function<void(Result)>;
  /// Posts ever newer results, and returns soon after a stop is requested. It may throw.
  using Job = std::function<void(const std::stop_token&, const Post&)>;

  ~LatestJob() { stop(); }

  /// Cancels any earlier job.
  void start(Job job) {
    cancel();
    busy_ = true;
    stop_ = {};
    thread_.run([this, id = id_, job = std::move(job), token = stop_.get_token()] {
      std::exception_ptr error;
      try {
        job(token, [&](Result result) { send(results_, id, std::move(result)); });
      } catch (...) {
        error = std::current_exception();
      }
      send(ends_, id, std::move(error));
    });
  }

  /// Asks the job to finish now, and keeps its results. If it has not begun, it runs stopped.
  void stop() { stop_.request_stop(); }

  /// Stops the job, and drops whatever it still posts.
  void cancel() {
    stop();
    ++id_;
    busy_ = false;
    error_ = nullptr;
  }

  /// The newest result, once.
  std::optional<Result> poll() {
    // The end is taken first, so that the last result is never left behind it.
    if (auto end = take(ends_)) {
      busy_ = false;
      error_ = std::move(*end);
    }
    return take(results_);
  }

  /// From start() until poll() has seen the job end.
  bool busy() const { return busy_; }
  /// What the job threw, as of the latest poll(). Null if nothing.
  const std::exception_ptr& error() const { return error_; }
  /// The message of error(). Empty if there is none.
  std::string failure() const {
    try {
      if (error_) std::rethrow_exception(error_);
    } catch (const std::exception& thrown) {
      return thrown.what();
    }
    return {};
  }

 private:
  /// Each message names its job, since two jobs may be about the same thing: undo then redo asks
  /// for the same position again.
  template <class T>
  using Channel = Mailbox<std::pair<std::uint64_t, T>>;

  template <class T>
  static void send(Channel<T>& channel, std::uint64_t id, T content) {
    channel.put({id, std::move(content)});
    wake_main_loop();
  }

  template <class T>
  std::optional<T> take(Channel<T>& channel) {
    const auto message = channel.take();
    if (!message || message->first != id_) return std::nullopt;
    return std::move(message->second);
  }

  std::uint64_t id_ = 0;
  bool busy_ = false;
  std::exception_ptr error_;
  std::stop_source stop_;
  Channel<Result> results_;
  Channel<std::exception_ptr> ends_;
  LatestJobThread thread_;  // last, so that its job ends before the rest is destroyed
};

}  // namespace ply
