#include "analysis/analysis_config.hpp"

#include <algorithm>

#include "games/othello/coach/coach.hpp"
#include "games/othello/module/module.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello {
namespace {

using analysis::Arrangement;

Arrangement arrange(const Position& position) {
  std::string cells = position.text().substr(0, kSquareCount);
  std::ranges::replace(cells, '-', Arrangement::kEmpty);
  return {cells, {position.side_to_move() == Side::Second}};
}

Position build(const Arrangement& arrangement) {
  const Side mover = arrangement.switches.front() ? Side::Second : Side::First;
  return parse_position(arrangement.cells + ' ' + kDiscLetters[mover]);
}

}  // namespace

const analysis::AnalysisConfig& analysis_config() {
  static const analysis::AnalysisConfig config{
      .analysts = {"engine:nodes=60000000"},
      .reviewer = "engine:nodes=1000000",
      .evaluations = {{"The searches' evaluation", "pvs"}, {"The engine's patterns", "engine"}},
      .hundred_points = "discs",
      .themes = coach::kThemes,
      .drawback = coach::drawback,
      .merit = coach::merit,
      .risk = coach::risk,
      .setup = {.columns = kWidth,
                .rows = kWidth,
                .letters = "XO",
                .switches = {"White to move"},
                .example = "a transcript such as f5d6c3, or a position as OBF",
                .arrange = arrange,
                .build = build,
                .is_position = looks_like_obf}};
  return config;
}

}  // namespace ply::othello
