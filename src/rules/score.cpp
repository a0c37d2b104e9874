#include "rules/score.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ply {

Score Score::operator-() const {
  switch (kind) {
    case Kind::Estimate: return estimate(-value.value_or(0));
    case Kind::Win: return loss(value);
    case Kind::Loss: return win(value);
    case Kind::Draw: break;
  }
  return *this;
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
  if (score.kind == Score::Kind::Draw || !score.value) return std::string(id_of(score.kind));
  return fmt::format("{} in {}", id_of(score.kind), *score.value);
}

}  // namespace ply
