#pragma once

#include <optional>
#include <string>

#include "play/game_module.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {

/// What `train` was asked, for any learner. It has at least one of the limits.
struct TrainRequest {
  std::optional<int> games;
  std::optional<double> seconds;
  std::optional<int> threads;
  std::string out;
  std::optional<std::string> csv;
};

/// `player` is a zero.
void train_zero(const GameModule& game, const PlayerSpec& player, const TrainRequest& request,
                Outputs& outputs, const Context& context);

}  // namespace ply::cli
