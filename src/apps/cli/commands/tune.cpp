#include <fmt/format.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/tune/tuner.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

void refuse_other_parameters(const Arguments& arguments, const std::string& game) {
  for (const Tuner& other : all_tuners()) {
    for (const Parameter& parameter : other.parameters) {
      if (other.game == game || !arguments.has(parameter.name)) continue;
      throw InputError(
          fmt::format("{} is for tuning {}, not {}", parameter.name, other.game, game));
    }
  }
}

void run_tune(const Arguments& arguments, const Streams& streams) {
  const GameModule& game = given_game(arguments);
  std::vector<std::string> tunable;
  for (const Tuner& tuner : all_tuners()) {
    if (tuner.game == game.id) {
      refuse_other_parameters(arguments, game.id);
      tuner.run(arguments, streams);
      return;
    }
    tunable.push_back(tuner.game);
  }
  throw InputError(fmt::format("{} has no weights to tune; try {}", game.id, join(tunable)));
}

}  // namespace

Command tune_command() {
  Command command{
      .name = "tune",
      .summary = "Fit a game's evaluation to games or positions of its own",
      .parameters = game_parameters({
          {"--out", Arity::Optional, "FILE", "Write the fitted weights there, as C++"},
      }),
      .run = run_tune,
  };
  for (const Tuner& tuner : all_tuners()) {
    for (Parameter parameter : tuner.parameters) {
      parameter.help = tuner.game + ": " + parameter.help;
      command.parameters.push_back(parameter);
    }
    command.examples.insert(command.examples.end(), tuner.examples.begin(), tuner.examples.end());
  }
  return command;
}

}  // namespace ply::cli
