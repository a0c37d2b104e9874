#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "ai/breakdown.hpp"
#include "core/settings.hpp"
#include "games/connect4/board.hpp"

namespace ply::connect4 {

/// The keys of the weights, in the order of Terms and Weights.
inline constexpr std::array<std::string_view, 9> kTermKeys{
    "three",      "two",         "centre", "double_threat", "red_odd", "red_even",
    "yellow_odd", "yellow_even", "red"};

/// The key of what is added to a weight as the board fills.
inline std::string late_key(std::string_view key) { return std::string(key) + "_late"; }

/// How often each pattern occurs: the count of the side to move, less its opponent's.
using Terms = std::array<int, kTermKeys.size()>;
Terms terms_of(const Board& board);

/// A pattern's points on the empty board, and what is added to them as the board fills.
struct Weight {
  int start = 0;
  int late = 0;
};
using Weights = std::array<Weight, kTermKeys.size()>;

inline constexpr Weights kPlainWeights{{{50}, {10}, {15}, {500}}};
extern const Weights kTunedWeights;

/// Scores the 69 windows of four cells, the centre column, and threats by their rows.
class Evaluation {
 public:
  static SettingTable settings();
  explicit Evaluation(const Settings& settings);

  /// For the side to move.
  int operator()(const Board& board) const;
  /// A window's points are shared among its discs, and a threat's lie on its empty cell.
  std::vector<EvaluationTerm> terms(const Board& board) const;

 private:
  Weights weights_;
};

}  // namespace ply::connect4
