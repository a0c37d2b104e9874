#include "games/connect4/tuning/order_fitting.hpp"

#include <fmt/format.h>

#include <cmath>
#include <valarray>
#include <vector>

#include "games/connect4/solver/prover.hpp"
#include "games/connect4/tuning/random_positions.hpp"

namespace ply::connect4 {
namespace {

constexpr std::size_t kSlotsInAStage = std::tuple_size_v<OrderWeights>;

/// An OrderTable in one row, unrounded.
using RealOrder = std::valarray<double>;

OrderTable rounded(const RealOrder& weights) {
  OrderTable table{};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    table[i / kSlotsInAStage][i % kSlotsInAStage] =
        static_cast<std::int16_t>(std::lrint(weights[i]));
  }
  return table;
}

/// Smaller for the features that count many cells.
double nudge_of(std::size_t slot) {
  constexpr std::size_t kFirstWideFeature = 5;
  if (slot == kHistorySlot) return 6;
  return slot >= kFirstWideFeature && slot < kOrderFeatures ? 10 : 24;
}

/// Measures what a question costs when nothing is known.
class Trials {
 public:
  double nodes(const Node& node, int target, const OrderTable& order) {
    order_ = order;
    table_.clear();
    prover_.clear();
    prover_.begin(table_, unlimited_);
    prover_.ask(node, target);
    return static_cast<double>(prover_.counts().nodes);
  }

  /// Most random positions are won within a few moves, whatever the order.
  bool is_quick(const Node& node) {
    prover_.begin(table_, unlimited_);
    const int win = win_after(node.ply + 7);
    const int loss = -win_after(node.ply + 6);
    return prover_.ask(node, win).lower >= win || prover_.ask(node, loss + 1).upper <= loss;
  }

 private:
  OrderTable order_ = kOrderWeights;
  std::vector<BoundsTable::Bucket> buckets_ = std::vector<BoundsTable::Bucket>(8192);
  BoundsTable table_{buckets_};
  SearchControl control_;
  Budget unlimited_{{}, control_, {}};
  Prover prover_{best_instructions(), order_};
};

}  // namespace

OrderTable fit_order(int positions, std::uint64_t seed,
                     const std::function<void(double)>& on_progress, const std::stop_token& stop) {
  constexpr int kFewestPlies = 17;  // earlier positions teach no more, and take far longer
  constexpr double kRate = 0.008;
  constexpr double kFewNodes = 200;  // the gains on searches smaller than this count for little
  RealOrder weights(kOrderStages * kSlotsInAStage);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    weights[i] = kOrderWeights[i / kSlotsInAStage][i % kSlotsInAStage];
  }
  RealOrder nudges(weights.size());
  Trials trials;
  Rng rng(seed);

  for (int done = 0; done < positions && !stop.stop_requested();) {
    const Node node =
        Node::of(random_open_position(kFewestPlies + static_cast<int>(rng.below(4)), rng));
    if (trials.is_quick(node)) continue;
    const double share = static_cast<double>(done++) / positions;
    on_progress(share);

    const int target = static_cast<int>(rng.below(6)) - 2;
    for (std::size_t i = 0; i < nudges.size(); ++i) {
      nudges[i] = nudge_of(i % kSlotsInAStage) * (rng.below(2) ? 1 : -1);
    }
    const double ahead = trials.nodes(node, target, rounded(weights + nudges)) + kFewNodes;
    const double behind = trials.nodes(node, target, rounded(weights - nudges)) + kFewNodes;
    weights += kRate * (1 - share) * std::log(behind / ahead) * nudges;
  }
  return rounded(weights);
}

std::string order_weights_source(const OrderTable& weights) {
  std::string rows;
  for (const OrderWeights& row : weights)
    rows += fmt::format("    {{{}}},\n", fmt::join(row, ", "));
  return fmt::format(
      "// Written by `plyground-cli tune connect4 --order`.\n"
      "#include \"games/connect4/solver/move_order.hpp\"\n\n"
      "namespace ply::connect4 {{\n\n"
      "const OrderTable kOrderWeights{{{{\n{}}}}};\n\n"
      "}}  // namespace ply::connect4\n",
      rows);
}

}  // namespace ply::connect4
