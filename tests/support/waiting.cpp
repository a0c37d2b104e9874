#include "support/waiting.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "core/wake.hpp"

namespace ply::test {
namespace {

std::mutex news_mutex;
std::condition_variable news_arrived;
bool has_news = false;

void note_news() {
  const std::scoped_lock lock(news_mutex);
  has_news = true;
  news_arrived.notify_all();
}

}  // namespace

void await_news() {
  set_wake_function(note_news);
  std::unique_lock lock(news_mutex);
  news_arrived.wait_for(lock, std::chrono::microseconds(200), [] { return has_news; });
  has_news = false;
}

void run_until(const std::function<void()>& frame, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) FAIL("what was awaited never happened");
    frame();
    await_news();
  }
}

}  // namespace ply::test
