#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/commands/commands.hpp"
#include "games/chess/tune/tuning.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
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

void bind_chess_tune(CLI::App& command, ChessTuneOptions& options) {
  command.add_option("--out", options.out, "Write the fitted weights there, as C++")
      ->type_name("FILE");
  command.add_option("FILE", options.files, "Files of self-play games to fit the weights to");
  add_integer(command, "--games", options.games, 1, kMaxSelfPlayGames,
              "Do not fit: play until the one FILE has N games");
  add_integer(command, "--nodes", options.nodes, 100, 100'000'000,
              "With --games, the nodes to search for each move");
}

/// The file as an earlier run left it, or a new one.
SelfPlayFile self_play_so_far(const ChessTuneOptions& options, const Context& context,
                              const std::string& path) {
  SelfPlayFile file{{context.seed, kUsualSelfPlayNodes}};
  const bool resumed = was_begun(path);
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

void play_chess_games(const ChessTuneOptions& options, const Context& context) {
  if (options.files.size() != 1 || options.out) {
    throw InputError("--games takes one FILE to write the games to, and no --out");
  }
  const std::string& path = options.files.front();
  const int games = *options.games;
  check_writable(path);
  SelfPlayFile file = self_play_so_far(options, context, path);
  const std::size_t before = file.games.size();
  {
    ProgressBar bar(context);
    chess::engine::extend_self_play(file, path, games, [&] {
      bar.show(static_cast<double>(file.games.size()) / games,
               with_commas(file.games.size()) + " games");
    });
  }
  const std::size_t played = file.games.size() - before;
  if (context.json) {
    print_json(context.out, {{"games", file.games.size()},
                             {"played", played},
                             {"nodes", file.terms.nodes},
                             {"seed", file.terms.seed}});
    return;
  }
  Table table;
  table.add({"Games", with_commas(file.games.size())});
  table.add({"Played now", with_commas(played)});
  table.add({"Seed", std::to_string(file.terms.seed)});
  context.out << table;
}

void fit_chess_weights(const ChessTuneOptions& options, const Context& context) {
  if (!options.out || options.nodes) {
    throw InputError("give --games N [--nodes N] to play games, or --out FILE to fit the weights");
  }
  const std::string& out = *options.out;
  check_writable(out);
  chess::engine::Tuning tuning;
  for (const std::string& path : options.files) {
    if (std::error_code absent; std::filesystem::equivalent(path, out, absent)) {
      throw InputError("--out would overwrite the games in " + in_quotes(path));
    }
    for (const auto& game : chess::engine::read_self_play(path).games) tuning.add(game);
  }

  const chess::engine::TuningResult result = [&] {
    ProgressBar bar(context);
    return tuning.fit(context.seed, [&](double done) { bar.show(done, "fitting"); });
  }();
  write_file(out, chess::engine::weights_source(result));
  if (context.json) {
    print_json(context.out, {{"games", result.games},
                             {"positions", result.positions},
                             {"loss_before", result.loss_of_guesses},
                             {"loss", result.loss_fitted},
                             {"seed", context.seed}});
    return;
  }
  Table table;
  table.add({"Games", with_commas(result.games)});
  table.add({"Positions", with_commas(result.positions)});
  table.add({"Held-out loss", fmt::format("{:.5f}, from {:.5f} with the starting values",
                                          result.loss_fitted, result.loss_of_guesses)});
  context.out << table;
}

void run_chess_tune(const ChessTuneOptions& options, const Context& context) {
  (options.games ? play_chess_games : fit_chess_weights)(options, context);
}

}  // namespace

Command chess_tune_command() {
  return make_command("tune", "Fit a game's evaluation to games or positions of its own",
                      bind_chess_tune, run_chess_tune,
                      {"tune chess part1.games --games 5000 --seed 1",
                       "tune chess part1.games part2.games --out weights.cpp"});
}

}  // namespace ply::cli
