#include "analysis/searches/comparison.hpp"

#include <doctest/doctest.h>

#include "analysis/searches/recorded_search.hpp"
#include "core/text.hpp"
#include "support/positions.hpp"

namespace ply::analysis {
namespace {

std::vector<Entrant> decided(std::vector<Entrant> entrants, const GameModule& game) {
  for (Entrant& entrant : entrants) {
    entrant.decision = decide_afresh(entrant.spec, game.start_position(), {.seed = 1});
  }
  return entrants;
}

TEST_CASE("the textbook preset gives the textbook's counts") {
  const GameModule& game = find_game("tictactoe");
  const std::vector<Entrant> trio = decided(textbook_searches(game), game);
  CHECK(conclusion_of(trio).starts_with(
      "Minimax visits 549,946 nodes, and pruning only 18,297. But the second search builds all "
      "549,946 "));
  const std::string csv = comparison_csv(game.start_position(), trio);
  const auto rows = split(csv, "\n");
  REQUIRE(rows.size() == 4);
  CHECK(rows[2].starts_with(R"("alphabeta-tree:quick_wins=off",1,draw,0,9,18297,549946,)"));
  CHECK(split(rows[2], ",").size() == split(rows[0], ",").size());
}

TEST_CASE("the heuristics preset changes one thing at a time, and ordering saves nodes") {
  for (const GameModule* game : all_games()) {
    const std::vector<Entrant> entrants = heuristics_in_turn(*game);
    const Settings& all = entrants.front().spec.settings;
    for (const Entrant& entrant : std::span(entrants).subspan(1, entrants.size() - 2)) {
      CHECK(std::ranges::count_if(all.table(), [&](const Setting& setting) {
              return entrant.spec.settings.value(setting.key) != all.value(setting.key);
            }) == 1);
    }
    CHECK_FALSE(orders_moves(entrants.back().spec.settings));
    CHECK(conclusion_of(decided({entrants.front(), entrants.back()}, *game))
              .starts_with("“All ordering off” visits the most"));
  }
}

}  // namespace
}  // namespace ply::analysis
