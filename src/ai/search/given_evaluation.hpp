#pragma once

#include <functional>

#include "ai/player.hpp"

namespace ply {

/// SearchControl::evaluate, for the bare states that a search deals in.
class GivenEvaluation {
 public:
  /// `control` must outlive it.
  GivenEvaluation(Position root, const SearchControl& control)
      : root_(std::move(root)), evaluate_(control.evaluate ? &control.evaluate : nullptr) {}

  explicit operator bool() const { return evaluate_ != nullptr; }

  template <class State>
  [[gnu::noinline]] int operator()(const State& state) const {
    return (*evaluate_)(root_.leading_to(state));
  }

 private:
  Position root_;
  const std::function<int(const Position&)>* evaluate_;
};

}  // namespace ply
