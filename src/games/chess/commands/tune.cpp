#include <fmt/format.h>

#include <ostream>

#include "core/text.hpp"
#include "games/chess/commands/commands.hpp"
#include "games/chess/commands/habits.hpp"
#include "games/chess/tune/network_training.hpp"
#include "games/chess/tune/tuning.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

using chess::engine::SelfPlayFile;
using chess::engine::SelfPlayOptions;

constexpr int kUsualSelfPlayNodes = 2000;
constexpr int kUsualEpochs = 3;
constexpr int kMaxSelfPlayGames = 2'000'000;

struct ChessTuneOptions {
  std::optional<std::string> out;
  std::vector<std::string> files;
  std::optional<int> games;
  std::optional<int> nodes;
  std::optional<std::string> network;
  std::optional<std::string> habits;
  std::optional<std::string> from;
  std::optional<int> epochs;
  std::optional<int> threads;
};

/// None for the classic evaluation.
std::shared_ptr<const chess::engine::Network> evaluation_named(
    const std::optional<std::string>& from, Outputs& outputs) {
  if (!from || from == "network") return chess::engine::shipped_network();
  if (from == "classic") return nullptr;
  outputs.protect(*from);
  return chess::engine::read_network(*from);
}

/// The file as an earlier run left it, or a new one.
SelfPlayFile self_play_so_far(const ChessTuneOptions& options, const Context& context,
                              const OutputFile& out) {
  const std::string& path = out.path();
  SelfPlayFile file{{context.seed, kUsualSelfPlayNodes}};
  const bool resumed = out.has_earlier_work();
  if (resumed) file = chess::engine::read_self_play(path);

  SelfPlayOptions asked = file.terms;
  if (context.seed_given) asked.seed = context.seed;
  if (options.nodes) asked.nodes = *options.nodes;
  if (resumed && asked != file.terms) {
    throw InputError(
        fmt::format("{} was begun with --seed {} --nodes {}; keep those, or name a new file",
                    in_quotes(path), file.terms.seed, file.terms.nodes));
  }
  file.terms = asked;
  return file;
}

void play_chess_games(const ChessTuneOptions& options, Outputs& outputs, const Context& context) {
  if (options.files.size() != 1 || options.out || options.network) {
    throw InputError("--games takes one FILE to write the games to, and no --out or --network");
  }
  const auto network = evaluation_named(options.from, outputs);
  const OutputFile out = outputs.claim(options.files.front(), IfExists::Update);
  const int games = *options.games;
  SelfPlayFile file = self_play_so_far(options, context, out);
  const std::size_t before = file.games.size();
  // Writing it anew drops a game that was cut short.
  std::string text = header_line(file.terms);
  for (const auto& game : file.games) text += game_bytes(game);
  out.write(text);

  const Interruption interruption;
  ProgressBar bar(context);
  std::string unsaved;
  Stopwatch since_saved;
  const auto keep = [&] {
    unsaved += game_bytes(file.games.back());
    if (since_saved.seconds() >= 1) {
      out.append(std::exchange(unsaved, {}));
      since_saved = {};
    }
    bar.show(static_cast<double>(file.games.size()) / games,
             with_commas(file.games.size()) + " games");
  };
  extend_self_play(file, games, network, keep, interruption.token());
  out.append(unsaved);
  bar.wipe();
  const std::size_t played = file.games.size() - before;
  const Table table = Table::of({{"Games", with_commas(file.games.size())},
                                 {"Played now", with_commas(played)},
                                 {"Seed", std::to_string(file.terms.seed)}});
  print_result(context,
               {{"games", file.games.size()},
                {"played", played},
                {"nodes", file.terms.nodes},
                {"seed", file.terms.seed}},
               table);
  interruption.throw_if_requested(fmt::format("{} of {} games", file.games.size(), games));
}

void print_fit(const Context& context, std::size_t games, std::size_t positions, double loss_before,
               double loss) {
  const Table table =
      Table::of({{"Games", with_commas(games)},
                 {"Positions", with_commas(positions)},
                 {"Held-out loss",
                  fmt::format("{:.5f}, from {:.5f} with the starting values", loss, loss_before)}});
  print_result(context,
               {{"games", games},
                {"positions", positions},
                {"loss_before", loss_before},
                {"loss", loss},
                {"seed", context.seed}},
               table);
}

