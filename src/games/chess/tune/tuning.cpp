#include "games/chess/tune/tuning.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/tune/starting_values.hpp"
#include "games/chess/tune/targets.hpp"

namespace ply::chess::engine {
namespace {

constexpr double kTermsHindsight = 0.85;
/// More would add nothing to so few weights, and take gigabytes.
constexpr std::size_t kMostPositions = 4'000'000;

void add_position(tune::Examples& examples, const Trace& traced, float target) {
  std::vector<tune::Feature> features;
  for (std::uint16_t index = 0; index < kWeightCount; ++index) {
    if (traced.counts[index] != 0) features.push_back({index, traced.counts[index]});
  }
  examples.add(
      {features, {static_cast<float>(traced.early), static_cast<float>(traced.late)}, target});
}

std::string term_source(const TermGuess& run, std::span<const tune::Weight> weights) {
  const int row = run.row_length() <= kRanks ? run.row_length() : 7;
  std::string text = fmt::format("  // {}", run.name);
  for (int index = 0; index < run.term.size; ++index) {
    const tune::Weight weight = weights[run.term[index]];
    text += fmt::format("{}{{{:4},{:4}}},", index % row == 0 ? "\n  " : "",
                        std::lround(weight.early), std::lround(weight.late));
  }
  return text + '\n';
}

}  // namespace

void Tuning::add(const SelfPlayFile& file) {
  const double scale = fitted_scale(file);
  for (const SelfPlayGame& game : file.games) {
    if (fitted_.size() < kMostPositions) add(game, scale);
  }
}

void Tuning::add(const SelfPlayGame& game, double scale) {
  tune::Examples& examples = is_held_out(games_++) ? held_out_ : fitted_;
  const std::vector<float> targets = targets_of(game, scale, kTermsHindsight);
  Board board;
  for (const Move move : game.opening) board.play(move);
  for (std::size_t turn = 0; turn < targets.size(); ++turn) {
    if (is_worth_learning(board, game.turns[turn])) {
      if (const auto traced = trace(board)) add_position(examples, *traced, targets[turn]);
    }
    board.play(game.turns[turn].move);
  }
}

TuningResult Tuning::fit(std::uint64_t seed, const std::function<void(double)>& on_progress,
                         const std::stop_token& stop) const {
  const tune::Prior prior = starting_values();
  TuningResult result{.weights = tune::fit(fitted_, prior,
                                           {.scale = kPointsForOddsOfE,
                                            .epochs = 12,
                                            .seed = seed,
                                            .on_progress = on_progress,
                                            .stop = stop}),
                      .games = games_,
                      .positions = fitted_.size() + held_out_.size()};
  result.loss_of_guesses = tune::mean_loss(held_out_, prior.weights, kPointsForOddsOfE);
  result.loss_fitted = tune::mean_loss(held_out_, result.weights, kPointsForOddsOfE);
  return result;
}

std::string weights_source(const TuningResult& result) {
  std::string terms;
  for (const TermGuess& run : term_guesses()) terms += term_source(run, result.weights);
  return fmt::format(
      R"(// Written by `plyground-cli tune chess`, from {} positions of {} self-play games.
// Each pair is a middle-game and an end-game value. Squares run from a1 to d1, then up the board.

#include "games/chess/engine/evaluation/terms.hpp"

namespace ply::chess::engine {{

// clang-format off
constexpr std::array<Tapered, kWeightCount> kWeights{{{{
{}}}}};
// clang-format on

}}  // namespace ply::chess::engine
)",
      with_commas(result.positions), with_commas(result.games), terms);
}

}  // namespace ply::chess::engine
