#include "analysis/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/explanation.hpp"

namespace ply::analysis {
namespace {

/// A position's score and the best play from it, which is empty at the end of the game.
using PositionValue = MoveValue;

std::optional<MoveReview> review_move(const GameModule& game, const Position& position, Move move,
                                      const PositionValue& before, const PositionValue& after) {
  if (!before.score || !after.score) return std::nullopt;
  MoveReview review{position.side_to_move(), {after.score->backed_up(), {move}}, before};
  review.played.line.insert(review.played.line.end(), after.line.begin(), after.line.end());
  if (move == before.move() || rank_of(*review.played.score) >= rank_of(*before.score)) {
    review.best = review.played;
  }
  review.mark = mark_for(*review.best.score, *review.played.score, game.score_scale);
  review.explanation = explain(game, position, review.played);
  if (review.mark != Mark::Best) review.better = explain(game, position, review.best);
  return review;
}

/// The side that stands lost, or clearly worse, at the end.
std::optional<Side> loser_of(const MoveReview& last, int scale) {
  constexpr double kClearlyAhead = 0.4;
  const double advantage = last.played.score->advantage(scale);
  if (std::abs(advantage) < kClearlyAhead) return std::nullopt;
  return advantage > 0 ? opponent(last.side) : last.side;
}

/// The loser's last error that came from a position it could still have held; in a level game,
/// the last by either side.
std::optional<std::size_t> find_turning_point(const Review& review, std::optional<Side> loser,
                                              int scale) {
  constexpr double kHopeless = -0.5;
  for (std::size_t ply = review.moves.size(); ply-- > 0;) {
    const auto& move = review.moves[ply];
    if (!move || move->mark < Mark::Mistake || (loser && move->side != loser)) continue;
    if (move->best.score->advantage(scale) > kHopeless) return ply;
  }
  return std::nullopt;
}

std::string_view standing_of(const Score& score) {
  if (score.kind == Score::Kind::Win) return "a win";
  return score.kind == Score::Kind::Draw ? "a draw" : "a loss";
}

std::string turning_text(const GameModule& game, const Position& position, const MoveReview& move) {
  const Score& before = *move.best.score;
  const Score& after = *move.played.score;
  const std::string change =
      before.proven() && after.proven()
          ? fmt::format("turned {} into {}", standing_of(before), standing_of(after))
          : fmt::format("took the score from {} to {}", describe(before), describe(after));
  return fmt::format("{}'s move {}, {}, {}.", game.side_names[move.side], position.ply() / 2 + 1,
                     move_phrase(game, position, move.played.move()), change);
}

void conclude(const GameModule& game, const std::vector<Position>& positions, Review& review) {
  review.finished = true;
  if (review.moves.empty() || review.progress() < 1) {
    review.summary = review.moves.empty() ? "There are no moves to review."
                                          : "The search ran out of time on some moves.";
    return;
  }
  const auto loser = loser_of(*review.moves.back(), game.score_scale);
  review.turning_point = find_turning_point(review, loser, game.score_scale);
  if (const auto ply = review.turning_point) {
    review.summary = turning_text(game, positions[*ply], *review.moves[*ply]);
  } else if (!loser) {
    review.summary = "Neither side made a mistake.";
  } else if (review.moves.back()->played.score->proven() &&
             review.moves.front()->best.score->proven()) {
    review.summary = fmt::format("{} was lost from the start, and was never given a chance.",
                                 game.side_names[*loser]);
  } else {
    review.summary = fmt::format("No single move of {}'s decided it.", game.side_names[*loser]);
  }
}

}  // namespace

std::string_view id_of(Mark mark) {
  constexpr std::array kIds{"best", "good", "inaccuracy", "mistake", "blunder"};
  return kIds[static_cast<std::size_t>(mark)];
}

std::string_view symbol_of(Mark mark) {
  constexpr std::array kSymbols{"", "", "?!", "?", "??"};
  return kSymbols[static_cast<std::size_t>(mark)];
}

Mark mark_for(const Score& best, const Score& played, int scale) {
  if (rank_of(played) >= rank_of(best)) return Mark::Best;
  if (best.proven() && played.proven()) {
    if (best.kind == played.kind) return Mark::Inaccuracy;  // same result, worse length or margin
    return played.kind == Score::Kind::Loss ? Mark::Blunder : Mark::Mistake;
  }
  const double lost = best.advantage(scale) - played.advantage(scale);
  if (lost >= 0.45) return Mark::Blunder;
  if (lost >= 0.25) return Mark::Mistake;
  return lost >= 0.14 ? Mark::Inaccuracy : Mark::Good;
}

double Review::progress() const {
  if (moves.empty()) return 1;
  const auto done = std::ranges::count_if(moves, [](const auto& move) { return move.has_value(); });
  return static_cast<double>(done) / static_cast<double>(moves.size());
}

std::optional<Mark> Review::mark_of(std::size_t ply) const {
  const std::optional<MoveReview>& move = moves[ply];
  return move ? std::optional(move->mark) : std::nullopt;
}

int Review::count(Side side, Mark mark) const {
  return static_cast<int>(std::ranges::count_if(
      moves, [&](const auto& move) { return move && move->side == side && move->mark == mark; }));
}

Review review(const GameModule& game, const GameTree& record, PlayerInstance& instance,
              const PlayerSpec& player, const ReviewControl& control) {
  require_scores(player);
  const std::vector<Move> moves = record.main_line();
  std::vector<Position> positions{record.start()};
  for (const Move move : moves) positions.push_back(positions.back().after(move));
  const auto value_at = [&](std::size_t ply) -> PositionValue {
    const Position& position = positions[ply];
    // A record may play on past a draw by rule.
    if (const auto outcome = position.outcome(); outcome && ply == moves.size()) {
      return {Score::of(*outcome, position.side_to_move()), {}};
    }
    Decision decision =
        instance.decide(position, player, {.seed = control.seed, .stop = control.stop});
    if (decision.report.line.empty()) decision.report.line = {decision.move};
    return {decision.report.score, std::move(decision.report.line)};
  };

  Review result;
  result.moves.resize(moves.size());
  PositionValue after = moves.empty() ? PositionValue{} : value_at(moves.size());
  for (std::size_t ply = moves.size(); ply-- > 0;) {
    PositionValue before = value_at(ply);
    if (control.stop.stop_requested()) return result;
    result.moves[ply] = review_move(game, positions[ply], moves[ply], before, after);
    after = std::move(before);
    if (control.on_progress) control.on_progress(result);
  }
  conclude(game, positions, result);
  return result;
}

}  // namespace ply::analysis
