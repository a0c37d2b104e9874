#include <fmt/format.h>

#include <array>
#include <exception>
#include <filesystem>
#include <ostream>
#include <tuple>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/commands/match_result.hpp"
#include "apps/cli/game_log.hpp"
#include "apps/cli/openings.hpp"
#include "arena/series.hpp"
#include "core/files.hpp"
#include "core/latest_job.hpp"
#include "core/text.hpp"
#include "platform/signals.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxGames = 1'000'000;
constexpr int kMaxConcurrency = 256;
constexpr int kMaxMarginMs = 60'000;

struct MatchOptions {
  std::string game;
  std::string player;
  std::string rival;
  int games = 0;
  int concurrency = 1;
  int margin = 0;
  std::optional<std::string> openings;
  std::optional<std::string> tc;
  std::optional<std::string> sprt;
  std::optional<std::string> adjudicate_win;
  std::optional<std::string> adjudicate_draw;
  std::optional<std::string> out;
};

void bind_match(CLI::App& command, MatchOptions& options) {
  add_game_option(command, options.game);
  add_player_option(command, "PLAYER", options.player);
  add_player_option(command, "RIVAL", options.rival);
  add_integer(command, "--games", options.games, 1, kMaxGames,
              "How many games to play; seats alternate")
      ->required();
  command
      .add_option("--openings", options.openings,
                  fmt::format("A start position a line, one for each pair of games (up to {} MB)",
                              kMaxOpeningsMb))
      ->type_name("FILE");
  add_integer(command, "--concurrency", options.concurrency, 1, kMaxConcurrency,
              "Games to play at once (default: 1)");
  command
      .add_option("--tc", options.tc,
                  "Each side's clock and increment in seconds, such as 2+0.02 or 40/60")
      ->type_name("[MOVES/]S[+S]");
  add_integer(command, "--margin", options.margin, 0, kMaxMarginMs,
              "How far a move may overrun its clock (default: 0)")
      ->type_name("MS");
  command
      .add_option("--sprt", options.sprt, "Stop once the results show which of two Elo leads holds")
      ->type_name("ELO0,ELO1[,ALPHA,BETA]");
  command
      .add_option("--adjudicate-win", options.adjudicate_win,
                  "End a game once both players see such a lead for MOVES moves (4)")
      ->type_name("SCORE[,MOVES]");
  command
      .add_option("--adjudicate-draw", options.adjudicate_draw,
                  "Draw once both see no greater lead for MOVES moves (8) after move AFTER (40)")
      ->type_name("SCORE[,MOVES[,AFTER]]");
  command
      .add_option("--out", options.out,
                  "Write the games there: as PGN if it ends in .pgn, else as JSON")
      ->type_name("FILE");
}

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

/// The numbers between the commas of a flag's value: at least `least`, and no more than there are
/// `defaults`, which fill in the rest. Throws InputError, showing `form`, unless they are `valid`.
template <class Number, std::size_t Count>
std::array<Number, Count> number_list(std::string_view text, std::string_view flag,
                                      std::string_view form, std::size_t least,
                                      std::array<Number, Count> defaults, const auto& valid) {
  const auto words = split(text, ", ");
  bool readable = words.size() >= least && words.size() <= Count;
  for (std::size_t i = 0; readable && i < words.size(); ++i) {
    const auto number = parse_number<Number>(words[i]);
    readable = number.has_value();
    defaults[i] = number.value_or(0);
  }
  if (readable && std::apply(valid, defaults)) return defaults;
  throw InputError(fmt::format("{} cannot be {}; it takes {}", flag, in_quotes(text), form));
}

Sprt given_sprt(const MatchOptions& options) {
  const Sprt usual;
  const auto [elo0, elo1, alpha, beta] = number_list(
      *options.sprt, "--sprt",
      "ELO0,ELO1[,ALPHA,BETA], such as 0,5: ELO0 below ELO1, both within 1000 of 0, and chances "
      "between 0 and 0.5",
      2, std::array{usual.elo0, usual.elo1, usual.alpha, usual.beta},
      [](double low, double high, double a, double b) {
        return low >= -1000 && low < high && high <= 1000 && a > 0 && a < 0.5 && b > 0 && b < 0.5;
      });
  return {elo0, elo1, alpha, beta};
}

