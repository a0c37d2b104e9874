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

}  // namespace ply
