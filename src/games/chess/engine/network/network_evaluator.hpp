#pragma once

#include <array>
#include <memory>
#include <vector>

#include "games/chess/engine/network/network.hpp"
#include "platform/cpu.hpp"

namespace ply::chess::engine {

/// Runs a network, updating its neurons from those of a position like the one asked about (NNUE).
/// Any order of questions gets the same answers; that of a search gets them fastest. One thread
/// uses each evaluator.
class NetworkEvaluator {
 public:
  /// No `ply` may be beyond `last_ply`.
  explicit NetworkEvaluator(std::shared_ptr<const Network> network, int last_ply = 0,
                            platform::Instructions instructions = platform::best_instructions());

  const std::shared_ptr<const Network>& network() const { return network_; }

  /// For the side to move, in hundredths of a pawn, with the rules for endings.
  int evaluate(const Board& board, int ply = 0);
  /// The same without those rules.
  int output(const Board& board, int ply = 0);

 private:
  /// The neurons for some pieces, from one viewpoint.
  struct Accumulator {
    Network::Row sums;
    PieceMap pieces;
    int direct = 0;
  };
  using Accumulators = std::array<Accumulator, Viewpoint::kCount>;

  const Accumulator& accumulate(const PieceMap& pieces, Viewpoint viewpoint, int ply);

  std::shared_ptr<const Network> network_;
  platform::Instructions instructions_;
  std::vector<Accumulators> latest_;  // at each ply, from two before the first
};

}  // namespace ply::chess::engine
