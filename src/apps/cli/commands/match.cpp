#include <fmt/format.h>

#include <fmt/ranges.h>
#include <array>
#include <cmath>
#include <exception>
#include <ostream>
#include <string>
#include <tuple>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/game_log.hpp"
#include "apps/cli/openings.hpp"
#include "arena/series.hpp"
#include "core/files.hpp"
#include "core/printable.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxGames = 1'000'000;
constexpr int kMaxConcurrency = 256;
constexpr int kMaxMarginMs = 60'000;

struct MatchOptions {
  std::string game;
  std::string player;
  std::string rival;
  std::string variant;
  int games = 0;
  int concurrency = 1;
  int margin = 0;
  std::optional<std::string> openings;
  std::optional<std::string> tc;
  std::optional<std::string> sprt;
  std::optional<std::string> adjudicate_win;
  std::optional<std::string> adjudicate_draw;
  std::optional<std::string> out;
  Outputs outputs;
};

void bind_match(CLI::App& command, MatchOptions& options) {
  add_game_option(command, options.game);
  add_player_option(command, "PLAYER", options.player);
  add_player_option(command, "RIVAL", options.rival);
  add_number(command, "--games", options.games, 1, kMaxGames,
             "How many games to play; seats alternate")
      ->required();
  add_variant_option(command, options.variant, all_games());
  add_value(command, "--openings", "FILE", options.openings,
            fmt::format("PGN, or a position a line: one for each pair of games (up to {} MB)",
                        kMaxOpeningsMb));
  add_number(command, "--concurrency", options.concurrency, 1, kMaxConcurrency,
             "Games to play at once (default: 1)");
  add_value(command, "--tc", "[MOVES/]S[+S]", options.tc,
            "Each side's clock and increment in seconds, such as 2+0.02 or 40/60");
  add_number(command, "--margin", options.margin, 0, kMaxMarginMs,
             "How far a move may overrun its clock (default: 0)")
      ->type_name("MS");
  add_value(command, "--sprt", "ELO0,ELO1[,ALPHA,BETA]", options.sprt,
            "Stop once the results show which of two Elo leads holds");
  add_value(command, "--adjudicate-win", "SCORE[,MOVES]", options.adjudicate_win,
            "End a game once both players see such a lead for MOVES moves (4)");
  add_value(command, "--adjudicate-draw", "SCORE[,MOVES[,AFTER]]", options.adjudicate_draw,
            "Draw once both see no greater lead for MOVES moves (8) after move AFTER (40)");
  add_value(command, "--out", "FILE", options.out,
            "Add the games to it; a new file is PGN if it ends in .pgn, else JSON");
  options.outputs.bind(command);
}

/// Each start of a variant, in a random order.
std::vector<Position> shuffled_starts(const Variant& variant, std::uint64_t seed) {
  Rng rng(seed);
  std::vector<Position> starts;
  for (int number = 0; number < variant.starts; ++number) {
    starts.push_back(variant.start_position(number));
    std::swap(starts.back(), starts[rng.below(starts.size())]);
  }
  return starts;
}

