#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <string>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/contest.hpp"
#include "core/text.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

Json tally_json(const Tournament& match, const Tally& tally) {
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
          {"sprt", match.sprt ? sprt_json(*match.sprt, tally) : Json()},
          {"time_control", match.time_control ? Json(match.time_control->text()) : Json()},
          {"player", match.players[0].text()},
          {"rival", match.players[1].text()},
          {"seed", match.seed}};
}

Table tally_table(const Tournament& match, const Tally& tally) {
  Table table =
      Table::of({{"Player", match.players[0].caption()}, {"Rival", match.players[1].caption()}});
  if (match.time_control) table.add({"Clock", match.time_control->text()});
  table.add({"Wins", with_commas(tally.wins)});
  table.add({"Draws", with_commas(tally.draws)});
  table.add({"Losses", with_commas(tally.losses)});
  table.add({"Pairs", fmt::format("{} (worth 0 to 2 points)", fmt::join(tally.pairs, " "))});
  table.add({"Score", percent_text(tally.score())});
  if (tally.distinct_games() < tally.games()) {
    table.add(
        {"Repeats", fmt::format("{} of the {} games only repeat another; the Elo{} on {}",
                                with_commas(tally.repeats.games()), with_commas(tally.games()),
                                match.sprt ? " and the SPRT rest" : " rests",
                                count_of(tally.distinct_games(), "distinct game"))});
  }
  table.add({"Elo", fmt::format("{:+} +/- {} (95%)", std::lround(tally.elo()),
                                std::lround(tally.elo_error()))});
  if (match.sprt) table.add({"SPRT", sprt_text(*match.sprt, tally)});
  const auto faults_text = [](std::string_view whose, const Faults& faults) {
    return fmt::format("{}: {} on time, {} by a crash or hang, {} by an illegal move", whose,
                       faults.time_losses, faults.crashes, faults.illegal_moves);
  };
  table.add({"Faults", faults_text("player", tally.faults)});
  table.add({"", faults_text("rival", tally.rival_faults)});
  table.add({"Seed", std::to_string(match.seed)});
  return table;
}

std::string tally_note(const Tournament& match, const Tally& tally) {
  return fmt::format("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses) +
         (match.sprt ? fmt::format(", LLR {:.2f}", match.sprt->llr(tally)) : "");
}

}  // namespace

void match_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::string player;
  std::string rival;
  ContestOptions options;
  add_game_option(command, game_id);
  add_player_option(command, "PLAYER", player);
  add_player_option(command, "RIVAL", rival);
  options.bind(command, "How many games to play; seats alternate");
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  Tournament match =
      options.tournament_of(game, {parse_ai(game, player), parse_ai(game, rival)}, context);
  int faults = 0;
  const auto tell_fault = [&](const SeriesGame& lost) {
    constexpr int kMostFaultsTold = 20;  // an untrained learner forfeits most of its games
    if (++faults > kMostFaultsTold) return std::string();
    return fault_line(match, lost) +
           (faults == kMostFaultsTold ? "Further faults are only counted.\n" : "");
  };
  const auto note = [&](const Crosstable& table) {
    return tally_note(match, table.pairings.front().tally);
  };
  const auto print = [&](const Crosstable& table) {
    const Tally& tally = table.pairings.front().tally;
    print_result(context, tally_json(match, tally), tally_table(match, tally));
  };
  run_contest(match, options, context, {note, tell_fault, print});
}

}  // namespace ply::cli
