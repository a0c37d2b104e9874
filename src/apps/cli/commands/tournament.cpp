#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <sstream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/contest.hpp"
#include "arena/entrants.hpp"
#include "arena/sweep.hpp"
#include "storage/export.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t kMaxEntrants = 300;
/// More columns of results would not fit a terminal.
constexpr std::size_t kMostCrosstableColumns = 12;

/// What each player first did wrong, for each kind of fault.
using FirstFaults = std::map<std::pair<std::size_t, Reason>, std::string>;

/// A player's name comes before a folder's, which can be written "random/".
bool names_programs(const GameModule& game, const std::string& word) {
  const std::string kind = lower_case(word.substr(0, word.find(':')));
  if (std::ranges::count(game.players, kind, &PlayerType::name) > 0) return false;
  std::error_code absent;
  return kind.find_first_of("/.") != std::string::npos || std::filesystem::exists(word, absent);
}

std::vector<PlayerSpec> entrants_named(const GameModule& game, const std::string& word,
                                       const Streams& streams) {
  if (names_programs(game, word)) {
    Programs found = agents_at(game, word);
    for (const std::string& file : found.left_out) {
      print_warning(streams, fmt::format("{} is left out: {}", in_quotes(file), kWhatAnAgentIs));
    }
    return std::move(found.agents);
  }
  std::vector<PlayerSpec> players = parse_sweep(game, word);
  if (players.size() == 1) return {parse_ai(game, players.front().text())};
  return players;
}

/// Each gets a name of its own, by which the tables and the games written know it.
std::vector<PlayerSpec> given_field(const GameModule& game, std::span<const std::string> words,
                                    const Streams& streams) {
  std::vector<PlayerSpec> players;
  for (const std::string& word : words) {
    std::ranges::move(entrants_named(game, word, streams), std::back_inserter(players));
  }
  if (players.size() < 2 || players.size() > kMaxEntrants) {
    throw InputError(fmt::format("a tournament takes 2 to {} players, and that is {}", kMaxEntrants,
                                 players.size()));
  }
  name_apart(players, storage::exported_name);
  return players;
}

Json standing_json(const Tournament& tournament, const Standing& line) {
  const PlayerSpec& player = tournament.players[line.player];
  return {{"name", player.name},
          {"points", line.results.points()},
          {"games", line.results.games()},
          {"elo", line.rating ? Json(line.rating->elo) : Json()},
          {"elo_error", line.rating ? Json(line.rating->error) : Json()},
          {"faults", faults_json(line.faults)},
          {"wins", line.results.wins},
          {"draws", line.results.draws},
          {"losses", line.results.losses},
          {"distinct_games", line.distinct_games},
          {"player", player.text()}};
}

Json pairing_json(const Tournament& tournament, const Pairing& pairing) {
  const Tally& tally = pairing.tally;
  return {{"player", tournament.players[pairing.player].name},
          {"rival", tournament.players[pairing.rival].name},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"games", tally.games()},
          {"distinct_games", tally.distinct_games()},
          {"sprt", tournament.sprt ? sprt_json(*tournament.sprt, tally) : Json()}};
}

const Standing& standing_of(std::span<const Standing> standings, std::size_t player) {
  return *std::ranges::find(standings, player, &Standing::player);
}

Json sweep_json(const Tournament& tournament, const Sweep& sweep,
                std::span<const Standing> standings) {
  Json values = Json::array();
  for (const std::size_t player : sweep.players) {
    const Json line = standing_json(tournament, standing_of(standings, player));
    values.push_back(
        {{"value", to_text(tournament.players[player].settings.value(sweep.setting->key))},
         {"name", line["name"]},
         {"elo", line["elo"]},
         {"elo_error", line["elo_error"]}});
  }
  return {{"setting", sweep.setting->key}, {"values", values}};
}

Json tournament_json(const Tournament& tournament, const Crosstable& table,
                     std::span<const Standing> standings) {
  Json lines = Json::array();
  for (const Standing& line : standings) lines.push_back(standing_json(tournament, line));
  Json pairings = Json::array();
  for (const Pairing& each : table.pairings) pairings.push_back(pairing_json(tournament, each));
  Json sweeps = Json::array();
  for (const Sweep& sweep : sweeps_among(tournament.players)) {
    sweeps.push_back(sweep_json(tournament, sweep, standings));
  }
  const auto& clock = tournament.time_control;
  return {{"standings", lines},
          {"pairings", pairings},
          {"sweeps", sweeps},
          {"games", table.games()},
          {"time_control", clock ? Json(clock->text()) : Json()},
          {"seed", tournament.seed}};
}

std::string elo_cell(const Standing& line) {
  return line.rating ? fmt::format("{:+}", std::lround(line.rating->elo)) : "";
}

std::string error_cell(const Standing& line) {
  return line.rating ? fmt::format("{:.0f}", line.rating->error) : "";
}

