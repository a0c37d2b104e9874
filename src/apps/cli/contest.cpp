#include "apps/cli/contest.hpp"

#include <fmt/format.h>

#include <array>
#include <exception>
#include <ostream>
#include <tuple>

#include "apps/cli/game_log.hpp"
#include "apps/cli/openings.hpp"
#include "core/files.hpp"
#include "core/printable.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "terminal/interruption.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxGames = 1'000'000;
constexpr std::size_t kMaxGamesInAll = 100'000'000;
constexpr int kMaxConcurrency = 256;
constexpr int kMaxMarginMs = 60'000;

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
  Openings openings = parse_file(
      path, kMaxOpeningsMb, "openings file",
      [&](const std::string& text) { return parse_openings(game, text, path, variant); });
  for (const std::string& note : openings.notes) notes << note << '\n';
  return std::move(openings.positions);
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

Sprt given_sprt(const ContestOptions& options) {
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

Adjudication given_adjudication(const ContestOptions& options) {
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

/// Keeps `table` up to date, so that it outlasts an exception.
void play_with_progress(const Tournament& tournament, std::optional<GameLog>& log,
                        const std::stop_token& stop, const Streams& streams,
                        const ContestReport& report, Crosstable& table) {
  ProgressBar bar(streams);
  double finished = 0;
  const auto show = [&] {
    if (!streams.err_is_terminal) return;
    bar.show(finished / static_cast<double>(tournament.total_games()), report.progress(table));
  };
  show();
  const auto on_game = [&](const SeriesGame& game, const Crosstable& so_far) {
    table.pairings[game.pairing] = so_far.pairings[game.pairing];
    ++finished;
    if (log) log->add(game);
    if (const std::string told = game.fault.empty() ? "" : report.fault(game); !told.empty()) {
      bar.wipe();
      streams.err << told;
    }
    show();
  };
  play_tournament(tournament, {.on_game = on_game}, stop);
}

}  // namespace

void ContestOptions::bind(CLI::App& command, const std::string& games_help) {
  add_number(command, "--games", games, 1, kMaxGames, games_help)->required();
  add_variant_option(command, variant, all_games());
  add_value(command, "--openings", "FILE", openings,
            fmt::format("PGN, or a position a line: one for each pair of games (up to {} MB)",
                        kMaxOpeningsMb));
  add_number(command, "--concurrency", concurrency, 1, kMaxConcurrency,
             "Games to play at once (default: 1)");
  add_value(command, "--tc", "[MOVES/]S[+S]", tc,
            "Each side's clock and increment in seconds, such as 2+0.02 or 40/60");
  add_number(command, "--margin", margin, 0, kMaxMarginMs,
             "How far a move may overrun its clock (default: 0)")
      ->type_name("MS");
  add_value(command, "--sprt", "ELO0,ELO1[,ALPHA,BETA]", sprt,
            "Stop once the results show which of two Elo leads holds");
  add_value(command, "--adjudicate-win", "SCORE[,MOVES]", adjudicate_win,
            "End a game once both players see such a lead for MOVES moves (4)");
  add_value(command, "--adjudicate-draw", "SCORE[,MOVES[,AFTER]]", adjudicate_draw,
            "Draw once both see no greater lead for MOVES moves (8) after move AFTER (40)");
  add_value(command, "--out", "FILE", out,
            "Add the games to it; a new file is PGN if it ends in .pgn, else JSON");
  outputs.bind(command);
}

Tournament ContestOptions::tournament_of(const GameModule& game, std::vector<PlayerSpec> players,
                                         const Context& context) {
  Tournament tournament{.game = game,
                        .players = std::move(players),
                        .games = games,
                        .concurrency = concurrency,
                        .seed = context.seed,
                        .margin_ms = margin,
                        .adjudication = given_adjudication(*this)};
  for (const PlayerSpec& player : tournament.players) outputs.protect(player);
  if (tc) tournament.time_control = TimeControl::parse(*tc);
  if (sprt) tournament.sprt = given_sprt(*this);
  const Variant* named = game.variant(variant);
  if (openings) {
    outputs.protect(*openings);
    tournament.openings = load_openings(game, variant, *openings, context.err);
  } else if (named) {
    tournament.openings = shuffled_starts(*named, context.seed);
  }
  return tournament;
}

void run_contest(Tournament& tournament, ContestOptions& options, const Context& context,
                 const ContestReport& report) {
  if (tournament.total_games() > kMaxGamesInAll) {
    throw InputError(fmt::format("that makes {} games in all; the limit is {}",
                                 with_commas(tournament.total_games()),
                                 with_commas(kMaxGamesInAll)));
  }
  std::optional<GameLog> log;
  if (options.out) log.emplace(tournament, options.outputs.claim(*options.out, IfExists::CarryOn));
  Interruption interruption;
  tournament.suspensions = [&] { return interruption.suspensions(); };
  Crosstable table = tournament.blank_table();
  std::exception_ptr failure;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const std::exception&) {
      if (!failure) failure = std::current_exception();
    }
  };
  attempt(
      [&] { play_with_progress(tournament, log, interruption.token(), context, report, table); });
  tournament.suspensions = nullptr;
  if (log) attempt([&] { log->close(); });
  if (table.games() > 0) report.result(table);
  if (failure) std::rethrow_exception(failure);
  interruption.throw_if_requested(
      fmt::format("{} of {} games", table.games(), tournament.total_games()));
}

std::string fault_line(const Tournament& tournament, const SeriesGame& game) {
  return fmt::format("Game {}, {}: {}\n", game.number + 1,
                     printable(tournament.players[game.culprit()].caption()),
                     printable(game.fault));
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

}  // namespace ply::cli
