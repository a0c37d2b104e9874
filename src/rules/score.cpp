#include "rules/score.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"

namespace ply {

Score Score::of(const Outcome& outcome, Side side) {
  if (!outcome.winner) return draw();
  const Score won = outcome.margin > 0 ? Score{Kind::Win, std::nullopt, outcome.margin} : win(0);
  return outcome.winner == side ? won : -won;
}

Score Score::operator-() const {
  switch (kind) {
    case Kind::Estimate: return estimate(-value.value_or(0));
    case Kind::Win: return {Kind::Loss, value, margin, margin_may_grow};
    case Kind::Loss: return {Kind::Win, value, margin, margin_may_grow};
    case Kind::Draw: break;
  }
  return *this;
}

Score Score::backed_up() const {
  Score score = -*this;
  if (score.value && (kind == Kind::Win || kind == Kind::Loss)) ++*score.value;
  return score;
}

double Score::advantage(int scale) const {
  if (kind == Kind::Win) return 1;
  if (kind == Kind::Loss) return -1;
  const double points = value.value_or(0);
  return points / (std::abs(points) + scale);
}

std::string_view id_of(Score::Kind kind) {
  switch (kind) {
    case Score::Kind::Estimate: return "estimate";
    case Score::Kind::Win: return "win";
    case Score::Kind::Loss: return "loss";
    case Score::Kind::Draw: return "draw";
  }
  return {};
}

std::string describe(const Score& score) {
  if (!score.proven()) return score.value == 0 ? "0" : fmt::format("{:+}", score.value.value_or(0));
  if (score.margin > 0) {
    return fmt::format("{} by {}{}", id_of(score.kind), score.margin,
                       score.margin_may_grow ? "+" : "");
  }
  if (score.kind == Score::Kind::Draw || !score.value) return std::string(id_of(score.kind));
  return fmt::format("{} in {}", id_of(score.kind), *score.value);
}

std::string describe(const Score& score, ScoreStyle style, Side side) {
  if (style == ScoreStyle::Points || score.kind == Score::Kind::Draw) return describe(score);
  if (style == ScoreStyle::Discs) {
    return score.proven() ? describe(score) : signed_text(score.value.value_or(0) / 100.0, 1);
  }
  const Score first = side == Side::First ? score : -score;
  if (!first.proven()) return signed_text(first.value.value_or(0) / 100.0, 1);
  const bool won = first.kind == Score::Kind::Win;
  if (first.value == 0) return won ? "1–0" : "0–1";
  return fmt::format("#{}{}", won ? "" : "−",
                     first.value ? std::to_string((*first.value + 1) / 2) : "");
}

}  // namespace ply