Adjudication given_adjudication(const MatchOptions& options) {
  constexpr int kMostMoves = 1000;
  Adjudication rules;
  if (options.adjudicate_win) {
    const auto [score, moves] = number_list(
        *options.adjudicate_win, "--adjudicate-win",
        "SCORE[,MOVES], such as 600,4, with 1 to 1000 moves", 1,
        std::array{0, Adjudication::Win{}.moves},
        [](int lead, int count) { return lead > 0 && count > 0 && count <= kMostMoves; });
    rules.win = {score, moves};
  }
  if (options.adjudicate_draw) {
    const Adjudication::Draw usual;
    const auto [score, moves, after] = number_list(
        *options.adjudicate_draw, "--adjudicate-draw",
        "SCORE[,MOVES[,AFTER]], such as 10,8,40, with 1 to 1000 moves", 1,
        std::array{0, usual.moves, usual.after_move}, [](int lead, int count, int from) {
          return lead >= 0 && count > 0 && count <= kMostMoves && from >= 0 && from <= kMostMoves;
        });
    rules.draw = {score, moves, after};
  }
  return rules;
}

Series given_series(const MatchOptions& options, const Context& context) {
  const GameModule& game = find_game(options.game);
  Series series{
      .game = game,
      .player = parse_ai(game, options.player),
      .rival = parse_ai(game, options.rival),
      .games = options.games,
      .concurrency = options.concurrency,
      .seed = context.seed,
      .margin_ms = options.margin,
      .adjudication = given_adjudication(options),
  };
  if (options.tc) series.time_control = TimeControl::parse(*options.tc);
  if (options.sprt) series.sprt = given_sprt(options);
  if (options.openings) {
    series.openings = load_openings(game, *options.openings, context.err);
  }
  return series;
}

/// Null without --out.
std::unique_ptr<GameLog> given_log(const MatchOptions& options, const Series& series) {
  if (!options.out) return nullptr;
  const std::string& path = *options.out;
  std::error_code either_is_absent;
  if (std::filesystem::equivalent(path, options.openings.value_or(""), either_is_absent)) {
    throw InputError("--out would overwrite the openings in " + in_quotes(path));
  }
  return open_game_log(series, path);
}

/// Keeps `tally` up to date, so that it outlasts an exception. Throws when interrupted.
void play_with_progress(const Series& series, GameLog* log, const std::stop_token& interruption,
                        const Streams& streams, Tally& tally) {
  ProgressBar bar(streams);
  const auto show = [&] {
    bar.show(static_cast<double>(tally.games()) / series.games, tally_note(series, tally));
  };
  show();
  int faults = 0;
  const auto on_game = [&](const SeriesGame& game, const Tally& so_far) {
    tally = so_far;
    if (log) log->add(game);
    constexpr int kMostFaultsTold = 20;  // an untrained learner forfeits most of its games
    if (!game.fault.empty() && ++faults <= kMostFaultsTold) {
      const Side culprit = game.record.final_position().side_to_move();
      bar.say(fmt::format("Game {}, {}: {}", game.number + 1, game.record.info().players[culprit],
                          game.fault));
      if (faults == kMostFaultsTold) bar.say("Further faults are only counted.");
    }
    show();
  };
  play_series(series, on_game, interruption);
  if (interruption.stop_requested()) {
    throw std::runtime_error(
        fmt::format("interrupted after {} of {} games", tally.games(), series.games));
  }
}

void run_match(const MatchOptions& options, const Context& context) {
  Series series = given_series(options, context);
  const auto log = given_log(options, series);
  platform::Signals signals;
  std::stop_source interruption;
  LatestJob<bool> listener;
  listener.start([&](const std::stop_token& stop, const auto& /*post*/) {
    if (signals.wait_for_interrupt(stop)) interruption.request_stop();
  });
  series.suspensions = [&] { return signals.suspensions(); };
  Tally tally;
  std::exception_ptr failure;
  try {
    play_with_progress(series, log.get(), interruption.get_token(), context, tally);
  } catch (const std::exception&) {
    if (tally.games() == 0) throw;
    failure = std::current_exception();  // the finished games are still reported and kept
  }
  if (context.json) {
    print_json(context.out, tally_json(series, tally));
  } else {
    context.out << tally_table(series, tally);
  }
  if (log) log->close();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace

Command match_command() {
  return make_command("match", "Play two AIs against each other and rate the first", bind_match,
                      run_match);
}

}  // namespace ply::cli
