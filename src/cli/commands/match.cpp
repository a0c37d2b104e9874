#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/game_arguments.hpp"
#include "cli/game_log.hpp"
#include "cli/json.hpp"
#include "cli/openings.hpp"
#include "cli/progress_bar.hpp"
#include "cli/table.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "match/arena.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxGames = 1'000'000;
constexpr int kMaxConcurrency = 256;

std::vector<Position> load_openings(const GameModule& game, const std::string& path,
                                    std::ostream& notes) {
  const std::string text = read_file(path, kMaxOpeningsMb);
  try {
    Openings openings = parse_openings(game, text);
    if (openings.title) notes << "Skipped the title " << in_quotes(*openings.title) << '\n';
    return std::move(openings.positions);
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad openings file {}: {}", in_quotes(path), error.what()));
  }
}

Series given_series(const Arguments& arguments, std::ostream& notes) {
  const GameModule& game = given_game(arguments);
  Series series{
      .game = game,
      .player = parse_ai(game, arguments.text("PLAYER")),
      .rival = parse_ai(game, arguments.text("RIVAL")),
      .games = arguments.integer("--games", 1, kMaxGames),
      .concurrency = arguments.integer("--concurrency", 1, kMaxConcurrency),
      .seed = arguments.seed(),
  };
  if (arguments.has("--openings")) {
    series.openings = load_openings(game, arguments.text("--openings"), notes);
  }
  return series;
}

void check_out_file(const Arguments& arguments) {
  const std::string path = arguments.text("--out");
  std::error_code either_is_absent;
  if (std::filesystem::equivalent(path, arguments.text("--openings"), either_is_absent)) {
    throw InputError("--out would overwrite the openings in " + in_quotes(path));
  }
  check_writable(path);
}

Tally play_with_progress(const Series& series, std::optional<GameLog>& log,
                         const Streams& streams) {
  ProgressBar bar(streams);
  const auto show = [&](const Tally& tally) {
    bar.show(static_cast<double>(tally.games()) / series.games,
             fmt::format("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses));
  };
  show({});
  return play_series(series, [&](const PlayedGame& game, const Tally& tally) {
    if (log) log->add(game);
    show(tally);
  });
}

Json tally_json(const Series& series, const Tally& tally) {
  return {{"wins", tally.wins},           {"draws", tally.draws},
          {"losses", tally.losses},       {"forfeits", tally.forfeits},
          {"elo", tally.elo()},           {"elo_error", tally.elo_error()},
          {"games", tally.games()},       {"player", series.player.text()},
          {"rival", series.rival.text()}, {"seed", series.seed}};
}

Table tally_table(const Series& series, const Tally& tally) {
  Table table;
  table.add({"Player", series.player.text()});
  table.add({"Rival", series.rival.text()});
  table.add({"Wins", with_commas(tally.wins)});
  table.add({"Draws", with_commas(tally.draws)});
  table.add({"Losses", with_commas(tally.losses)});
  if (tally.forfeits > 0) table.add({"Forfeits", with_commas(tally.forfeits)});
  table.add({"Score", percent_text(tally.score())});
  table.add({"Elo", fmt::format("{:+} +/- {} (95%)", std::lround(tally.elo()),
                                std::lround(tally.elo_error()))});
  table.add({"Seed", std::to_string(series.seed)});
  return table;
}

void run_match(const Arguments& arguments, const Streams& streams) {
  const Series series = given_series(arguments, streams.err);
  std::optional<GameLog> log;
  if (arguments.has("--out")) {
    check_out_file(arguments);
    log.emplace(series);
  }

  const Tally tally = play_with_progress(series, log, streams);
  if (arguments.json()) {
    print_json(streams.out, tally_json(series, tally));
  } else {
    streams.out << tally_table(series, tally);
  }
  if (log) write_file(arguments.text("--out"), log->text());
}

}  // namespace

Command match_command() {
  return {
      .name = "match",
      .summary = "Play two AIs against each other and rate the first",
      .parameters = game_parameters({
          player_parameter("PLAYER"),
          player_parameter("RIVAL"),
          {"--games", Arity::Required, "N", "How many games to play; seats alternate"},
          {"--openings", Arity::Optional, "FILE",
           fmt::format("A start position a line, one for each pair of games (up to {} MB)",
                       kMaxOpeningsMb)},
          {"--concurrency", Arity::Optional, "N", "Games to play at once (default: 1)"},
          {"--out", Arity::Optional, "FILE", "Write the games there, as JSON"},
      }),
      .examples =
          {"match connect4 pvs:depth=6 alphabeta:depth=4 --games 100",
           "match chess level:n=4 level:n=3 --games 20 --openings book.epd --out games.json"},
      .run = run_match,
  };
}

}  // namespace ply::cli
