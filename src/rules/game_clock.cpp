#include "rules/game_clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

constexpr double kLongestClockSeconds = 24 * 60 * 60;

double in_seconds(std::int64_t ms) { return static_cast<double>(ms) / 1000; }

std::optional<std::int64_t> parse_duration_ms(std::string_view text) {
  const auto colon = text.find(':');
  const bool has_minutes = colon != std::string_view::npos;
  const auto minutes = parse_number<unsigned>(has_minutes ? trim(text.substr(0, colon)) : "0");
  const auto seconds = parse_number<double>(trim(has_minutes ? text.substr(colon + 1) : text));
  if (!minutes || !seconds || *seconds < 0) return std::nullopt;
  const double total = 60.0 * *minutes + *seconds;
  if (std::isnan(total) || total > kLongestClockSeconds) return std::nullopt;
  return std::llround(total * 1000);
}

}  // namespace

TimeControl TimeControl::parse(std::string_view text) {
  const auto slash = text.find('/');
  const bool repeats = slash != std::string_view::npos;
  const std::string_view times = repeats ? text.substr(slash + 1) : text;
  const auto plus = times.find('+');
  const auto base = parse_duration_ms(times.substr(0, plus));
  const auto increment =
      parse_duration_ms(plus == std::string_view::npos ? "0" : times.substr(plus + 1));
  const auto moves = repeats ? parse_number<int>(trim(text.substr(0, slash))) : std::nullopt;
  if (!base || *base == 0 || !increment || (repeats && moves.value_or(0) < 1)) {
    throw InputError(
        fmt::format("{} is not a time control; write [MOVES/]SECONDS[+INCREMENT] with 0.001 s to "
                    "24 hours, such as 2+0.02, 5:00+3 or 40/60",
                    in_quotes(text)));
  }
  return {*base, *increment, moves};
}

std::string TimeControl::text() const {
  return (moves ? fmt::format("{}/", *moves) : "") + fmt::format("{:.10g}", in_seconds(base_ms)) +
         (increment_ms > 0 ? fmt::format("+{:.10g}", in_seconds(increment_ms)) : "");
}

GameClock::GameClock(const TimeControl& control) : control_(control) {
  seconds_.items.fill(in_seconds(control.base_ms));
}

TimeLeft GameClock::time_left(Side mover) const {
  TimeLeft left{.own_ms = std::llround(seconds_[mover] * 1000),
                .opponent_ms = std::llround(seconds_[opponent(mover)] * 1000),
                .increment_ms = control_.increment_ms};
  if (const auto period = control_.moves) left.moves_to_go = *period - moves_[mover] % *period;
  return left;
}

void GameClock::spend(Side side, double seconds) {
  seconds_[side] = std::max(0.0, seconds_[side] - seconds);
}

void GameClock::press(Side mover) {
  const int moves = ++moves_[mover];
  const bool refilled = control_.moves && moves % *control_.moves == 0;
  seconds_[mover] += in_seconds(control_.increment_ms + (refilled ? control_.base_ms : 0));
}

}  // namespace ply
