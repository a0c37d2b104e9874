#include "analysis/valuer.hpp"

#include <algorithm>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/analysis_config.hpp"
#include "analysis/marks.hpp"

namespace ply::analysis {

Valuer::Valuer(const GameModule& game, PlayerInstance& instance, const PlayerSpec& player,
               std::uint64_t seed, std::stop_token stop)
    : game_(&game),
      instance_(&instance),
      player_(player.resolved()),
      control_{.seed = seed, .stop = std::move(stop)} {
  require_scores(player);
}

bool Valuer::has_efforts() const {
  return player_.settings.has("nodes") && player_.settings.integer("nodes") != kNoLimit;
}

PlayerSpec Valuer::player_at(Effort effort) const {
  PlayerSpec player = player_;
  if (!has_efforts() || effort == Effort::Usual) return player;
  const std::int64_t nodes = player.settings.integer("nodes");
  constexpr std::int64_t kMostDoubled = 100'000'000;
  const std::int64_t deep = nodes < kMostDoubled ? 2 * nodes : nodes;
  // With too few nodes a search has no score at all.
  constexpr std::int64_t kFewest = 2000;
  const std::int64_t quick = std::max(nodes / 4, std::min(nodes, kFewest));
  player.settings.set("nodes", effort == Effort::Deep ? deep : quick);
  return player;
}

double Valuer::spent() const {
  if (!has_efforts()) return 0;
  return static_cast<double>(nodes_) / static_cast<double>(player_.settings.integer("nodes"));
}

Decision Valuer::decide(const Position& position, const PlayerSpec& player) {
  Decision decision = instance_->decide(position, player, control_);
  nodes_ += decision.report.counts.nodes;
  return decision;
}

PositionValue Valuer::ask(const Position& position, const PlayerSpec& player) {
  Decision decision = decide(position, player);
  if (decision.report.line.empty()) decision.report.line = {decision.move};
  return {decision.report.score, std::move(decision.report.line)};
}

PositionValue Valuer::value(const Position& position, Effort effort) {
  return ask(position, player_at(effort));
}

std::optional<PositionValue> Valuer::clear_best(const Position& position, double least_loss,
                                                Effort effort) {
  PlayerSpec player = player_at(effort);
  if (player.settings.has(kLinesKey)) {
    player.settings.set(kLinesKey, std::int64_t{2});
    const auto lines = decide(position, player).report.variations;
    if (lines.size() < 2 || chances_lost(*game_, lines[0].score, lines[1].score) < least_loss) {
      return std::nullopt;
    }
    return PositionValue{lines[0].score, lines[0].line};
  }

  // Where the other moves take long to value, it is left open.
  constexpr std::int64_t kMostMilliseconds = 500;
  if (player.settings.has("timeout_ms")) {
    player.settings.set("timeout_ms",
                        std::min(player.settings.integer("timeout_ms"), kMostMilliseconds));
  }
  PositionValue best = ask(position, player);
  const std::vector<Move> moves = position.legal_moves();
  if (!best.score || moves.size() < 2) return std::nullopt;
  for (const Move move : moves) {
    if (move == best.line.front()) continue;
    const Position next = position.after(move);
    const auto outcome = next.outcome();
    const auto score = outcome ? Score::of(*outcome, next.side_to_move()) : ask(next, player).score;
    if (!score || score->proven() != best.score->proven() ||
        chances_lost(*game_, *best.score, score->backed_up()) < least_loss) {
      return std::nullopt;
    }
  }
  return best;
}

bool Valuer::is_obvious(const Position& position, Move move) {
  const AnalysisConfig& config = *game_->analysis_config;
  if (config.recaptures != nullptr && config.recaptures(position, move)) return true;
  return glancer_.decide(position, game_->parse_player(config.glance), control_).move == move;
}

}  // namespace ply::analysis
