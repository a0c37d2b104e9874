#include "analysis/turning_point.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ply::analysis {
namespace {

/// The side that stands lost, or clearly worse, at the end.
std::optional<Side> loser_of(const GameModule& game, const MoveReview& last) {
  constexpr double kClearlyAhead = 0.4;
  const double chances = winning_chances(game, *last.played.score);
  if (std::abs(chances) < kClearlyAhead) return std::nullopt;
  return chances > 0 ? opponent(last.side) : last.side;
}

bool allows_forced_loss(const MoveReview& move) {
  return move.played.score->kind == Score::Kind::Loss && move.best.score->kind != Score::Kind::Loss;
}

/// The loser's last error that came from a position it could still have held; in a level game,
/// the last by either side. Without one, it is the loser's last error of any size.
std::optional<std::size_t> find_turning_point(const GameModule& game, const Review& review,
                                              std::optional<Side> loser) {
  std::optional<std::size_t> last_error;
  for (std::size_t ply = review.moves.size(); ply-- > 0;) {
    const MoveReview& move = *review.moves[ply];
    if (loser && move.side != loser) continue;
    const bool mistake = move.mark >= Mark::Mistake;
    if (mistake && winning_chances(game, *move.best.score) > kHopeless) return ply;
    if (!last_error && (mistake || allows_forced_loss(move))) last_error = ply;
  }
  return last_error;
}

std::string_view standing_of(const Score& score) {
  if (score.kind == Score::Kind::Win) return "a win";
  return score.kind == Score::Kind::Draw ? "a draw" : "a loss";
}

std::string change_of(const GameModule& game, const MoveReview& move) {
  const Score& before = *move.best.score;
  const Score& after = *move.played.score;
  if (before.proven() && after.proven()) {
    return fmt::format("turned {} into {}", standing_of(before), standing_of(after));
  }
  if (allows_forced_loss(move) && game.score_style == ScoreStyle::Pawns) return "allowed mate";
  if (after.kind == Score::Kind::Draw) return "ended the game in a draw";
  return fmt::format("took the score from {} to {}", game.score_text(before, move.side),
                     game.score_text(after, move.side));
}

}  // namespace

void add_turning_point(const GameModule& game, std::span<const Position> positions,
                       Review& review) {
  if (review.moves.empty() || review.progress() < 1) {
    review.summary = review.moves.empty() ? "There are no moves to review."
                                          : "The search ran out of time on some moves.";
    return;
  }
  const auto loser = loser_of(game, *review.moves.back());
  review.turning_point = find_turning_point(game, review, loser);
  if (const auto ply = review.turning_point) {
    const MoveReview& move = *review.moves[*ply];
    review.summary = fmt::format(
        "{}'s move {}, {}, {}.", game.side_names[move.side], positions[*ply].ply() / 2 + 1,
        move_phrase(game, positions[*ply], move.played.move()), change_of(game, move));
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

}  // namespace ply::analysis
