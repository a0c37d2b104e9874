#include <fmt/format.h>

#include <ostream>

#include "analysis/searches/comparison.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

std::vector<analysis::Entrant> given_entrants(const GameModule& game,
                                              const std::optional<std::string>& asked,
                                              std::span<const std::string> specs) {
  const std::string preset = lower_case(asked.value_or(""));
  std::vector<analysis::Entrant> entrants;
  if (preset == "textbook") {
    entrants = analysis::textbook_searches(game);
  } else if (preset == "heuristics") {
    entrants = analysis::heuristics_in_turn(game);
  } else if (asked) {
    throw InputError(
        fmt::format("unknown preset {}; there are textbook and heuristics", in_quotes(preset)));
  }
  for (const std::string& text : specs) {
    const PlayerSpec spec = parse_ai(game, text);
    entrants.push_back({spec.caption(), spec});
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

}  // namespace

void compare_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  PositionOptions start;
  std::vector<std::string> specs;
  std::optional<std::string> preset;
  std::optional<std::string> csv;
  Outputs outputs;
  add_position_options(command, game_id, start);
  command.add_option("SPEC", specs, "The players, such as minimax or pvs:depth=8");
  add_value(command, "--preset", "NAME", preset,
            "Begin with the three textbook searches (textbook), or with each heuristic "
            "switched off in turn (heuristics)");
  add_value(command, "--csv", "FILE", csv, "Write the results there too");
  outputs.bind(command);
  const Context context = parse();

  const Position position = start.unfinished_in(find_game(game_id));
  std::vector<analysis::Entrant> entrants = given_entrants(find_game(game_id), preset, specs);
  for (const analysis::Entrant& entrant : entrants) outputs.protect(entrant.spec);
  const auto csv_file = outputs.claim_if_given(csv);

  const Interruption interruption;
  ProgressBar bar(context);
  Json results = Json::array();
  for (auto& entrant : entrants) {
    const auto show = [&](const SearchReport& report) {
      const double done = static_cast<double>(results.size()) + report.progress;
      bar.show(done / static_cast<double>(entrants.size()), entrant.title);
    };
    const std::stop_token stop = interruption.token();
    try {
      entrant.decision = analysis::decide_for_timing(
          entrant.spec, position,
          {.seed = context.seed, .stop = stop, .on_progress = show, .abandon = stop});
    } catch (const EngineFailure&) {
      if (!interruption.requested()) throw;
    }
    if (interruption.requested()) break;  // a search that was cut short is no result
    results.push_back(
        decision_json(position, *entrant.decision, entrant.spec.text(), context.seed));
  }
  bar.wipe();
  const auto finished = std::span(entrants).first(results.size());
  if (!finished.empty()) {
    if (csv_file) csv_file->write(analysis::comparison_csv(position, finished));
    const std::string conclusion = analysis::conclusion_of(finished);
    print_result(context, {{"results", results}}, comparison_table(position, finished),
                 conclusion.empty() ? "" : '\n' + conclusion + '\n');
  }
  interruption.throw_if_requested(
      fmt::format("{} of {} players", finished.size(), entrants.size()));
}

}  // namespace ply::cli
