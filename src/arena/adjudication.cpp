#include "arena/adjudication.hpp"

#include <cstdlib>

namespace ply {
namespace {

bool is_ahead_by(const Score& score, int points) {
  return score.proven() ? score.kind == Score::Kind::Win : score.value >= points;
}

bool is_level_within(const Score& score, int points) {
  if (score.proven()) return score.kind == Score::Kind::Draw;
  return std::abs(score.value.value_or(0)) <= points;
}

}  // namespace

std::optional<Outcome> Adjudicator::observe(Side mover, int ply,
                                            const std::optional<Score>& score) {
  if (const auto& rule = rules_.win) {
    for (const Side side : kSides) {
      const bool ahead = score && is_ahead_by(side == mover ? *score : -*score, rule->score);
      plies_ahead_[side] = ahead ? plies_ahead_[side] + 1 : 0;
      if (plies_ahead_[side] >= 2 * rule->moves) return Outcome{side, Reason::Adjudication};
    }
  }
  if (const auto& rule = rules_.draw) {
    const bool level = score && ply >= 2 * rule->after_move && is_level_within(*score, rule->score);
    plies_level_ = level ? plies_level_ + 1 : 0;
    if (plies_level_ >= 2 * rule->moves) return Outcome{std::nullopt, Reason::Adjudication};
  }
  return std::nullopt;
}

}  // namespace ply