Table standings_table(const Tournament& tournament, std::span<const Standing> standings) {
  const auto rivals =
      standings.first(standings.size() <= kMostCrosstableColumns ? standings.size() : 0);
  std::vector<Table::Column> columns{{"#", Align::Right}, {"Player"}};
  for (const char* heading : {"Points", "Games", "Elo", "+/-", "Faults"}) {
    columns.push_back({heading, Align::Right});
  }
  for (std::size_t rank = 1; rank <= rivals.size(); ++rank) {
    columns.push_back({fmt::format("v{}", rank), Align::Right});
  }
  Table table(std::move(columns));
  for (int rank = 1; const Standing& line : standings) {
    std::vector<std::string> row{std::to_string(rank++),
                                 tournament.players[line.player].name,
                                 fmt::format("{:.1f}", line.results.points()),
                                 with_commas(line.results.games()),
                                 elo_cell(line),
                                 error_cell(line),
                                 with_commas(line.faults.total())};
    for (const Standing& rival : rivals) {
      const Results& results = line.against[rival.player];
      row.push_back(results.games() == 0 ? "-" : fmt::format("{:.1f}", results.points()));
    }
    table.add(std::move(row));
  }
  return table;
}

Table sweep_table(const Tournament& tournament, const Sweep& sweep,
                  std::span<const Standing> standings) {
  constexpr double kLongestBar = 40;
  const auto elo_of = [](const Standing& line) { return line.rating.value_or(Rating()).elo; };
  const auto [weakest, strongest] = std::ranges::minmax_element(standings, {}, elo_of);
  const double span = std::max(1.0, elo_of(*strongest) - elo_of(*weakest));
  Table table({{sweep.setting->key, Align::Right},
               {"Elo", Align::Right},
               {"+/-", Align::Right},
               {tournament.players[sweep.players.front()].type->label}});
  for (const std::size_t player : sweep.players) {
    const Standing& line = standing_of(standings, player);
    const long bar = 1 + std::lround((kLongestBar - 1) * (elo_of(line) - elo_of(*weakest)) / span);
    table.add({to_text(tournament.players[player].settings.value(sweep.setting->key)),
               elo_cell(line), error_cell(line), std::string(line.rating ? bar : 0, '#')});
  }
  return table;
}

std::string tournament_text(const Tournament& tournament, const Crosstable& table,
                            std::span<const Standing> standings, const FirstFaults& faults) {
  std::ostringstream text;
  text << standings_table(tournament, standings);
  for (const Sweep& sweep : sweeps_among(tournament.players)) {
    text << '\n' << sweep_table(tournament, sweep, standings);
  }
  Table notes = Table::of({{"Games", with_commas(table.games())}});
  int distinct = 0;
  for (const auto& [player, rival, tally] : table.pairings) {
    distinct += tally.distinct_games();
    if (!tournament.sprt) continue;
    notes.add(
        {"SPRT", fmt::format("{} against {}: {}", tournament.players[player].name,
                             tournament.players[rival].name, sprt_text(*tournament.sprt, tally))});
  }
  if (distinct < table.games()) {
    notes.add({"Repeats", fmt::format("{} only repeat another; the Elo rests on {}",
                                      with_commas(table.games() - distinct),
                                      count_of(distinct, "distinct game"))});
  }
  for (const auto& [whose, fault] : faults) {
    notes.add({"Fault", fmt::format("{}: {}", tournament.players[whose.first].name, fault)});
  }
  notes.add({"Seed", std::to_string(tournament.seed)});
  text << '\n' << notes;
  return text.str();
}

}  // namespace

void tournament_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::vector<std::string> words;
  bool gauntlet = false;
  std::optional<std::string> csv;
  ContestOptions options;
  add_game_option(command, game_id);
  command
      .add_option("SPEC", words,
                  "An AI; one at several values of a setting, as pvs:depth=1..6 or "
                  "mcts:nodes=10/100/1000; or a folder of agents")
      ->required();
  options.bind(command, "How many games each pairing plays; seats alternate");
  command.add_flag("--gauntlet", gauntlet, "Pair only the first player with each of the others");
  add_value(command, "--csv", "FILE", csv, "Write the standings there too");
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  Tournament tournament = options.tournament_of(game, given_field(game, words, context), context);
  tournament.gauntlet = gauntlet;
  const auto csv_file = options.outputs.claim_if_given(csv);

  FirstFaults faults;
  const auto tell_fault = [&](const SeriesGame& lost) {
    const Reason reason = lost.record.outcome().value().reason;
    const bool is_new = faults.try_emplace({lost.culprit(), reason}, lost.fault).second;
    return is_new ? fault_line(tournament, lost) : "";
  };
  const auto note = [&](const Crosstable& table) {
    return fmt::format("{} of {} games", with_commas(table.games()),
                       with_commas(tournament.total_games()));
  };
  const auto print = [&](const Crosstable& table) {
    const std::vector<Standing> standings = table.standings();
    const auto show = [&] {
      print_result(context, tournament_json(tournament, table, standings),
                   tournament_text(tournament, table, standings, faults));
    };
    try {
      if (csv_file) csv_file->write(standings_csv(standings, tournament.players));
    } catch (const std::runtime_error&) {
      show();
      throw;
    }
    show();
  };
  run_contest(tournament, options, context, {note, tell_fault, print});
}

}  // namespace ply::cli
