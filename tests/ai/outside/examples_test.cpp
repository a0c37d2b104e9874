#include <doctest/doctest.h>

#include <algorithm>

#include "apps/cli/harness.hpp"
#include "support/data.hpp"
#include "support/positions.hpp"
#include "support/systems.hpp"

namespace ply {
namespace {

std::string example(const std::string& name) { return test::fixture("../examples/" + name); }

std::string example_agent(const std::string& name) {
  return "agent:patience_ms=60000,cmd=" + example(name);
}

TEST_CASE("the ten-line agent plays every game without a fault, and a seed repeats its games" *
          test::needs_python()) {
  for (const GameModule* game : all_games()) {
    const cli::Words match{"match",  game->id,  example_agent("random_agent.py"),
                           "random", "--games", "4",
                           "--seed", "1"};
    const cli::Json result = cli::json_of(match);  // a fault would be told on standard error
    CHECK(result["games"] == 4);
    CHECK(cli::json_of(match) == result);
  }
}

TEST_CASE("the starter minimax knows the rules: it sees each win, and no other" *
          test::needs_python()) {
  const GameModule& game = find_game("connect4");
  const PlayerSpec spec = game.parse_player(example_agent("minimax.py"));
  PlayerInstance agent;
  Rng rng(1);
  int wins = 0;
  for (int round = 0; round < 400; ++round) {
    const Position position = test::random_position(game, rng, 60);
    const auto is_win = [&](Move move) {
      return position.after(move).outcome().value_or(Outcome{}).winner.has_value();
    };
    const bool can_win = std::ranges::any_of(position.legal_moves(), is_win);
    const Decision decision = agent.decide(position, spec, {});
    CHECK(is_win(decision.move) == can_win);
    CHECK((decision.report.score.value().value >= 1000) == can_win);
    CHECK(decision.report.counts.nodes == 1 + position.legal_moves().size());
    wins += can_win ? 1 : 0;
  }
  CHECK(wins > 100);
}

TEST_CASE("the starter evaluation counts open lines, and beats random play" *
          test::needs_python()) {
  const GameModule& game = find_game("connect4");
  const std::string evaluator = ",evaluator=" + example("evaluation.py");
  // Seven lines pass through the foot of the centre column.
  const Decision first = test::decide(game, game.start_position(), "minimax:depth=1" + evaluator);
  CHECK(game.start_position().move_id(first.move) == "4");
  CHECK(first.report.score == Score::estimate(7));
  CHECK(cli::json_of({"match", "connect4", "alphabeta:depth=2" + evaluator, "random", "--games",
                      "10", "--seed", "1"})["wins"] >= 8);
}

}  // namespace
}  // namespace ply
