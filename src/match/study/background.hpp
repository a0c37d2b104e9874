#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "match/worker.hpp"

namespace ply::study {

/// A job off the frame's thread that posts ever newer results. The frame polls and never waits.
template <class Result>
class Background {
 public:
  using Post = std::function<void(Result)>;
  using Job = std::function<void(const std::stop_token&, const Post&)>;

  /// Replaces the job under way, and drops whatever that still posts.
  void start(Job job) {
    busy_ = true;
    failure_.clear();
    worker_.start([this, id = ++id_, job = std::move(job)](const std::stop_token& stop) {
      std::string failure;
      try {
        job(stop, [&](Result result) { results_.put({id, std::move(result)}); });
      } catch (const std::exception& error) {
        failure = error.what();
      }
      endings_.put({id, std::move(failure)});
    });
  }

  void cancel() {
    worker_.stop();
    ++id_;
    busy_ = false;
  }

  /// The newest result, once.
  std::optional<Result> poll() {
    // The ending is taken first, so that the last result is never left behind it.
    if (const auto ending = endings_.take(); ending && ending->first == id_) {
      busy_ = false;
      failure_ = std::move(ending->second);
    }
    const auto result = results_.take();
    if (!result || result->first != id_) return std::nullopt;
    return std::move(result->second);
  }

  /// Both as of the latest poll.
  bool busy() const { return busy_; }
  const std::string& failure() const { return failure_; }

 private:
  std::uint64_t id_ = 0;
  bool busy_ = false;
  std::string failure_;
  Mailbox<std::pair<std::uint64_t, Result>> results_;
  Mailbox<std::pair<std::uint64_t, std::string>> endings_;
  Worker worker_;  // last, so that its job ends before the mailboxes do
};

}  // namespace ply::study
