#include "games/connect4/tuning/evaluation_fitting.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ai/tune/fit.hpp"
#include "games/connect4/solver/solver.hpp"
#include "games/connect4/tuning/random_positions.hpp"

namespace ply::connect4 {
namespace {

void add_solved(tune::Examples& examples, const Board& board, Solver& solver) {
  std::vector<tune::Feature> features;
  for (const int count : terms_of(board)) {
    features.push_back(
        {static_cast<std::uint16_t>(features.size()), static_cast<std::int16_t>(count)});
  }
  const float filled = static_cast<float>(board.ply()) / kCellCount;
  const Bounds value = solver.solve(Node::of(board), {.goal = Goal::Sign}).value;
  const float result = 0.5F + (value.lower > 0 ? 0.5F : 0) - (value.upper < 0 ? 0.5F : 0);
  examples.add({features, {.early = 1 - filled, .late = filled}, result});
}

/// A position without a quick win, which is the search's job to find and not the evaluation's.
Board quiet_position(Rng& rng, Solver& solver) {
  constexpr int kEarliestPly = 10;
  constexpr int kLatestPly = 32;
  const int plies = kEarliestPly + static_cast<int>(rng.below(kLatestPly - kEarliestPly + 1));
  while (true) {
    const Board board = random_open_position(plies, rng);
    const Bounds value = solver.solve(Node::of(board), {.limits = {.nodes = 30}}).value;
    if (value.lower < win_after(plies + 5) && value.upper > -win_after(plies + 4)) return board;
  }
}

}  // namespace

FittedEvaluation fit_evaluation(int positions, std::uint64_t seed,
                                const std::function<void(double)>& on_progress,
                                const std::stop_token& stop) {
  Rng rng(seed);
  Solver solver;
  solver.prepare(64);
  tune::Examples training;
  tune::Examples held_out;
  int done = 0;
  for (; done < positions && !stop.stop_requested(); ++done) {
    on_progress(static_cast<double>(done) / positions);
    add_solved(done % 10 == 0 ? held_out : training, quiet_position(rng, solver), solver);
  }

  tune::Prior prior{.pull = 1e-4};
  for (const auto [start, late] : kPlainWeights)
    prior.weights.push_back({1.0 * start, 1.0 * (start + late)});
  const tune::FitOptions options{.epochs = 200, .seed = seed};
  const auto fitted = tune::fit(training, prior, options);

  FittedEvaluation result{.positions = done,
                          .plain_loss = tune::mean_loss(held_out, prior.weights, options.scale),
                          .loss = tune::mean_loss(held_out, fitted, options.scale)};
  std::ranges::transform(fitted, result.weights.begin(), [](tune::Weight weight) {
    return Weight{static_cast<int>(std::lround(weight.early)),
                  static_cast<int>(std::lround(weight.late - weight.early))};
  });
  return result;
}

std::string tuned_weights_source(const Weights& weights) {
  std::string rows;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    rows +=
        fmt::format("    {{{}, {}}},  // {}\n", weights[i].start, weights[i].late, kTermKeys[i]);
  }
  return fmt::format(
      "// Written by `plyground-cli tune connect4`.\n"
      "#include \"games/connect4/evaluation.hpp\"\n\n"
      "namespace ply::connect4 {{\n\n"
      "const Weights kTunedWeights{{{{\n{}}}}};\n\n"
      "}}  // namespace ply::connect4\n",
      rows);
}

}  // namespace ply::connect4
