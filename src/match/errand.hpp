#pragma once

#include <chrono>
#include <future>
#include <utility>

namespace ply {

/// A short job on a thread of its own, such as reading a file, for a frame that polls and never
/// waits. Unlike a Worker's, it cannot be stopped or replaced, and the destructor sees it through.
template <class Result>
class Errand {
 public:
  /// From `start` until `take`.
  bool under_way() const { return result_.valid(); }
  bool finished() const {
    return under_way() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  /// None may be under way.
  template <class Job>
  void start(Job job) {
    result_ = std::async(std::launch::async, std::move(job));
  }
  /// Waits unless it has finished. Throws what the job threw.
  Result take() { return result_.get(); }

 private:
  std::future<Result> result_;
};

}  // namespace ply
