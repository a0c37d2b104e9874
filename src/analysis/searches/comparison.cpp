#include "analysis/searches/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ai/search/techniques.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

std::string csv_field(std::string_view text) {
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

std::uint64_t nodes_of(const Entrant& entrant) { return entrant.decision->report.counts.nodes; }

bool is_textbook_trio(std::span<const Entrant> entrants) {
  const auto finished = [&](std::size_t place, std::string_view name) {
    const Entrant& entrant = entrants[place];
    return entrant.spec.type->name == name && entrant.decision && entrant.decision->report.score &&
           entrant.decision->report.depth == entrants[0].decision->report.depth;
  };
  return entrants.size() == 3 && finished(0, "minimax") && finished(1, "alphabeta-tree") &&
         finished(2, "alphabeta");
}

std::string textbook_conclusion(std::span<const Entrant> trio) {
  const auto share_of_time = [&](const Entrant& entrant) {
    return 100 * entrant.decision->report.seconds / trio[0].decision->report.seconds;
  };
  return fmt::format(
      "Minimax visits {} nodes, and pruning only {}. But the second search builds all {} before it "
      "prunes, so it still takes {:.0f}% of minimax's time. The third never builds what it prunes, "
      "and takes {:.1f}%.",
      with_commas(nodes_of(trio[0])), with_commas(nodes_of(trio[1])),
      with_commas(trio[1].decision->report.tree->nodes_built), share_of_time(trio[1]),
      share_of_time(trio[2]));
}

}  // namespace

Entrant entrant_of(const PlayerSpec& spec) { return {spec.label(), spec}; }

std::vector<Entrant> textbook_searches(const GameModule& game) {
  const SettingValue depth = game.parse_player("minimax").settings.value("depth");
  std::vector<Entrant> entrants;
  for (const char* name : {"minimax", "alphabeta-tree", "alphabeta"}) {
    PlayerSpec spec(game.player_type(name));
    if (spec.settings.value("depth") != depth) spec.settings.set("depth", depth);
    spec.settings.set("quick_wins", false);
    entrants.push_back(entrant_of(spec));
  }
  return entrants;
}

std::vector<Entrant> heuristics_in_turn(const GameModule& game) {
  const Settings plain = game.parse_player("alphabeta").settings;
  PlayerSpec all = without_handover(game.parse_player("deepening"));
  for (const char* key : {"depth", "timeout_ms"}) {
    if (all.settings.value(key) != plain.value(key)) all.settings.set(key, plain.value(key));
  }

  std::vector<Entrant> entrants{{"Everything on", all}};
  for (const Setting& technique : Techniques::settings(false)) {
    if (!std::holds_alternative<Switch>(technique.kind) || !all.settings.on(technique.key))
      continue;
    const auto own = std::ranges::find(all.type->settings, technique.key, &Setting::key);
    entrants.push_back({own->label + " off", all});
    entrants.back().spec.settings.set(technique.key, false);
  }
  entrants.push_back({"All ordering off", all});
  set_move_ordering(entrants.back().spec.settings, false);
  return entrants;
}

std::string conclusion_of(std::span<const Entrant> entrants) {
  if (is_textbook_trio(entrants)) return textbook_conclusion(entrants);
  std::vector<const Entrant*> searched;
  for (const Entrant& entrant : entrants) {
    if (entrant.decision && nodes_of(entrant) > 0) searched.push_back(&entrant);
  }
  if (searched.size() < 2) return {};

  const auto [least, most] =
      std::ranges::minmax(searched, {}, [](const Entrant* entrant) { return nodes_of(*entrant); });
  const bool agree = std::ranges::all_of(searched, [&](const Entrant* entrant) {
    return entrant->decision->move == searched.front()->decision->move;
  });
  const char* moves = agree ? "All choose the same move." : "They choose different moves.";
  if (nodes_of(*least) == nodes_of(*most)) return fmt::format("All visit as many nodes. {}", moves);
  return fmt::format("“{}” visits the most nodes, {:.1f} times as many as “{}”. {}", most->title,
                     static_cast<double>(nodes_of(*most)) / static_cast<double>(nodes_of(*least)),
                     least->title, moves);
}

std::string comparison_csv(const Position& position, std::span<const Entrant> entrants) {
  std::string csv =
      "player,move,score_kind,score_value,depth,nodes,nodes_built,build_seconds,search_seconds,"
      "cutoffs,table_hits,null_move_cuts\n";
  for (const Entrant& entrant : entrants) {
    if (!entrant.decision) continue;
    const SearchReport& report = entrant.decision->report;
    const TreeStats tree = report.tree.value_or(TreeStats{});
    const auto& score = report.score;
    csv +=
        fmt::format("{},{},{},{},{},{},{},{:.6f},{:.6f},{},{},{}\n", csv_field(entrant.spec.text()),
                    position.move_name(entrant.decision->move), score ? id_of(score->kind) : "",
                    score && score->value ? std::to_string(*score->value) : "", report.depth,
                    report.counts.nodes, tree.nodes_built, tree.build_seconds,
                    report.seconds - tree.build_seconds, report.counts.cutoffs,
                    report.counts.table_hits, report.counts.null_move_cuts);
  }
  return csv;
}

std::string series_csv(const PlayerSpec& player, const PlayerSpec& rival,
                       std::span<const Tally> tallies) {
  const std::string names = csv_field(player.text()) + ',' + csv_field(rival.text());
  std::string csv = "player,rival,games,wins,draws,losses,elo,elo_error\n";
  for (const Tally& tally : tallies) {
    csv += fmt::format("{},{},{},{},{},{:.1f},{:.1f}\n", names, tally.games(), tally.wins,
                       tally.draws, tally.losses, tally.elo(), tally.elo_error());
  }
  return csv;
}

}  // namespace ply::analysis
