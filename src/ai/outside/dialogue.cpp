#include "ai/outside/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace ply::outside {
namespace {

constexpr std::size_t kLongestLineKb = 64;
constexpr std::size_t kLargestAnswerMb = 32;
constexpr std::chrono::milliseconds kTimeToQuit{20};
constexpr std::chrono::milliseconds kTimeToDie{200};
constexpr std::size_t kLinesQuoted = 3;

/// The last lines, each in quotes. Of a long one it keeps the end, since a path often comes first.
template <class Lines>
std::string quote_last(std::string_view stream, const Lines& lines) {
  constexpr std::size_t kLongest = 97;
  std::vector<std::string> quoted;
  for (auto line = lines.end() - std::min(lines.size(), kLinesQuoted); line != lines.end();
       ++line) {
    const std::size_t cut = line->size() - std::min(line->size(), kLongest);
    quoted.push_back(in_quotes(fmt::format("{}{}", cut > 0 ? "..." : "", line->substr(cut))));
  }
  return quoted.empty() ? "" : fmt::format("; its last {} was {}", stream, join(quoted));
}

}  // namespace

void Dialogue::send(std::string_view line) {
  remarks_.clear();
  process_.write_line(line);
  on_sent(line);
}

void Dialogue::begin_request() {
  bytes_since_request_ = 0;
  since_heard_ = {};
}

void Dialogue::ask_to_quit(std::string_view line) {
  process_.write_line(line);
  process_.await_end(kTimeToQuit);
}

void Dialogue::await(const bool& pending, std::string_view request, const Patience& patience) {
  const Stopwatch waited;
  while (pending) {
    if (patience.abandon.stop_requested()) throw Abandoned{};
    if (waited.seconds() > patience.seconds) {
      fail(fmt::format("it did not answer '{}' within {} s", request, patience.seconds));
    }
    next_line();
  }
}

std::optional<std::string> Dialogue::next_line(std::chrono::milliseconds wait) {
  if (received_.find('\n') == std::string::npos) {
    if (received_.size() > kLongestLineKb << 10) {
      fail(fmt::format("it wrote a line of more than {} KB", kLongestLineKb));
    }
    ended_ = !process_.read(received_, wait);
    const auto how = ended_ ? process_.await_end(kTimeToDie) : std::nullopt;
    if (const std::string errors = process_.take_errors(); !errors.empty()) on_errors(errors);
    if (ended_) {
      note_remark(trim(received_));
      fail("it " + how.value_or("closed its output"));
    }
  }
  const auto end = received_.find('\n');
  if (end == std::string::npos) return std::nullopt;

  const std::string line(without_bom(std::string_view(received_).substr(0, end)));
  received_.erase(0, end + 1);
  // Even an empty line costs time, so each counts for a short one at least.
  bytes_since_request_ += std::max<std::size_t>(end, 32);
  if (bytes_since_request_ > kLargestAnswerMb << 20) {
    fail(fmt::format("it flooded one answer with more than {} MB", kLargestAnswerMb));
  }
  since_heard_ = {};
  note_remark(trim(line));
  on_heard(line);
  return std::string(trim(line));
}

std::string_view Dialogue::unfinished_line() const {
  return std::string_view(received_).substr(received_.rfind('\n') + 1);
}

void Dialogue::note_remark(std::string_view line) {
  if (line.empty() || is_routine(line)) return;
  if (remarks_.size() == kLinesQuoted) remarks_.erase(remarks_.begin());
  remarks_.emplace_back(line);
}

void Dialogue::fail(const std::string& message) const {
  throw EngineFailure(Reason::EngineFailure, message + last_words());
}

std::string Dialogue::last_words() const {
  return quote_last("output", remarks_) +
         quote_last("error output", split(process_.last_errors(), "\r\n"));
}

Watchdog::Watchdog(Dialogue& program, Requests requests, const Limits& limits,
                   const SearchControl& control, double patience_seconds)
    : program_(&program), requests_(requests), control_(&control), patience_(patience_seconds) {
  const auto due_ms = std::min(limits.timeout_ms, control.clock ? control.clock->own_ms : kNoLimit);
  if (due_ms != kNoLimit) overdue_at_ = static_cast<double>(due_ms) / 1000 + patience_ / 5;
}

void Watchdog::check(double now) {
  const bool abandoned = control_->abandon.stop_requested();
  const bool overdue = overdue_at_ && now > *overdue_at_;
  if (!stopped_at_ && (abandoned || overdue || control_->stop.stop_requested())) {
    program_->send(requests_.stop);
    stopped_at_ = now;
  }
  if (abandoned) throw Abandoned{};
  if (stopped_at_ && now > *stopped_at_ + patience_) give_up(requests_.stop);
  if (overdue_at_) return;

  // A search without a time limit may be silent, but must still answer a ping.
  const double silence = program_->silent_seconds();
  if (silence > patience_ && !pinged_) program_->send(requests_.ping);
  pinged_ = silence > patience_;
  if (silence > 2 * patience_) give_up(requests_.ping);
}

void Watchdog::give_up(std::string_view request) const {
  program_->fail(fmt::format("it hung, and did not answer '{}' within {} s", request, patience_));
}

}  // namespace ply::outside
