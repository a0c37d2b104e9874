#include "terminal/json.hpp"

namespace ply::cli {
namespace {

Json stats_json(const Position& position, const SearchStats& stats) {
  return {{"score", score_json(stats.score)},
          {"depth", stats.depth},
          {"nodes", stats.counts.nodes},
          {"seconds", stats.seconds},
          {"line", move_ids(position, stats.line)},
          {"nodes_per_second", stats.nodes_per_second()},
          {"cutoffs", stats.counts.cutoffs},
          {"first_move_cutoffs", stats.counts.first_move_cutoffs},
          {"table_probes", stats.counts.table_probes},
          {"table_hits", stats.counts.table_hits},
          {"table_fill", stats.table_fill},
          {"null_move_cuts", stats.counts.null_move_cuts},
          {"branching", stats.branching}};
}

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(std::ostream& out, const Json& json) { out << json_text(json) << '\n'; }

Json move_ids(const Position& position, std::span<const Move> moves) {
  Json ids = Json::array();
  for (const Move move : moves) ids.push_back(position.move_id(move));
  return ids;
}

Json score_json(const std::optional<Score>& score) {
  if (!score) return nullptr;
  Json json{{"kind", id_of(score->kind)}, {"value", score->value ? Json(*score->value) : Json()}};
  if (score->margin != 0) json["margin"] = score->margin;
  return json;
}

Json outcome_json(const std::optional<Outcome>& outcome) {
  if (!outcome) return {{"result", nullptr}, {"reason", nullptr}};
  return {{"result", outcome->winner ? id_of(*outcome->winner) : "draw"},
          {"reason", id_of(outcome->reason)}};
}

Json decision_json(const Position& position, const Decision& decision, const std::string& player,
                   std::uint64_t seed) {
  const SearchReport& report = decision.report;
  Json json{{"move", position.move_id(decision.move)}};
  json.update(stats_json(position, report));
  if (!report.note.empty()) json["note"] = report.note;
  if (report.tree) {
    json["nodes_built"] = report.tree->nodes_built;
    json["build_seconds"] = report.tree->build_seconds;
    json["evaluation_seconds"] = report.tree->evaluation_seconds;
  }
  json["depths"] = Json::array();
  for (const SearchStats& depth : report.depths) {
    json["depths"].push_back(stats_json(position, depth));
  }
  json.update({{"player", player}, {"seed", seed}});
  return json;
}

}  // namespace ply::cli
