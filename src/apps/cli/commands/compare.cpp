#include <fmt/format.h>

#include <ostream>

#include "analysis/searches/comparison.hpp"
#include "analysis/searches/trial.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

std::vector<analysis::Entrant> given_entrants(const Arguments& arguments) {
  const GameModule& game = given_game(arguments);
  const std::string preset = lower_case(arguments.text("--preset"));
  std::vector<analysis::Entrant> entrants;
  if (preset == "textbook") {
    entrants = analysis::textbook_searches(game);
  } else if (preset == "heuristics") {
    entrants = analysis::heuristics_in_turn(game);
  } else if (arguments.has("--preset")) {
    throw InputError(
        fmt::format("unknown preset {}; there are textbook and heuristics", in_quotes(preset)));
  }
  for (const std::string& text : arguments.list("SPEC")) {
    const PlayerSpec spec = parse_ai(game, text);
    entrants.push_back({spec.text(), spec});
  }
  if (entrants.empty()) {
    throw InputError("name the players to compare, such as minimax alphabeta, or a --preset");
  }
  return entrants;
}

Table comparison_table(const Position& position, std::span<const analysis::Entrant> entrants) {
  Table table({{"Player"},
               {"Move"},
               {"Score", Align::Right},
               {"Depth", Align::Right},
               {"Nodes", Align::Right},
               {"Build", Align::Right},
               {"Search", Align::Right},
               {"Cut-offs", Align::Right},
               {"Table hits", Align::Right}});
  for (const analysis::Entrant& entrant : entrants) {
    const SearchReport& report = entrant.decision->report;
    const double building = report.tree ? report.tree->build_seconds : 0;
    table.add({entrant.title, position.move_name(entrant.decision->move),
               report.score ? describe(*report.score) : "", std::to_string(report.depth),
               with_commas(report.counts.nodes), report.tree ? duration_text(building) : "",
               duration_text(report.seconds - building), with_commas(report.counts.cutoffs),
               with_commas(report.counts.table_hits)});
  }
  return table;
}

void decide_in_turn(std::span<analysis::Entrant> entrants, const Position& position,
                    std::uint64_t seed, const Streams& streams) {
  ProgressBar bar(streams);
  for (double done = 0; analysis::Entrant& entrant : entrants) {
    const auto show = [&](const SearchReport& report) {
      bar.show((done + report.progress) / static_cast<double>(entrants.size()), entrant.title);
    };
    entrant.decision =
        analysis::try_afresh(entrant.spec, position, {.seed = seed, .on_progress = show});
    ++done;
  }
}

void run_compare(const Arguments& arguments, const Streams& streams) {
  const Position position = given_unfinished_position(arguments);
  std::vector<analysis::Entrant> entrants = given_entrants(arguments);
  if (arguments.has("--csv")) check_writable(arguments.text("--csv"));
  decide_in_turn(entrants, position, arguments.seed(), streams);
  if (arguments.has("--csv")) {
    write_file(arguments.text("--csv"), analysis::comparison_csv(position, entrants));
  }

  if (!arguments.json()) {
    streams.out << comparison_table(position, entrants);
    const std::string moral = analysis::moral_of(entrants);
    if (!moral.empty()) streams.out << '\n' << moral << '\n';
    return;
  }
  Json results = Json::array();
  for (const analysis::Entrant& entrant : entrants) {
    Json result = decision_json(position, *entrant.decision);
    result["player"] = entrant.spec.text();
    result["seed"] = arguments.seed();
    results.push_back(result);
  }
  print_json(streams.out, {{"results", results}});
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .summary = "Put one position to several AIs, and set their costs side by side",
      .parameters = position_parameters({
          {"SPEC", Arity::Many, "", "The players, such as minimax or pvs:depth=8"},
          {"--preset", Arity::Optional, "NAME",
           "Begin with the three textbook searches (textbook), or with each heuristic switched "
           "off in turn (heuristics)"},
          {"--csv", Arity::Optional, "FILE", "Write the results there too"},
      }),
      .examples = {"compare connect4 --position 4453 alphabeta:depth=8 pvs:depth=8 mcts",
                   "compare tictactoe --preset textbook",
                   "compare chess --preset heuristics --csv heuristics.csv"},
      .run = run_compare,
  };
}

}  // namespace ply::cli
