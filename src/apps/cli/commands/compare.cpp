#include <fmt/format.h>

#include <ostream>

#include "analysis/searches/comparison.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

struct CompareOptions {
  std::string game;
  PositionOptions start;
  std::vector<std::string> specs;
  std::optional<std::string> preset;
  std::optional<std::string> csv;
};

void bind_compare(CLI::App& command, CompareOptions& options) {
  add_position_options(command, options.game, options.start);
  command.add_option("SPEC", options.specs, "The players, such as minimax or pvs:depth=8");
  command
      .add_option("--preset", options.preset,
                  "Begin with the three textbook searches (textbook), or with each heuristic "
                  "switched off in turn (heuristics)")
      ->type_name("NAME");
  command.add_option("--csv", options.csv, "Write the results there too")->type_name("FILE");
}

std::vector<analysis::Entrant> given_entrants(const CompareOptions& options) {
  const GameModule& game = find_game(options.game);
  const std::string preset = lower_case(options.preset.value_or(""));
  std::vector<analysis::Entrant> entrants;
  if (preset == "textbook") {
    entrants = analysis::textbook_searches(game);
  } else if (preset == "heuristics") {
    entrants = analysis::heuristics_in_turn(game);
  } else if (options.preset) {
    throw InputError(
        fmt::format("unknown preset {}; there are textbook and heuristics", in_quotes(preset)));
  }
  for (const std::string& text : options.specs) {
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
        analysis::decide_afresh(entrant.spec, position, {.seed = seed, .on_progress = show});
    ++done;
  }
}

void run_compare(const CompareOptions& options, const Context& context) {
  const Position position = options.start.unfinished_in(find_game(options.game));
  std::vector<analysis::Entrant> entrants = given_entrants(options);
  if (options.csv) check_writable(*options.csv);
  decide_in_turn(entrants, position, context.seed, context);
  if (options.csv) {
    write_file(*options.csv, analysis::comparison_csv(position, entrants));
  }

  if (!context.json) {
    context.out << comparison_table(position, entrants);
    const std::string conclusion = analysis::conclusion_of(entrants);
    if (!conclusion.empty()) context.out << '\n' << conclusion << '\n';
    return;
  }
  Json results = Json::array();
  for (const analysis::Entrant& entrant : entrants) {
    Json result = decision_json(position, *entrant.decision);
    result["player"] = entrant.spec.text();
    result["seed"] = context.seed;
    results.push_back(result);
  }
  print_json(context.out, {{"results", results}});
}

}  // namespace

Command compare_command() {
  return make_command("compare",
                      "Put one position to several AIs, and set their costs side by side",
                      bind_compare, run_compare);
}

}  // namespace ply::cli
