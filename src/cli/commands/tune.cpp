#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/game_arguments.hpp"
#include "cli/tune/tuner.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

void run_tune(const Arguments& arguments, const Streams& streams) {
  const GameModule& game = given_game(arguments);
  std::vector<std::string> tunable;
  for (const Tuner& tuner : all_tuners()) {
    if (tuner.game == game.id) {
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
      .summary = "Fit a game's evaluation to self-play games",
      .parameters = game_parameters({
          {"FILE", Arity::Many, "", "Files of self-play games to fit the weights to"},
          {"--games", Arity::Optional, "N", "Do not fit: play until the one FILE has N games"},
          {"--nodes", Arity::Optional, "N", "With --games, the nodes to search for each move"},
          {"--out", Arity::Optional, "FILE", "Write the fitted weights there, as C++"},
      }),
      .run = run_tune,
  };
  for (const Tuner& tuner : all_tuners()) {
    command.examples.insert(command.examples.end(), tuner.examples.begin(), tuner.examples.end());
  }
  return command;
}

}  // namespace ply::cli
