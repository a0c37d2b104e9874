#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/tournament.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"

// What `match` and `tournament` share.
namespace ply::cli {

struct ContestOptions {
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

  void bind(CLI::App& command, const std::string& games_help);
  /// Also protects its inputs from `outputs`. Throws InputError.
  Tournament tournament_of(const GameModule& game, std::vector<PlayerSpec> players,
                           const Context& context);
};

/// What a command says of its games.
struct ContestReport {
  /// Short enough to stand beside a progress bar.
  std::function<std::string(const Crosstable&)> progress;
  /// Whatever it returns about a game that ended in a fault goes to standard error.
  std::function<std::string(const SeriesGame&)> fault;
  std::function<void(const Crosstable&)> result;
};

/// Plays with a progress bar, and adds the games to `options.out`. The finished games are kept and
/// reported whatever fails or interrupts, which is then thrown.
void run_contest(Tournament& tournament, ContestOptions& options, const Context& context,
                 const ContestReport& report);

/// "Game 3, ann: it chose an illegal move", and a line end.
std::string fault_line(const Tournament& tournament, const SeriesGame& game);
Json faults_json(const Faults& faults);
/// Both are for a tournament that has an SPRT.
Json sprt_json(const Sprt& sprt, const Tally& tally);
std::string sprt_text(const Sprt& sprt, const Tally& tally);

}  // namespace ply::cli
