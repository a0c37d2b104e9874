#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

Decision decide_with_progress(const PlayerSpec& spec, const Position& position, std::uint64_t seed,
                              const Streams& streams) {
  ProgressBar bar(streams);
  const auto show = [&](const SearchReport& report) {
    bar.show(report.progress, fmt::format("depth {}, {} nodes", report.searching_depth,
                                          with_commas(report.counts.nodes)));
  };
  const PlayerSpec player = spec.resolved();
  return player.type->create()->decide(position, player.settings,
                                       {.seed = seed, .on_progress = show});
}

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
  Table table;
  table.add({"Move", position.move_name(decision.move)});
  if (report.score) table.add({"Score", describe(*report.score)});
  if (!report.note.empty()) table.add({"Note", report.note});
  if (counts.nodes == 0) return table;

  if (!report.line.empty()) table.add({"Line", position.line_name(report.line)});
  table.add({"Depth", std::to_string(report.depth)});
  table.add({"Nodes", with_commas(counts.nodes)});
  table.add({"Time", duration_text(report.seconds)});
  table.add({"Speed", abbreviated(report.nodes_per_second()) + " nodes/s"});
  table.add({"Branching", fmt::format("{:.2f}", report.branching)});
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

void run_best(const Arguments& arguments, const Streams& streams) {
  const Position position = given_unfinished_position(arguments);
  const PlayerSpec player = parse_ai(given_game(arguments), arguments.text("--player"));
  const Decision decision = decide_with_progress(player, position, arguments.seed(), streams);

  if (arguments.json()) {
    Json json = decision_json(position, decision);
    json["player"] = player.text();
    json["seed"] = arguments.seed();
    print_json(streams.out, json);
    return;
  }
  if (decision.report.depths.size() > 1) {
    streams.out << depth_table(position, decision.report.depths) << '\n';
  }
  streams.out << decision_table(position, decision);
}

}  // namespace

Command best_command() {
  return {
      .name = "best",
      .summary = "Ask an AI for its move, and what the search cost",
      .parameters = position_parameters({player_parameter("--player")}),
      .examples = {"best connect4 --position 4453 --player pvs:depth=12",
                   "best tictactoe --player minimax:quick_wins=off",
                   "best chess --moves \"e4 e5\" --player deepening:timeout_ms=500 --json"},
      .run = run_best,
  };
}

}  // namespace ply::cli
