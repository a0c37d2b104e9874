#include "ai/outside/console.hpp"

#include <fmt/format.h>

#include <mutex>
#include <utility>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"

namespace ply::outside {
namespace {

constexpr std::size_t kLongestConsoleLine = 1000;

struct Audience {
  std::mutex mutex;
  std::vector<const ConsoleListener::Hear*> listeners;
};

Audience& audience() {
  static Audience everyone;
  return everyone;
}

std::string fit_to_show(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(kWhiteSpace) + 1);
  std::string shown;
  for (const char& letter : line.substr(0, kLongestConsoleLine)) {
    shown += letter == '\t' ? std::string_view("    ") : std::string_view(&letter, 1);
  }
  return printable(shown) + (line.size() > kLongestConsoleLine ? "..." : "");
}

}  // namespace

ConsoleListener::ConsoleListener(Hear hear) : hear_(std::move(hear)) {
  const std::scoped_lock lock(audience().mutex);
  audience().listeners.push_back(&hear_);
}

ConsoleListener::~ConsoleListener() {
  const std::scoped_lock lock(audience().mutex);
  std::erase(audience().listeners, &hear_);
}

void ConsoleWriter::print(std::string_view line) {
  if (++lines_ <= kLinesAtEachEnd) {
    tell(ConsoleLine::Kind::Printed, line);
    return;
  }
  if (held_back_.size() == kLinesAtEachEnd) held_back_.pop_front();
  held_back_.emplace_back(line.substr(0, kLongestConsoleLine + 1));
}

void ConsoleWriter::print_stream(std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = text.find('\n');
    if (unfinished_.size() <= kLongestConsoleLine) unfinished_ += text.substr(0, end);
    if (end == std::string_view::npos) return;
    print(std::exchange(unfinished_, {}));
    text.remove_prefix(end + 1);
  }
}

void ConsoleWriter::flush() {
  if (!unfinished_.empty()) print(std::exchange(unfinished_, {}));
  if (lines_ > 2 * kLinesAtEachEnd) {
    tell(ConsoleLine::Kind::Printed,
         fmt::format("[{} left out]", count_of(lines_ - 2 * kLinesAtEachEnd, "line")));
  }
  for (const std::string& line : held_back_) tell(ConsoleLine::Kind::Printed, line);
  held_back_.clear();
  lines_ = 0;
}

void ConsoleWriter::tell(ConsoleLine::Kind kind, std::string_view text) const {
  const ConsoleLine line{kind, fit_to_show(text)};
  const std::scoped_lock lock(audience().mutex);
  for (const ConsoleListener::Hear* hear : audience().listeners) (*hear)(program_, line);
}

}  // namespace ply::outside
