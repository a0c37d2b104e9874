#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ai/tune/fit.hpp"
#include "games/chess/tune/self_play.hpp"

namespace ply::chess::engine {

struct TuningResult {
  std::vector<tune::Weight> weights;
  std::size_t games = 0;
  std::size_t positions = 0;
  // On the games that are held out, which the fit never sees.
  double loss_of_guesses = 0;
  double loss_fitted = 0;
};

/// Gathers the quiet positions of games, and fits the weights to them.
class Tuning {
 public:
  void add(const SelfPlayFile& file);
  /// Without games, the weights are the starting values. `on_progress` may be empty. After a stop,
  /// they are those of the passes so far.
  TuningResult fit(std::uint64_t seed, const std::function<void(double)>& on_progress,
                   const std::stop_token& stop = {}) const;

 private:
  void add(const SelfPlayGame& game, double scale);

  tune::Examples fitted_;
  tune::Examples held_out_;
  std::size_t games_ = 0;
};

/// The text of evaluation/weights.cpp.
std::string weights_source(const TuningResult& result);

}  // namespace ply::chess::engine
