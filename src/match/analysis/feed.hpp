#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "match/worker.hpp"

namespace ply::analysis {

/// The latest of the results that a background job sends as it goes. Its thread starts with the
/// first job.
template <class Result>
class Feed {
 public:
  using Send = std::function<void(const Result&)>;
  using Job = std::function<Result(const std::stop_token&, const Send&)>;

  /// `wake` is called on the thread whenever there is something to collect.
  explicit Feed(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// `first` stands until the job sends something better.
  void start(Result first, Job job) {
    stop();
    latest_ = std::move(first);
    if (!worker_) worker_ = std::make_unique<Worker>();
    worker_->start([this, id = id_, job = std::move(job)](const std::stop_token& stop) {
      const auto post = [&](Letter letter) {
        mailbox_.put(std::move(letter));
        if (wake_) wake_();
      };
      try {
        post({id, job(stop, [&](const Result& result) { post({id, result}); })});
      } catch (const std::exception& error) {
        post({id, std::nullopt, error.what()});
      }
    });
  }

  /// Nothing more of the job will arrive.
  void stop() {
    ++id_;
    latest_.reset();
    failure_.clear();
    if (worker_) worker_->stop();
  }

  /// Returns whether there was news.
  bool collect() {
    const auto letter = mailbox_.take();
    if (!letter || letter->id != id_) return false;
    if (letter->result) latest_ = std::move(letter->result);
    failure_ = std::move(letter->failure);
    return true;
  }

  /// Null without a job.
  const Result* latest() const { return latest_ ? &*latest_ : nullptr; }
  /// Why the job gave up, if it did.
  const std::string& failure() const { return failure_; }

 private:
  struct Letter {
    std::uint64_t id = 0;
    std::optional<Result> result;
    std::string failure;
  };

  std::function<void()> wake_;
  std::uint64_t id_ = 0;
  std::optional<Result> latest_;
  std::string failure_;
  Mailbox<Letter> mailbox_;
  std::unique_ptr<Worker> worker_;  // last, so that it is joined before the rest is destroyed
};

}  // namespace ply::analysis
