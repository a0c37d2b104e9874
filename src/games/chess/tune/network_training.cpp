#include "games/chess/tune/network_training.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/terms.hpp"
#include "games/chess/tune/targets.hpp"

namespace ply::chess::engine {
namespace {

using tune::ValueNetwork;

constexpr float kWeightLimit = static_cast<float>(Network::kLargestOutput) / Network::kOne;
/// Roughly, of the time.
constexpr double kTeachersShare = 0.25;

/// Calls `visit` with each whole weight and its unrounded twin.
void pair_weights(auto& whole, auto& real, auto visit) {
  const auto pair_row = [&](auto& row, std::size_t index) {
    for (std::size_t at = 0; at < row.size(); ++at) visit(row[at], real.row(index)[at]);
  };
  for (std::size_t input = 0; input < kInputs; ++input) {
    pair_row(whole.rows[input], input);
    visit(whole.direct[input], real.direct[input]);
  }
  pair_row(whole.biases, real.bias_row());
  for (std::size_t view = 0; view < 2; ++view) pair_row(whole.outputs[view], real.output_row(view));
  visit(whole.tempo, real.direct[real.tempo_index()]);
}

ValueNetwork random_network(Rng& rng) {
  ValueNetwork network(kInputs, Network::kNeurons);
  network.randomise(rng);
  return network;
}

ValueNetwork material_and_squares(Rng& rng) {
  ValueNetwork network = random_network(rng);
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      for (const Square square : Squares(kAllSquares)) {
        Tapered worth = kWeights[placement_index({side, type}, square)];
        if (type != PieceType::King) worth.add(kWeights[term::kMaterial[index_of(type)]]);
        // The mean of two phases, shared between two views.
        const float odds = static_cast<float>(worth.early() + worth.late()) / 4 / kPointsForOddsOfE;
        for (const bool cornered : {false, true}) {
          network.direct[Viewpoint{.cornered = cornered}.input({side, type}, square)] =
              side == kWhite ? odds : -odds;
        }
      }
    }
  }
  return network;
}

ValueNetwork scaled(ValueNetwork network, float factor) {
  for (std::size_t view = 0; view < 2; ++view) {
    for (float& weight : network.row(network.output_row(view))) weight *= factor;
  }
  for (float& weight : network.direct) weight *= factor;
  return network;
}

tune::TrainOptions stage(const NetworkOptions& options, std::string_view name, double from,
                         double to) {
  return {.epochs = options.epochs,
          .limit = kWeightLimit,
          .threads = options.threads,
          .seed = derive_seed(options.seed, from > 0 ? 1 : 0),
          .on_progress =
              [&options, name, from, to](double done, double loss) {
                if (options.on_progress) options.on_progress(std::lerp(from, to, done), name, loss);
              },
          .stop = options.stop};
}

}  // namespace

ValueNetwork unrounded(const Network& network) {
  ValueNetwork real(kInputs, Network::kNeurons);
  pair_weights(network, real, [](std::int16_t whole, float& weight) {
    weight = static_cast<float>(whole) / Network::kOne;
  });
  return real;
}

std::shared_ptr<const Network> rounded(const ValueNetwork& network) {
  auto whole = std::make_shared<Network>();
  pair_weights(*whole, network, [](std::int16_t& weight, float real) {
    weight =
        static_cast<std::int16_t>(std::lround(std::clamp(real, -60.0F, 60.0F) * Network::kOne));
  });
  return whole;
}

void NetworkTraining::add(SelfPlayFile file) {
  const double scale = fitted_scale(file);
  for (SelfPlayGame& game : file.games) {
    (is_held_out(games_++) ? held_out_ : studied_).add(std::move(game), scale);
  }
}

NetworkResult NetworkTraining::train(const NetworkOptions& options) const {
  Rng rng(options.seed);
  ValueNetwork student = options.start ? unrounded(*options.start) : material_and_squares(rng);
  NetworkResult result{.games = games_,
                       .positions = studied_.positions() + held_out_.positions(),
                       .loss_before = tune::mean_loss(student, held_out_.untaught())};

  // Where there is a network already, the teacher begins as the mean of that and the terms.
  const float classic_share = options.start ? 0.5F : 1;
  ValueNetwork rest = options.start ? scaled(student, 1 - classic_share) : random_network(rng);
  tune::TrainOptions teaching = stage(options, "teacher", 0, kTeachersShare);
  teaching.families_per_step = 1024;
  teaching.decay = 0.15F;
  tune::train(rest, studied_.for_teacher(classic_share), teaching);

  tune::TrainOptions learning = stage(options, "network", kTeachersShare, 1);
  learning.families_per_step = 512;
  learning.decay = 0.02F;
  tune::train(student, studied_.taught_by({classic_share, rounded(rest)}), learning);

  result.network = rounded(student);
  result.loss = tune::mean_loss(unrounded(*result.network), held_out_.untaught());
  return result;
}

}  // namespace ply::chess::engine
