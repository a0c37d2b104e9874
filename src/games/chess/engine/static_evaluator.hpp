#pragma once

#include <optional>

#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"

namespace ply::chess::engine {

/// Either evaluation, for positions met outside a search.
class StaticEvaluator {
 public:
  /// With no network, it is the classic one.
  explicit StaticEvaluator(const std::shared_ptr<const Network>& network) {
    if (network) network_.emplace(network);
  }

  /// For the side to move, in hundredths of a pawn.
  int evaluate(const Board& board) {
    return network_ ? network_->evaluate(board)
                    : classic_.evaluate(board, Evaluator::accumulate(board));
  }

 private:
  Evaluator classic_;
  std::optional<NetworkEvaluator> network_;
};

}  // namespace ply::chess::engine
