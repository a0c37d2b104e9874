#include "core/notices.hpp"

#include <algorithm>
#include <cstdio>

#include "core/wake.hpp"

namespace ply {

void Notices::warn(const std::string& text) {
  if (!text.empty()) std::fprintf(stderr, "plyground: %s\n", text.c_str());
  queue(text);
}

std::optional<std::string> Notices::take(bool screen_clear) {
  const std::scoped_lock lock(mutex_);
  std::deque<std::string>& waiting = posts_.empty() && screen_clear ? queued_ : posts_;
  if (waiting.empty()) return std::nullopt;
  std::string oldest = std::move(waiting.front());
  waiting.pop_front();
  return oldest;
}

void Notices::send(std::deque<std::string>& waiting, const std::string& text) {
  {
    const std::scoped_lock lock(mutex_);
    if (text.empty() || std::ranges::count(waiting, text) > 0) return;
    waiting.push_back(text);
  }
  wake_main_loop();
}

}  // namespace ply
