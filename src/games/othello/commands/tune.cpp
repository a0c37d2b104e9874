#include <fmt/format.h>

#include "games/othello/commands/commands.hpp"
#include "games/othello/tune/training.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"
#include "terminal/table.hpp"

namespace ply::cli {

void othello_tune_command(CLI::App& command, const Parse& parse) {
  othello::tune::TrainingOptions options{.games = 100'000};
  std::optional<std::string> out;
  std::optional<std::string> from;
  Outputs outputs;
  add_value(command, "--out", "FILE", out, "Write the weights there, for engine:weights=FILE");
  add_number(command, "--games", options.games, 100, 1'000'000,
             "How many games to play and learn from (default: 100000)");
  add_value(command, "--from", "FILE", from, "Let these weights play all the games, in one round");
  add_number(command, "--threads", options.threads, 1, 64, "Threads to play on (default: 1)");
  outputs.bind(command);
  const Context context = parse();

  if (!out) throw InputError("tune othello needs --out FILE for the weights");
  if (from) {
    options.start = othello::engine::read_weights(*from);
    outputs.protect(*from);
  }
  const OutputFile file = outputs.claim(*out);

  const Interruption interruption;
  ProgressBar bar(context);
  int played = 0;
  const auto progress = [&] {
    return fmt::format("{} of {} games", with_commas(played), with_commas(options.games));
  };
  options.seed = context.seed;
  options.stop = interruption.token();
  options.on_progress = [&](int games) {
    played = games;
    bar.show(static_cast<double>(played) / options.games, progress());
  };

  std::string bytes;
  Json rounds = Json::array();
  Table table({{"Games", Align::Right}, {"Positions", Align::Right}, {"Error", Align::Right}});
  othello::tune::train(options, [&](const othello::tune::Round& round) {
    bytes = othello::engine::weights_bytes(round.weights);
    file.checkpoint(bytes);
    rounds.push_back(
        {{"games", round.games}, {"positions", round.lessons}, {"error", round.error}});
    table.add(
        {with_commas(round.games), with_commas(round.lessons), fmt::format("{:.2f}", round.error)});
  });
  bar.wipe();
  file.write(bytes);
  print_result(
      context, {{"games", played}, {"rounds", rounds}, {"seed", context.seed}}, table,
      "\nA row is a round. Its error is in discs, on unseen endings of ten empty squares.\n");
  interruption.throw_if_requested(progress());
}

}  // namespace ply::cli
