#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "apps/cli/file_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "apps/cli/tune/tuner.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/tune/tuning.hpp"

namespace ply::cli {
namespace {

using chess::engine::SelfPlayFile;
using chess::engine::SelfPlayTerms;

constexpr int kUsualSelfPlayNodes = 2000;
constexpr int kMaxSelfPlayGames = 500'000;

/// The file as an earlier run left it, or a new one.
SelfPlayFile self_play_so_far(const Arguments& arguments, const std::string& path) {
  SelfPlayFile file{{arguments.seed(), kUsualSelfPlayNodes}};
  const bool resumed = was_begun(path);
  if (resumed) file = chess::engine::read_self_play(path);

  SelfPlayTerms asked = file.terms;
  if (arguments.has("--seed")) asked.seed = arguments.seed();
  if (arguments.has("--nodes")) asked.nodes = arguments.integer("--nodes", 100, 100'000'000);
  if (resumed && asked != file.terms) {
    throw InputError(
        fmt::format("{} was begun with --seed {} --nodes {}; keep those, or name a new file",
                    in_quotes(path), file.terms.seed, file.terms.nodes));
  }
  file.terms = asked;
  return file;
}

void play_chess_games(const Arguments& arguments, const Streams& streams) {
  if (arguments.list("FILE").size() != 1 || arguments.has("--out")) {
    throw InputError("--games takes one FILE to write the games to, and no --out");
  }
  const std::string path = arguments.text("FILE");
  const int games = arguments.integer("--games", 1, kMaxSelfPlayGames);
  check_writable(path);
  SelfPlayFile file = self_play_so_far(arguments, path);
  const std::size_t before = file.games.size();
  {
    ProgressBar bar(streams);
    chess::engine::extend_self_play(file, path, games, [&] {
      bar.show(static_cast<double>(file.games.size()) / games,
               with_commas(file.games.size()) + " games");
    });
  }
  const std::size_t played = file.games.size() - before;
  if (arguments.json()) {
    print_json(streams.out, {{"games", file.games.size()},
                             {"played", played},
                             {"nodes", file.terms.nodes},
                             {"seed", file.terms.seed}});
    return;
  }
  Table table;
  table.add({"Games", with_commas(file.games.size())});
  table.add({"Played now", with_commas(played)});
  table.add({"Seed", std::to_string(file.terms.seed)});
  streams.out << table;
}

void fit_chess_weights(const Arguments& arguments, const Streams& streams) {
  if (!arguments.has("--out") || arguments.has("--nodes")) {
    throw InputError("give --games N [--nodes N] to play games, or --out FILE to fit the weights");
  }
  const std::string out = arguments.text("--out");
  check_writable(out);
  chess::engine::Tuning tuning;
  for (const std::string& path : arguments.list("FILE")) {
    if (std::error_code absent; std::filesystem::equivalent(path, out, absent)) {
      throw InputError("--out would overwrite the games in " + in_quotes(path));
    }
    for (const auto& game : chess::engine::read_self_play(path).games) tuning.add(game);
  }

  const chess::engine::TuningResult result = [&] {
    ProgressBar bar(streams);
    return tuning.fit(arguments.seed(), [&](double done) { bar.show(done, "fitting"); });
  }();
  write_file(out, chess::engine::weights_source(result));
  if (arguments.json()) {
    print_json(streams.out, {{"games", result.games},
                             {"positions", result.positions},
                             {"loss_before", result.loss_of_guesses},
                             {"loss", result.loss_fitted},
                             {"seed", arguments.seed()}});
    return;
  }
  Table table;
  table.add({"Games", with_commas(result.games)});
  table.add({"Positions", with_commas(result.positions)});
  table.add({"Held-out loss", fmt::format("{:.5f}, from {:.5f} with the starting values",
                                          result.loss_fitted, result.loss_of_guesses)});
  streams.out << table;
}

void tune_chess(const Arguments& arguments, const Streams& streams) {
  (arguments.has("--games") ? play_chess_games : fit_chess_weights)(arguments, streams);
}

}  // namespace

Tuner chess_tuner() {
  return {
      .game = "chess",
      .parameters =
          {
              {"FILE", Arity::Many, "", "Files of self-play games to fit the weights to"},
              {"--games", Arity::Optional, "N", "Do not fit: play until the one FILE has N games"},
              {"--nodes", Arity::Optional, "N", "With --games, the nodes to search for each move"},
          },
      .examples = {"tune chess part1.games --games 5000 --seed 1",
                   "tune chess part1.games part2.games --out weights.cpp"},
      .run = tune_chess};
}

}  // namespace ply::cli
