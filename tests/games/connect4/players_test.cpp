#include <doctest/doctest.h>

#include <set>

#include "arena/series.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/tuning/evaluation_fitting.hpp"
#include "games/connect4/tuning/order_fitting.hpp"
#include "support/positions.hpp"

namespace ply::connect4 {
namespace {

Decision decision_of(std::string_view spec, std::string_view moves, std::uint64_t seed = 1) {
  return test::decide(find_game("connect4"), parse_position(moves), spec, seed);
}

TEST_CASE("from level 3 up, a win or a block in one is never missed") {
  const GameModule& game = find_game("connect4");
  for (int level = 3; level <= 10; ++level) {
    const PlayerSpec spec =
        game.parse_player("level:tt_mb=1,nodes=20000,n=" + std::to_string(level));
    PlayerInstance instance;
    Rng rng(level);
    for (int found = 0; found < 150;) {
      const Position position = test::random_position(game, rng, 40);
      const auto& board = position.state<Board>();
      const Cells wins = board.threats(board.side_to_move()) & playable_cells(board.taken());
      const Cells blocks =
          board.threats(opponent(board.side_to_move())) & playable_cells(board.taken());
      if (!(wins | blocks)) continue;
      ++found;
      const Move move = instance.decide(position, spec, {.seed = rng.next()}).move;
      CHECK_MESSAGE((board.landing(move) & (wins ? wins : blocks)) != 0, spec.text(),
                    position.text());
    }
  }
}

TEST_CASE("the casual player misses a diagonal more often than a column, and nothing at 0") {
  const auto misses = [](const char* spec, const char* moves, int column) {
    int count = 0;
    for (int seed = 0; seed < 300; ++seed) {
      count += decision_of(spec, moves, seed).move == move_in(column - 1) ? 0 : 1;
    }
    return count;
  };
  const char* diagonal = "12234334747";  // Red threatens the fourth cell of column 4
  CHECK(misses("casual:oversight=0,whim=1000", diagonal, 4) == 0);
  CHECK(misses("casual:oversight=60,whim=1000", diagonal, 4) >
        2 * misses("casual:oversight=60,whim=1000", "61626", 6));
}

TEST_CASE("the solver's line is perfect play to the end") {
  const GameModule& game = find_game("connect4");
  Rng rng(1);
  for (int round = 0; round < 60; ++round) {
    Position position = test::random_position(game, rng, 42);
    if (position.ply() < 20) continue;
    const Side mover = position.side_to_move();
    const SearchReport report = test::decide(game, position, "solver:tt_mb=1", round).report;
    for (const Move move : report.line) position = position.after(move);
    REQUIRE(position.outcome());
    const auto winner = position.outcome()->winner;
    const int plies = static_cast<int>(report.line.size());
    CHECK(report.score == (!winner           ? Score::draw()
                           : winner == mover ? Score::win(plies)
                                             : Score::loss(plies)));
  }
}

TEST_CASE("the solver opens from its book, and varies equal moves") {
  const Decision opening = decision_of("solver:tt_mb=1", "-");
  CHECK(opening.move == move_in(3));
  CHECK(opening.report.score == Score::win(41));
  CHECK(opening.report.variations.size() == 7);
  std::set<Move> replies;
  for (int seed = 0; seed < 10; ++seed)
    replies.insert(decision_of("solver:tt_mb=1", "334455", seed).move);
  CHECK(replies == std::set{move_in(1), move_in(5)});
}

TEST_CASE("out of time, the solver plays a safe move and says that it is unproven") {
  const Decision decision = decision_of("solver:book=off,timeout_ms=0,tt_mb=1", "61626");
  CHECK(decision.move == move_in(5));
  CHECK(decision.report.score == std::nullopt);
  CHECK(decision.report.note.starts_with("Unproven"));
}

TEST_CASE("the deepening searches hand the end game to the solver") {
  const std::string moves = "7422341735647741166133573473242566";  // 8 cells are left
  const auto proven = decision_of("solver:tt_mb=1", moves).report.score;
  for (const std::string name : {"deepening", "pvs", "mtdf"}) {
    const SearchReport report = decision_of(name + ":depth=1,endgame=8", moves).report;
    CHECK(report.score == proven);
    CHECK(report.note.starts_with("Proven"));
    CHECK(!decision_of(name + ":depth=1,endgame=7", moves).report.score->proven());
  }
}

TEST_CASE("the tuned weights beat the plain ones") {
  const GameModule& game = find_game("connect4");
  const Series series{game, game.parse_player("alphabeta:depth=4"),
                      game.parse_player("alphabeta:depth=4,weights=plain"), 200};
  CHECK(play_series(series).score() > 0.55);
}

TEST_CASE("fitting finds which rows suit each side") {
  const FittedEvaluation fitted = fit_evaluation(1000, 1, [](double) {});
  const auto midway = [&](std::string_view key) {
    const Weight weight = fitted.weights[std::ranges::find(kTermKeys, key) - kTermKeys.begin()];
    return weight.start + weight.late / 2;
  };
  CHECK(midway("red_odd") > midway("red_even"));
  CHECK(fitted.loss < fitted.plain_loss);
}

TEST_CASE("fitting the move order follows its seed") {
  const auto fit = [](std::uint64_t seed) { return fit_order(100, seed, [](double) {}); };
  CHECK(fit(1) == fit(1));
  CHECK(fit(1) != fit(2));
}

}  // namespace
}  // namespace ply::connect4
