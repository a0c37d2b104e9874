#pragma once

#include <cmath>
#include <cstdint>

namespace ply {

/// The exploration term of the UCT rule, c·√(ln N / n), for the moves of a position with N visits.
class UctBonus {
 public:
  UctBonus(double exploration, std::uint64_t parent_visits)
      : scale_(exploration * std::sqrt(std::log(static_cast<double>(parent_visits)))) {}

  double operator()(std::uint64_t visits) const {
    return scale_ / std::sqrt(static_cast<double>(visits));
  }

 private:
  double scale_;
};

/// The exploration term of AlphaZero's PUCT rule, c·P·√N / (1 + n), where P is a move's prior.
class PuctBonus {
 public:
  PuctBonus(double exploration, std::uint64_t parent_visits)
      : scale_(exploration * std::sqrt(static_cast<double>(parent_visits))) {}

  /// An untried move is taken to be nearly as good as its position has been for the mover.
  static double untried_mean(double position_mean) { return position_mean - 0.1; }

  double operator()(double prior, std::uint64_t visits) const {
    return scale_ * prior / static_cast<double>(1 + visits);
  }

 private:
  double scale_;
};

}  // namespace ply
