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
  ProgressBar bar(context);
  chess::engine::extend_self_play(file, path, games, [&] {
    bar.show(static_cast<double>(file.games.size()) / games,
             with_commas(file.games.size()) + " games");
  });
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

  ProgressBar bar(context);
  const auto result = tuning.fit(context.seed, [&](double done) { bar.show(done, "fitting"); });
  bar.wipe();
  write_file(out, chess::engine::weights_source(result));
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
}

}  // namespace

void chess_tune_command(CLI::App& command, const Parse& parse) {
  ChessTuneOptions options;
  add_value(command, "--out", "FILE", options.out, "Write the fitted weights there, as C++");
  command.add_option("FILE", options.files, "Files of self-play games to fit the weights to");
  add_number(command, "--games", options.games, 1, kMaxSelfPlayGames,
             "Do not fit: play until the one FILE has N games");
  add_number(command, "--nodes", options.nodes, 100, 100'000'000,
             "With --games, the nodes to search for each move");
  const Context context = parse();

  (options.games ? play_chess_games : fit_chess_weights)(options, context);
}

}  // namespace ply::cli
