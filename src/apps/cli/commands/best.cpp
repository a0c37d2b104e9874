#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

Table depth_table(const Position& position, std::span<const SearchStats> depths) {
  Table table({{"Depth", Align::Right},
               {"Score", Align::Right},
               {"Nodes", Align::Right},
               {"Time", Align::Right},
               {"Line"}});
  for (const SearchStats& stats : depths) {
    table.add({std::to_string(stats.depth), stats.score ? describe(*stats.score) : "",
               with_commas(stats.counts.nodes), duration_text(stats.seconds),
               position.line_name(stats.line)});
  }
  return table;
}

/// Leaves out the figures of techniques that the player did not use.
Table decision_table(const Position& position, const Decision& decision) {
  const SearchReport& report = decision.report;
  const SearchCounts& counts = report.counts;
  Table table = Table::of({{"Move", position.move_name(decision.move)}});
  if (report.score) table.add({"Score", describe(*report.score)});
  if (!report.note.empty()) table.add({"Note", report.note});
  if (report.line.size() > (counts.nodes == 0 ? 1 : 0)) {
    table.add({"Line", position.line_name(report.line)});
  }
  if (counts.nodes == 0) return table;

  const bool depth_known = report.depth > 0 || !report.counts_only_nodes;
  if (depth_known) table.add({"Depth", std::to_string(report.depth)});
  table.add({"Nodes", with_commas(counts.nodes)});
  table.add({"Time", duration_text(report.seconds)});
  table.add({"Speed", abbreviated(report.nodes_per_second()) + " nodes/s"});
  if (depth_known) table.add({"Branching", fmt::format("{:.2f}", report.branching)});
  if (const auto& tree = report.tree) {
    table.add(
        {"Tree",
         fmt::format("{} nodes built in {}, evaluated in {}", with_commas(tree->nodes_built),
                     duration_text(tree->build_seconds), duration_text(tree->evaluation_seconds))});
  }
  if (counts.cutoffs > 0) {
    table.add({"Cut-offs", fmt::format("{}, {} by the first move", with_commas(counts.cutoffs),
                                       percent_text(counts.first_move_share()))});
  }
  if (counts.table_probes > 0) {
    table.add(
        {"Table", fmt::format("{} of probes hit, {} full", percent_text(counts.table_hit_rate()),
                              percent_text(report.table_fill))});
  }
  if (counts.null_move_cuts > 0) table.add({"Null-move cuts", with_commas(counts.null_move_cuts)});
  return table;
}

}  // namespace

void best_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  PositionOptions start;
  std::string spec;
  add_position_options(command, game_id, start);
  add_player_option(command, "--player", spec);
  const Context context = parse();

  const Position position = start.unfinished_in(find_game(game_id));
  const PlayerSpec player = parse_ai(find_game(game_id), spec);
  ProgressBar bar(context);
  const auto show = [&](const SearchReport& report) {
    bar.show(report.progress, fmt::format("depth {}, {} nodes", report.searching_depth,
                                          with_commas(report.counts.nodes)));
  };
  const PlayerSpec resolved = player.resolved();
  const Decision decision = resolved.type->create()->decide(
      position, resolved.settings, {.seed = context.seed, .on_progress = show});
  bar.wipe();

  if (!context.json && decision.report.depths.size() > 1) {
    context.out << depth_table(position, decision.report.depths) << '\n';
  }
  print_result(context, decision_json(position, decision, player.text(), context.seed),
               decision_table(position, decision));
}

}  // namespace ply::cli
