#include "analysis/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "ai/limits.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

int certainty_of(const std::optional<Score>& score) {
  if (!score) return 0;
  if (!score->proven()) return 1;
  const bool exact = score->value || (score->margin > 0 && !score->margin_may_grow);
  return exact ? 3 : 2;
}

/// Has one player value every move of a position.
class MoveValuer {
 public:
  MoveValuer(Analysis& analysis, PlayerInstance& instance, const PlayerSpec& player,
             const AnalysisControl& control, bool last)
      : analysis_(analysis), instance_(instance), player_(player), control_(control), last_(last) {}

  void run() {
    instance_.prepare(player_, control_.stop);
    const Stopwatch stopwatch;
    std::vector<Move> waiting;
    waiting.reserve(analysis_.moves.size());
    for (const MoveValue& value : analysis_.moves) waiting.push_back(value.move());
    if (player_.settings.has(kLinesKey)) {
      value_together();
      std::erase_if(waiting, [&](Move move) { return analysis_.find(move)->score.has_value(); });
    }
    for (std::size_t done = 0; done < waiting.size() && !control_.stop.stop_requested(); ++done) {
      value_alone(waiting[done], share(waiting.size(), done, stopwatch.seconds()));
    }
  }

 private:
  void value_together() {
    constexpr std::int64_t kMostLines = 256;
    PlayerSpec player = player_;
    player.settings.set(kLinesKey, kMostLines);
    const auto take = [&](const SearchReport& report) {
      analysis_.depth = report.depth;
      // Backwards, so that of equal moves the search's own choice ends up first.
      for (std::size_t i = report.variations.size(); i-- > 0;) {
        note({report.variations[i].score, report.variations[i].line}, true);
      }
      publish();
    };
    take(search(analysis_.position, player, take));
  }

  void value_alone(Move move, const PlayerSpec& player) {
    const Position next = analysis_.position.after(move);
    const auto take = [&](const SearchReport& report) {
      if (!report.score) return;
      MoveValue value{report.score->backed_up(), {move}};
      // An earlier, quicker player may know a value from a book, and only guess at the replies.
      if (last_) value.line.insert(value.line.end(), report.line.begin(), report.line.end());
      note(std::move(value), false);
      publish();
    };
    if (const auto outcome = next.outcome()) {
      take({{.score = Score::of(*outcome, next.side_to_move())}});
    } else {
      take(search(next, player, take));
    }
  }

  SearchReport search(const Position& position, const PlayerSpec& player,
                      std::function<void(const SearchReport&)> take) {
    const SearchControl control{
        .seed = control_.seed, .stop = control_.stop, .on_progress = std::move(take)};
    return instance_.decide(position, player, control).report;
  }

  /// The player's limits for one of `count` moves. Time that a move leaves over passes on.
  PlayerSpec share(std::size_t count, std::size_t done, double seconds_used) const {
    PlayerSpec player = player_;
    const auto lower = [&](std::string_view key, auto to) {
      if (!player.settings.has(key) || player.settings.integer(key) == kNoLimit) return;
      player.settings.set(key, std::max<std::int64_t>(1, to(player.settings.integer(key))));
    };
    lower("depth", [](std::int64_t depth) { return depth - 1; });
    lower("nodes", [&](std::int64_t nodes) { return nodes / static_cast<std::int64_t>(count); });
    lower("timeout_ms", [&](std::int64_t ms) {
      return (ms - static_cast<std::int64_t>(seconds_used * 1000)) /
             static_cast<std::int64_t>(count - done);
    });
    return player;
  }

  /// A proof is never given up for an estimate, unless the same search withdraws it.
  void note(MoveValue value, bool ranked) {
    auto& moves = analysis_.moves;
    const auto old = std::ranges::find(moves, value.move(), &MoveValue::move);
    if (!ranked && certainty_of(value.score) < certainty_of(old->score)) return;
    const Position next = analysis_.position.after(value.move());
    if (const auto outcome = next.outcome()) {
      value = {Score::of(*outcome, next.side_to_move()).backed_up(), {value.move()}};
    }
    *old = std::move(value);
    if (ranked) std::rotate(moves.begin(), old, old + 1);
  }

  void publish() {
    const auto rank = [](const MoveValue& value) {
      return value.score ? rank_of(*value.score) : std::numeric_limits<int>::min();
    };
    // An insertion sort: the list is nearly in order, and equal moves must keep theirs.
    auto& moves = analysis_.moves;
    for (auto next = moves.begin(); next != moves.end(); ++next) {
      const auto place =
          std::ranges::upper_bound(moves.begin(), next, rank(*next), std::greater{}, rank);
      std::rotate(place, next, next + 1);
    }
    if (control_.on_progress) control_.on_progress(analysis_);
  }

  Analysis& analysis_;
  PlayerInstance& instance_;
  const PlayerSpec& player_;
  const AnalysisControl& control_;
  bool last_;
};

}  // namespace

Analysis::Analysis(Position of) : position(std::move(of)) {
  for (const Move move : position.legal_moves()) moves.push_back({std::nullopt, {move}});
}

const MoveValue* Analysis::find(Move move) const {
  const auto found = std::ranges::find(moves, move, &MoveValue::move);
  return found == moves.end() ? nullptr : &*found;
}

bool Analysis::is_best(const MoveValue& value) const {
  return value.score && value.score == moves.front().score;
}

int rank_of(const Score& score) {
  constexpr int kDecided = 1'000'000;
  constexpr int kFarOff = 10'000;
  if (score.kind == Score::Kind::Win)
    return kDecided + score.margin - score.value.value_or(kFarOff);
  if (score.kind == Score::Kind::Loss) return -rank_of(-score);
  return score.value.value_or(0);
}

void require_scores(const PlayerSpec& player) {
  const Settings settings = player.resolved().settings;
  if (settings.has("depth") || settings.has("nodes") || settings.has("timeout_ms")) return;
  throw InputError(fmt::format("{} does not search, so it gives no scores; name a search, like pvs",
                               in_quotes(player.text())));
}

Analyst::Analyst(std::vector<PlayerSpec> players)
    : players_(std::move(players)), instances_(players_.size()) {
  for (PlayerSpec& player : players_) {
    require_scores(player);
    player = player.resolved();
  }
}

Analysis Analyst::analyse(const Position& position, const AnalysisControl& control) {
  Analysis analysis(position);
  for (std::size_t i = 0; i < players_.size() && !analysis.moves.empty(); ++i) {
    if (control.stop.stop_requested()) return analysis;
    MoveValuer(analysis, instances_[i], players_[i], control, i + 1 == players_.size()).run();
  }
  analysis.finished = !control.stop.stop_requested();
  return analysis;
}

}  // namespace ply::analysis
