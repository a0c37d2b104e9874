#include <doctest/doctest.h>

#include <future>
#include <stdexcept>
#include <vector>

#include "core/job_queue.hpp"
#include "core/latest_job.hpp"
#include "core/notices.hpp"
#include "support/waiting.hpp"

namespace ply {
namespace {

/// Everything that poll() gives until the job has ended.
std::vector<int> results_of(LatestJob<int>& job) {
  std::vector<int> results;
  const auto poll = [&] {
    if (const auto result = job.poll()) results.push_back(*result);
  };
  test::run_until(poll, [&] { return !job.busy(); });
  return results;
}

TEST_CASE("a newer job stops the one under way, drops its result, and replaces one that waits") {
  std::promise<void> begun;
  std::promise<void> released;
  bool was_stopped = false;
  bool skipped_ran = false;
  LatestJob<int> job;
  job.start([&](const std::stop_token& stop, const auto& post) {
    begun.set_value();
    released.get_future().wait();
    was_stopped = stop.stop_requested();
    post(1);
  });
  begun.get_future().wait();
  job.start([&](const std::stop_token&, const auto&) { skipped_ran = true; });
  job.start([](const std::stop_token&, const auto& post) { post(3); });
  released.set_value();

  CHECK(results_of(job) == std::vector{3});
  CHECK(was_stopped);
  CHECK_FALSE(skipped_ran);
}

TEST_CASE("a stopped job's last result arrives, and so does what it threw") {
  LatestJob<int> job;
  job.start([](const std::stop_token& stop, const auto& post) {
    std::promise<void> stopped;
    const std::stop_callback on_stop(stop, [&] { stopped.set_value(); });
    stopped.get_future().wait();
    post(7);
    throw std::runtime_error("out of luck");
  });
  job.stop();
  CHECK(results_of(job) == std::vector{7});
  CHECK(job.failure() == "out of luck");
  job.cancel();
  CHECK(job.failure().empty());
}

TEST_CASE("a queue does every job in order, also past a failure and while it closes") {
  std::vector<int> done;
  std::future<void> failed;
  {
    JobQueue queue;
    queue.add([&] { done.push_back(1); });
    failed = queue.add([] { throw std::runtime_error("full"); });
    queue.add([&] { done.push_back(2); });
  }
  CHECK(done == std::vector{1, 2});
  REQUIRE(is_ready(failed));
  CHECK_THROWS_WITH(failed.get(), "full");
}

TEST_CASE("a queued notice waits for a clear screen, and a posted one does not") {
  Notices notices;
  notices.queue("later");
  notices.queue("later");
  notices.post("");
  notices.post("now");
  CHECK(notices.take(false) == "now");
  CHECK_FALSE(notices.take(false));
  CHECK(notices.take(true) == "later");
  CHECK_FALSE(notices.take(true));
}

}  // namespace
}  // namespace ply
