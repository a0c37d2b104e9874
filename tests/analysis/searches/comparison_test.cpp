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
      "Minimax visits 549,946 nodes; with pruning, 18,297 are enough. But the second search "
      "builds all 549,946 "));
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

TEST_CASE("with everything on, everything is on, and each switch has its row") {
  for (const GameModule* game : all_games()) {
    const std::vector<Entrant> entrants = heuristics_in_turn(*game);
    std::vector<std::string> rows;
    for (std::size_t row = 1; row + 1 < entrants.size(); ++row) {
      rows.push_back(distinction_of(entrants, row));
    }
    CHECK(join(rows, " ") ==
          std::string("table_move=off tactics_first=off eval_order=off centre_first=off "
                      "killers=off history=off table=off null_move=off") +
              (game->id == "chess" ? " quiescence=off" : ""));
    CHECK(distinction_of(entrants, entrants.size() - 1) == "table_move=off and 5 more");
  }
}

TEST_CASE("a row is told from the first of its kind") {
  const GameModule& game = find_game("connect4");
  std::vector<Entrant> entrants;
  for (const char* spec : {"minimax", "pvs:depth=4", "pvs:depth=5,table=off", "pvs:depth=4"}) {
    entrants.push_back(entrant_of(game.parse_player(spec)));
  }
  CHECK(distinction_of(entrants, 1) == "pvs:depth=4");
  CHECK(distinction_of(entrants, 2) == "depth=5, table=off");
  CHECK(distinction_of(entrants, 3) == "as row 2");
}

TEST_CASE("a time is the median of its runs, so one that is disturbed does not count") {
  const auto median_of = [](std::vector<double> seconds) {
    std::size_t runs = 0;
    const Decision median = median_run([&] {
      Decision decision;
      decision.report.seconds = seconds.at(runs++);
      return decision;
    });
    CHECK(runs == seconds.size());
    return median.report.seconds;
  };
  CHECK(median_of({0.9, 0.02, 0.01, 0.05, 0.04, 0.03, 0.06}) == 0.04);
  CHECK(median_of({1.4, 0.4, 0.5}) == 0.5);
  CHECK(median_of({20}) == 20);
}

}  // namespace
}  // namespace ply::analysis