std::vector<Position> load_openings(const GameModule& game, std::string_view variant,
                                    const std::string& path, std::ostream& notes) {
  const std::string text = read_file(path, kMaxOpeningsMb);
  try {
    Openings openings = parse_openings(game, text, path, variant);
    for (const std::string& note : openings.notes) notes << note << '\n';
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
  const Variant* variant = game.variant(options.variant);
  if (options.openings) {
    series.openings = load_openings(game, options.variant, *options.openings, context.err);
  } else if (variant) {
    series.openings = shuffled_starts(*variant, context.seed);
  }
  return series;
}

std::optional<GameLog> given_log(MatchOptions& options, const Series& series) {
  if (!options.out) return std::nullopt;
  if (options.openings) options.outputs.protect(*options.openings);
  options.outputs.protect(series.player);
  options.outputs.protect(series.rival);
  return GameLog(series, options.outputs.claim(*options.out, IfExists::CarryOn));
}

Json faults_json(const Faults& faults) {
  return {{"time_losses", faults.time_losses},
          {"crashes", faults.crashes},
          {"illegal_moves", faults.illegal_moves}};
}

Json sprt_json(const Sprt& sprt, const Tally& tally) {
  const Sprt::Verdict verdict = sprt.verdict(tally);
  Json accepted;
  if (verdict != Sprt::Verdict::Undecided) accepted = verdict == Sprt::Verdict::H1 ? "H1" : "H0";
  return {{"elo0", sprt.elo0},           {"elo1", sprt.elo1},      {"alpha", sprt.alpha},
          {"beta", sprt.beta},           {"llr", sprt.llr(tally)}, {"lower", sprt.lower_bound()},
          {"upper", sprt.upper_bound()}, {"accepted", accepted}};
}

std::string sprt_text(const Sprt& sprt, const Tally& tally) {
  const Sprt::Verdict verdict = sprt.verdict(tally);
  const bool h1 = verdict == Sprt::Verdict::H1;
  const std::string finding =
      verdict == Sprt::Verdict::Undecided
          ? fmt::format("undecided between {:+} and {:+} Elo", sprt.elo0, sprt.elo1)
          : fmt::format("{} accepted: {:+} Elo rather than {:+}", h1 ? "H1" : "H0",
                        h1 ? sprt.elo1 : sprt.elo0, h1 ? sprt.elo0 : sprt.elo1);
  return fmt::format("{}; LLR {:.2f}, bounds {:.2f} and {:.2f}", finding, sprt.llr(tally),
                     sprt.lower_bound(), sprt.upper_bound());
}

Json tally_json(const Series& series, const Tally& tally) {
  return {{"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"forfeits", tally.faults.illegal_moves},
          {"elo", tally.elo()},
          {"elo_error", tally.elo_error()},
          {"games", tally.games()},
          {"distinct_games", tally.distinct_games()},
          {"score", tally.score()},
          {"pairs", tally.pairs},
          {"faults", faults_json(tally.faults)},
          {"rival_faults", faults_json(tally.rival_faults)},
          {"sprt", series.sprt ? sprt_json(*series.sprt, tally) : Json()},
          {"time_control", series.time_control ? Json(series.time_control->text()) : Json()},
          {"player", series.player.text()},
          {"rival", series.rival.text()},
          {"seed", series.seed}};
}

Table tally_table(const Series& series, const Tally& tally) {
  Table table = Table::of({{"Player", series.player.caption()}, {"Rival", series.rival.caption()}});
  if (series.time_control) table.add({"Clock", series.time_control->text()});
  table.add({"Wins", with_commas(tally.wins)});
  table.add({"Draws", with_commas(tally.draws)});
  table.add({"Losses", with_commas(tally.losses)});
  table.add({"Pairs", fmt::format("{} (worth 0 to 2 points)", fmt::join(tally.pairs, " "))});
  table.add({"Score", percent_text(tally.score())});
  if (tally.distinct_games() < tally.games()) {
    table.add(
        {"Repeats", fmt::format("{} of the {} games only repeat another; the Elo{} on {}",
                                with_commas(tally.repeats.games()), with_commas(tally.games()),
                                series.sprt ? " and the SPRT rest" : " rests",
                                count_of(tally.distinct_games(), "distinct game"))});
  }
  table.add({"Elo", fmt::format("{:+} +/- {} (95%)", std::lround(tally.elo()),
                                std::lround(tally.elo_error()))});
  if (series.sprt) table.add({"SPRT", sprt_text(*series.sprt, tally)});
  const auto faults_text = [](std::string_view whose, const Faults& faults) {
    return fmt::format("{}: {} on time, {} by a crash or hang, {} by an illegal move", whose,
                       faults.time_losses, faults.crashes, faults.illegal_moves);
  };
  table.add({"Faults", faults_text("player", tally.faults)});
  table.add({"", faults_text("rival", tally.rival_faults)});
  table.add({"Seed", std::to_string(series.seed)});
  return table;
}

/// Short enough to stand beside a progress bar.
std::string tally_note(const Series& series, const Tally& tally) {
  return fmt::format("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses) +
         (series.sprt ? fmt::format(", LLR {:.2f}", series.sprt->llr(tally)) : "");
}

/// Keeps `tally` up to date, so that it outlasts an exception.
void play_with_progress(const Series& series, std::optional<GameLog>& log,
                        const std::stop_token& stop, const Streams& streams, Tally& tally) {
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
      const PlayerSpec& player = culprit == game.player_side ? series.player : series.rival;
      bar.wipe();
      streams.err << fmt::format("Game {}, {}: {}\n", game.number + 1, printable(player.caption()),
                                 printable(game.fault));
      if (faults == kMostFaultsTold) streams.err << "Further faults are only counted.\n";
    }
    show();
  };
  play_series(series, on_game, stop);
}

}  // namespace

void match_command(CLI::App& command, const Parse& parse) {
  MatchOptions options;
  bind_match(command, options);
  const Context context = parse();

  Series series = given_series(options, context);
  auto log = given_log(options, series);
  Interruption interruption;
  series.suspensions = [&] { return interruption.suspensions(); };
  Tally tally;
  std::exception_ptr failure;
  // The finished games are kept and reported, whatever fails.
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const std::exception&) {
      if (!failure) failure = std::current_exception();
    }
  };
  attempt([&] { play_with_progress(series, log, interruption.token(), context, tally); });
  if (log) attempt([&] { log->close(); });
  if (tally.games() > 0)
    print_result(context, tally_json(series, tally), tally_table(series, tally));
  if (failure) std::rethrow_exception(failure);
  interruption.throw_if_requested(fmt::format("{} of {} games", tally.games(), series.games));
}

}  // namespace ply::cli
