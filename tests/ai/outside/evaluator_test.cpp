#include <doctest/doctest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "ai/outside/agent_program.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "core/text.hpp"
#include "support/mock_agent.hpp"
#include "support/positions.hpp"
#include "support/systems.hpp"

namespace ply {
namespace {

using test::MockAgent;

/// Scores a position by a checksum of its board, which board_sum() repeats.
constexpr const char* kSummingEvaluator = R"(board=${line#*'"board":['}; board=${board%%]*}; sum=0
  while [ -n "$board" ]; do
    case $board in x*) cell=1;; o*) cell=2;; .*) cell=0;; *) cell=;; esac
    [ -n "$cell" ] && sum=$(((sum * 3 + cell) % 101))
    board=${board#?}
  done
  echo "{\"score\": $((sum - 50))}")";

int board_sum(const Position& position) {
  int sum = 0;
  for (const char cell : join(position.rows(), "")) {
    sum = (sum * 3 + static_cast<int>(std::string_view(".xo").find(cell))) % 101;
  }
  return sum - 50;
}

int summed_minimax(const Position& position, int depth) {
  if (depth == 0) return board_sum(position);
  int best = -1000;
  for (const Move move : position.legal_moves()) {
    best = std::max(best, -summed_minimax(position.after(move), depth - 1));
  }
  return best;
}

TEST_CASE("every search backs up the evaluator's values" * test::needs_shell()) {
  const MockAgent mock(kSummingEvaluator);
  const GameModule& game = find_game("tictactoe");
  const Position position = game.start_position().after("5");
  for (const char* name : {"minimax", "alphabeta-tree", "alphabeta", "deepening", "pvs", "mtdf"}) {
    const std::string spec = std::string(name) + ":depth=3,evaluator=" + mock.path();
    CHECK(test::decide(game, position, spec).report.score ==
          Score::estimate(summed_minimax(position, 3)));
  }
}

TEST_CASE("a recorded tree has the evaluator's values" * test::needs_shell()) {
  const MockAgent mock(kSummingEvaluator);
  const GameModule& game = find_game("connect4");
  const Position position = game.parse_position("44");
  const auto search = analysis::record_search(
      game.parse_player("minimax:depth=1,evaluator=" + mock.path()), position, 1, {});
  const auto& nodes = search.recording.nodes;
  REQUIRE(nodes.size() == 8);
  for (const auto& leaf : std::span(nodes).subspan(1)) {
    CHECK(leaf.value == board_sum(position.after(leaf.move)));
  }
}

TEST_CASE("an evaluator is asked about unfinished positions, whose fields agree" *
          test::needs_shell()) {
  Rng rng(3);
  for (const GameModule* game : all_games()) {
    const MockAgent mock;
    for (const char* search : {"pvs:nodes=60,null_move=off", "mcts:nodes=20,playout_plies=9"}) {
      const Position root = test::random_position(*game, rng, 4);
      test::decide(*game, root, std::string(search) + ",evaluator=" + mock.path());
    }
    const std::string heard = mock.note("heard");
    REQUIRE_FALSE(heard.empty());
    for (const std::string_view line : split(heard, "\n")) {
      const auto request = nlohmann::json::parse(line);
      const Position position = game->parse_position(request["position"].get<std::string>());
      CHECK(request["type"] == "evaluate");
      CHECK_FALSE(position.outcome());
      CHECK(request["board"] == position.rows());
      CHECK(request["legal_moves"].size() == position.legal_moves().size());
      CHECK(request["to_move"] == (position.side_to_move() == Side::First ? "first" : "second"));
    }
  }
}

TEST_CASE("an evaluator takes the place of Monte Carlo playouts" * test::needs_shell()) {
  const MockAgent mock;
  const GameModule& game = find_game("connect4");
  test::decide(game, game.start_position(), "mcts:nodes=12,evaluator=" + mock.path());
  CHECK(split(mock.note("heard"), "\n").size() == 12);
}

TEST_CASE("a search with an evaluator notices a stop after any evaluation") {
  const GameModule& game = find_game("chess");
  for (const char* name : {"minimax:depth=2", "alphabeta", "pvs:depth=9", "mcts:timeout_ms=none"}) {
    std::stop_source stop;
    int asked = 0;
    const auto evaluate = [&](const Position& /*leaf*/) {
      if (++asked == 5) stop.request_stop();
      return 0;
    };
    const Position start = game.start_position();
    const SearchControl control{.stop = stop.get_token(), .evaluate = evaluate};
    CHECK(start.is_legal(PlayerInstance().decide(start, game.parse_player(name), control).move));
    CHECK(asked == 5);
  }
}

TEST_CASE("a changed evaluator leaves no old values in the table, and a broken one loses" *
          test::needs_shell()) {
  MockAgent mock;
  const GameModule& game = find_game("connect4");
  const PlayerSpec spec = game.parse_player("pvs:depth=4,evaluator=" + mock.path());
  PlayerInstance player;
  const auto search = [&] { return player.decide(game.start_position(), spec, {}).report; };
  const SearchReport first = search();
  CHECK(first.score == Score::estimate(7));
  mock.rewrite(R"(echo '{"score": 3}')");
  const SearchReport second = search();
  CHECK(second.score == Score::estimate(3));
  CHECK(second.counts == first.counts);

  mock.rewrite(R"(echo '{"score": "good"}')");
  CHECK_THROWS_WITH_AS(search(), doctest::Contains("its evaluator failed: its answer"),
                       outside::AgentFailure);
}

}  // namespace
}  // namespace ply
