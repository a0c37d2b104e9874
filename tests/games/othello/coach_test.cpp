#include "games/othello/coach/coach.hpp"

#include <doctest/doctest.h>

#include <set>

#include "analysis/explanation.hpp"
#include "games/othello/module/module.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello::coach {
namespace {

analysis::MoveValue valued(const Position& position, std::string_view line, int points = 0) {
  return {Score::estimate(points), position.parse_moves(line)};
}

void check_merit(const Board& board, const analysis::MoveValue& value,
                 const analysis::Motif& motif) {
  const Board next = after(board, value.move());
  if (motif.theme == kPass) CHECK(next.moves()[0] == Board::kPass);
  if (motif.theme == kAccess) CHECK((next.legal() & kCorners) == 0);
  if (motif.theme == kQuietMove)
    CHECK((around(board.flips(value.move())) & next.discs().empty()) == 0);
  if (motif.theme == kCorner || motif.theme == kWedge) {
    CHECK((motif.ply % 2 == 0 && has(kCorners, square_of(value.line.at(motif.ply)))));
  }
}

TEST_CASE("a corner given away is named, and so is taking it") {
  const Position position = parse_position("d3c3b3b2f5a3");
  CHECK(analysis::explain_better(game_module(), position, valued(position, "a1")).text ==
        "a1 takes a corner, which can never be turned.");

  const Position earlier = parse_position("d3c3b3b2f5");
  const auto fault = analysis::explain_fault(game_module(), earlier, valued(earlier, "a3 a1", -900),
                                             valued(earlier, "f6"));
  CHECK(fault.text == "a3 lets Black take the corner a1.");
  CHECK(fault.themes == std::vector{kCorner});
  REQUIRE(fault.steps.size() == 2);
  CHECK(fault.steps.back().shapes.at(0).from == 0);
}

TEST_CASE("every merit that is named holds on the board") {
  analysis::Analyst analyst({game_module().parse_player("engine:depth=4,endgame=9,tt_mb=1")});
  std::set<std::string_view> seen;
  Rng rng(1);
  for (int game = 0; game < 8; ++game) {
    for (Position position = start_position(); !position.outcome();
         position = position.after(rng.pick(position.legal_moves()))) {
      const analysis::Analysis analysis = analyst.analyse(position, {});
      const auto& board = position.state<Board>();
      for (const analysis::MoveValue& value : analysis.moves) {
        CHECK_FALSE(analysis::explain_fault(game_module(), position, value, analysis.moves[0])
                        .text.empty());
        const auto motif = merit(position, value);
        if (!motif) continue;
        seen.insert(motif->theme.id);
        check_merit(board, value, *motif);
      }
    }
  }
  for (const Theme& theme :
       {kCorner, kWedge, kAccess, kPass, kStability, kParity, kMobility, kQuietMove}) {
    CHECK_MESSAGE(seen.contains(theme.id), theme.id);
  }
}

}  // namespace
}  // namespace ply::othello::coach
