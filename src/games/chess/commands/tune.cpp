#include <fmt/format.h>

#include <ostream>

#include "core/text.hpp"
#include "games/chess/commands/commands.hpp"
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
constexpr int kMaxSelfPlayGames = 500'000;

struct ChessTuneOptions {
  std::optional<std::string> out;
  std::vector<std::string> files;
  std::optional<int> games;
  std::optional<int> nodes;
};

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
  if (options.files.size() != 1 || options.out) {
    throw InputError("--games takes one FILE to write the games to, and no --out");
  }
  const OutputFile out = outputs.claim(options.files.front(), IfExists::Update);
  const int games = *options.games;
  SelfPlayFile file = self_play_so_far(options, context, out);
  const std::size_t before = file.games.size();
  // Writing it anew drops a line that was cut short.
  std::string text = header_line(file.terms);
  for (const auto& game : file.games) text += game_line(game);
  out.write(text);

  const Interruption interruption;
  ProgressBar bar(context);
  const auto keep = [&] {
    out.append(game_line(file.games.back()));
    bar.show(static_cast<double>(file.games.size()) / games,
             with_commas(file.games.size()) + " games");
  };
  extend_self_play(file, games, keep, interruption.token());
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

void fit_chess_weights(const ChessTuneOptions& options, Outputs& outputs, const Context& context) {
  if (!options.out || options.nodes) {
    throw InputError("give --games N [--nodes N] to play games, or --out FILE to fit the weights");
  }
  for (const std::string& path : options.files) outputs.protect(path);
  const OutputFile out = outputs.claim(*options.out);
  chess::engine::Tuning tuning;
  for (const std::string& path : options.files) {
    for (const auto& game : chess::engine::read_self_play(path).games) tuning.add(game);
  }

  const Interruption interruption;
  ProgressBar bar(context);
  double done = 0;
  const auto show = [&](double share) { bar.show(done = share, "fitting"); };
  const auto result = tuning.fit(context.seed, show, interruption.token());
  bar.wipe();
  out.write(chess::engine::weights_source(result));
  const Table table =
      Table::of({{"Games", with_commas(result.games)},
                 {"Positions", with_commas(result.positions)},
                 {"Held-out loss", fmt::format("{:.5f}, from {:.5f} with the starting values",
                                               result.loss_fitted, result.loss_of_guesses)}});
  print_result(context,
               {{"games", result.games},
                {"positions", result.positions},
                {"loss_before", result.loss_of_guesses},
                {"loss", result.loss_fitted},
                {"seed", context.seed}},
               table);
  interruption.throw_if_requested(percent_text(done) + " of the fit");
}

}  // namespace

void chess_tune_command(CLI::App& command, const Parse& parse) {
  ChessTuneOptions options;
  Outputs outputs;
  add_value(command, "--out", "FILE", options.out, "Write the fitted weights there, as C++");
  command.add_option("FILE", options.files, "Files of self-play games to fit the weights to");
  add_number(command, "--games", options.games, 1, kMaxSelfPlayGames,
             "Do not fit: play until the one FILE has N games");
  add_number(command, "--nodes", options.nodes, 100, 100'000'000,
             "With --games, the nodes to search for each move");
  outputs.bind(command);
  const Context context = parse();

  (options.games ? play_chess_games : fit_chess_weights)(options, outputs, context);
}

}  // namespace ply::cli
