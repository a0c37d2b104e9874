#include "analysis/searches/repeat.hpp"

#include <algorithm>

#include "ai/limits.hpp"

namespace ply::analysis {
namespace {

constexpr std::int64_t kLongestRepeatMs = 10'000;

bool ended_by_itself(const Settings& settings, const SearchReport& report) {
  const auto reached = [&](std::string_view key, std::int64_t value) {
    return settings.has(key) && value >= settings.integer(key);
  };
  constexpr std::uint64_t kFewNodes = 10'000;
  return reached("depth", report.depth) ||
         reached("nodes", static_cast<std::int64_t>(report.counts.nodes)) ||
         report.counts.nodes < kFewNodes;
}

}  // namespace

bool Repeat::matches(const Decision& decision) const {
  return decision.report.counts == original.counts && decision.report.line == original.line;
}

bool can_repeat(const GameSession& session, Side side) {
  const Seat& seat = session.seat(side);
  return seat.search && seat.search->report.depth > 0 && is_recordable(seat.player);
}

Repeat repeat_of(const GameSession& session, Side side) {
  const Seat& seat = session.seat(side);
  const auto& [position, report] = seat.search.value();
  const GameCursor& cursor = session.cursor();
  const auto shown_ply = static_cast<std::size_t>(position.ply() - cursor.position_at(0).ply());
  Repeat repeat{seat.player.resolved(), {position, session.seed_at(shown_ply)}, {}, report};

  Settings& settings = repeat.spec.settings;
  if (ended_by_itself(settings, report)) {
    for (std::size_t ply = shown_ply % 2; ply < std::min(shown_ply, cursor.moves().size());
         ply += 2) {
      repeat.earlier.push_back({cursor.position_at(ply), session.seed_at(ply)});
    }
    settings.set("timeout_ms", std::min(settings.integer("timeout_ms"), kLongestRepeatMs));
    return repeat;
  }
  settings.set("timeout_ms", kLongestRepeatMs);
  if (settings.has("depth")) settings.set("depth", std::int64_t{report.depth});
  if (is_sampling(repeat.spec)) {
    settings.set("nodes", static_cast<std::int64_t>(report.counts.nodes));
  }
  return repeat;
}

RecordedSearch record_repeat(const Repeat& repeat, const std::stop_token& stop) {
  constexpr double kMostSecondsTrying = 1;
  const auto after_last = [&](std::size_t turns) {
    return record_search(repeat.spec, repeat.turn.position, repeat.turn.seed, stop,
                         Recorder::kMostNodes, std::span(repeat.earlier).last(turns));
  };
  RecordedSearch search = after_last(repeat.earlier.size());
  const Stopwatch stopwatch;
  for (std::size_t turns = 0; turns < repeat.earlier.size(); ++turns) {
    if (repeat.matches(search.decision) || stopwatch.seconds() > kMostSecondsTrying) break;
    search = after_last(turns);
  }
  return search;
}

}  // namespace ply::analysis