void fit_chess_weights(const ChessTuneOptions& options, Outputs& outputs, const Context& context) {
  if (options.from) throw InputError("--from goes with --games or --network");
  for (const std::string& path : options.files) outputs.protect(path);
  const OutputFile out = outputs.claim(*options.out);
  chess::engine::Tuning tuning;
  for (const std::string& path : options.files) tuning.add(chess::engine::read_self_play(path));

  const Interruption interruption;
  ProgressBar bar(context);
  double done = 0;
  const auto show = [&](double share) { bar.show(done = share, "fitting"); };
  const auto result = tuning.fit(context.seed, show, interruption.token());
  bar.wipe();
  out.write(chess::engine::weights_source(result));
  print_fit(context, result.games, result.positions, result.loss_of_guesses, result.loss_fitted);
  interruption.throw_if_requested(percent_text(done) + " of the fit");
}

void train_chess_network(const ChessTuneOptions& options, Outputs& outputs,
                         const Context& context) {
  if (options.files.empty() || options.out) {
    throw InputError("--network takes at least one FILE of games, and no --out");
  }
  const auto start = evaluation_named(options.from, outputs);
  for (const std::string& path : options.files) outputs.protect(path);
  const OutputFile out = outputs.claim(*options.network);
  chess::engine::NetworkTraining training;
  for (const std::string& path : options.files) training.add(chess::engine::read_self_play(path));

  const Interruption interruption;
  ProgressBar bar(context);
  double done = 0;
  const auto show = [&](double share, std::string_view learner, double loss) {
    bar.show(done = share, fmt::format("training the {}, loss {:.3f}", learner, loss));
  };
  const auto result = training.train({.start = start,
                                      .epochs = options.epochs.value_or(kUsualEpochs),
                                      .threads = usable_threads(options.threads.value_or(1)),
                                      .seed = context.seed,
                                      .on_progress = show,
                                      .stop = interruption.token()});
  bar.wipe();
  out.write(network_bytes(*result.network));
  print_fit(context, result.games, result.positions, result.loss_before, result.loss);
  interruption.throw_if_requested(percent_text(done) + " of the training");
}

}  // namespace

void chess_tune_command(CLI::App& command, const Parse& parse) {
  ChessTuneOptions options;
  Outputs outputs;
  add_value(command, "--out", "FILE", options.out,
            "Fit the classic terms, and write them there as C++");
  add_value(command, "--network", "FILE", options.network, "Train a network, and write it there");
  add_value(command, "--habits", "FILE", options.habits,
            "Fit the levels' habits to rated games in PGN, and write them there");
  command.add_option("FILE", options.files,
                     "Files of self-play games to learn from; with --habits, of PGN");
  add_number(command, "--games", options.games, 1, kMaxSelfPlayGames,
             "Do not fit: play until the one FILE has N games");
  add_number(command, "--nodes", options.nodes, 1, 100'000'000,
             "With --games, the least nodes to search for each move");
  add_value(command, "--from", "EVALUATION", options.from,
            "What plays the games, or what training starts from: network (the default), classic, "
            "or a network's file");
  add_number(command, "--epochs", options.epochs, 1, 1000,
             "With --network, the passes over the games; 3 by default");
  add_number(command, "--threads", options.threads, 1, 256, "With --network, the threads to use");
  outputs.bind(command);
  const Context context = parse();

  if (options.nodes && !options.games)
    throw InputError("give --games N too, since --nodes is only for playing games");
  if ((options.epochs || options.threads) && !options.network) {
    throw InputError("--epochs and --threads go with --network");
  }
  if (options.habits) {
    if (options.games || options.network || options.out || options.from) {
      throw InputError("--habits goes with no --games, --network, --out or --from");
    }
    fit_chess_habits(options.files, *options.habits, outputs, context);
  } else if (options.games) {
    play_chess_games(options, outputs, context);
  } else if (options.network) {
    train_chess_network(options, outputs, context);
  } else if (options.out) {
    fit_chess_weights(options, outputs, context);
  } else {
    throw InputError(
        "give --games N to play games, --network FILE to train a network, --out FILE to fit "
        "the classic terms, or --habits FILE to fit the levels");
  }
}

}  // namespace ply::cli
