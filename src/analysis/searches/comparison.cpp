#include "analysis/searches/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ai/limits.hpp"
#include "ai/search/techniques.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "core/csv.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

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
  const SearchReport& built = trio[1].decision->report;
  return fmt::format(
      "Minimax visits {} nodes; with pruning, {} are enough. But the second search builds all {} "
      "before it prunes, which takes {:.1f}% of its time. The third never builds what it prunes, "
      "and is {:.0f} times as fast.",
      with_commas(nodes_of(trio[0])), with_commas(nodes_of(trio[1])),
      with_commas(built.tree->nodes_built), 100 * built.tree->build_seconds / built.seconds,
      built.seconds / trio[2].decision->report.seconds);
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

  std::vector<std::string> heuristics;
  for (const Setting& technique : Techniques::settings(false)) {
    if (!std::holds_alternative<Switch>(technique.kind)) continue;
    if (!all.settings.on(technique.key)) {
      if (technique.key == "quiescence") continue;  // it is off only where there are no captures
      all.settings.set(technique.key, true);
    }
    heuristics.push_back(technique.key);
  }

  std::vector<Entrant> entrants{{"Everything on", all}};
  for (const std::string& key : heuristics) {
    const auto own = std::ranges::find(all.type->settings, key, &Setting::key);
    entrants.push_back({own->label + " off", all});
    entrants.back().spec.settings.set(key, false);
  }
  entrants.push_back({"All ordering off", all});
  set_move_ordering(entrants.back().spec.settings, false);
  return entrants;
}

Decision median_run(const std::function<Decision()>& run, const std::stop_token& stop) {
  constexpr std::size_t kMostRuns = 7;
  constexpr double kEnoughSeconds = 1.5;
  std::vector<Decision> runs;
  double seconds = 0;
  do {
    seconds += runs.emplace_back(run()).report.seconds;
  } while (!stop.stop_requested() && runs.size() < kMostRuns &&
           (runs.size() % 2 == 0 || seconds < kEnoughSeconds));
  std::ranges::sort(runs, {}, [](const Decision& decision) { return decision.report.seconds; });
  return runs[runs.size() / 2];
}

Decision decide_for_timing(const PlayerSpec& spec, const Position& position,
                           const SearchControl& control) {
  const auto run = [&] { return decide_afresh(spec, position, control); };
  if (!is_recordable(spec)) return run();  // it may be another program, and slow to start
  std::optional<Decision> first = run();
  const auto timeout_ms = static_cast<double>(Limits::from(spec.resolved().settings).timeout_ms);
  if (first->report.seconds * 1000 >= timeout_ms / 2) return *first;
  return median_run([&] { return first ? *std::exchange(first, std::nullopt) : run(); },
                    control.stop);
}

std::string distinction_of(std::span<const Entrant> entrants, std::size_t index) {
  constexpr std::size_t kMostListed = 2;
  const PlayerSpec& spec = entrants[index].spec;
  const auto first = std::ranges::find(entrants, spec.type,
                                       [](const Entrant& entrant) { return entrant.spec.type; });
  if (&first->spec == &spec) return spec.text();
  std::vector<std::string> changes;
  for (const Setting& setting : spec.type->settings) {
    const SettingValue& value = spec.settings.value(setting.key);
    if (value != first->spec.settings.value(setting.key)) {
      changes.push_back(setting.key + "=" + to_text(value));
    }
  }
  if (changes.empty()) return fmt::format("as row {}", first - entrants.begin() + 1);
  if (changes.size() <= kMostListed) return join(changes);
  return fmt::format("{} and {} more", changes.front(), changes.size() - 1);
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
