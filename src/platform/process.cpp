#include "platform/process.hpp"

#include <algorithm>

#include "platform/files.hpp"

namespace ply::platform {

Process::Process(const std::string& path, const std::vector<std::string>& arguments,
                 const std::string& folder)
    : child_(start_child(full_path(path).string(), arguments, folder)) {}

void Process::write_line(std::string_view line) {
  unsent_.append(line).push_back('\n');
  flush();
}

void Process::flush() {
  if (!unsent_.empty()) unsent_.erase(0, child_->write(unsent_));
}

void Process::keep_errors(const std::string& text) {
  constexpr std::size_t kMostUntaken = 1 << 18;
  const auto add_to = [&text](std::string& kept, std::size_t most) {
    kept += text;
    kept.erase(0, kept.size() - std::min(kept.size(), most));
  };
  add_to(last_errors_, kErrorBytesKept);
  add_to(untaken_errors_, kMostUntaken);
}

bool Process::read(std::string& text, std::chrono::milliseconds wait) {
  flush();
  std::string errors;
  const bool open = child_->read(text, errors, wait);
  if (!errors.empty()) keep_errors(errors);
  return open;
}

bool Process::bare_round_trip(std::string_view line) {
  if (child_->write(line) < line.size()) return false;
  for (std::string answer; !answer.ends_with('\n');) {
    if (!child_->read_blocking(answer)) return false;
  }
  return true;
}

std::optional<std::string> Process::await_end(std::chrono::milliseconds wait) {
  const auto deadline = std::chrono::steady_clock::now() + wait;
  while (true) {
    auto ending = child_->ending();
    const bool last = ending || std::chrono::steady_clock::now() >= deadline;
    std::string errors;
    child_->read_errors(errors, std::chrono::milliseconds(last ? 0 : 1));
    keep_errors(errors);
    if (last) return ending;
  }
}

}  // namespace ply::platform
