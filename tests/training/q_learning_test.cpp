#include <doctest/doctest.h>

#include <map>

#include "training/audit.hpp"
#include "training/fixtures.hpp"

namespace ply::learn {
namespace {

/// Q-learning as a textbook gives it: one update after each step, while the game is played.
struct PlainQLearning {
  double alpha;
  double gamma;
  std::map<std::pair<Observation, int>, double> q;

  double best(Observation board) {
    double top = q[{board, 0}];
    for (int cell = 1; cell < kCells; ++cell) top = std::max(top, q[{board, cell}]);
    return top;
  }
  void update(const Turn& turn, double reward, double next) {
    double& value = q[{turn.board, turn.cell}];
    value = (1 - alpha) * value + alpha * (reward + gamma * next);
  }

  /// Both sides move at random, and only those of `own` learn.
  Episode play(Rng& rng, PerSide<bool> own) {
    Episode game;
    PerSide<std::optional<Turn>> waiting;
    Position position = test_environment().game().start_position();
    while (!position.outcome()) {
      const Side side = position.side_to_move();
      const Move move = rng.pick(position.legal_moves());
      game.turns.push_back({test_environment().observe(position), code_of(move), own[side]});
      if (waiting[side]) update(*waiting[side], 0, best(game.turns.back().board));
      if (own[side]) waiting[side] = game.turns.back();
      position = position.after(move);
    }
    const std::optional<Side> winner = position.outcome()->winner;
    for (const Side side : kSides) {
      if (!winner && waiting[side]) update(*waiting[side], 0.5, 0);
      if (winner && waiting[side]) update(*waiting[side], winner == side ? 3 : -2, 0);
    }
    game.ending = winner ? Ending::Win : Ending::Draw;
    return game;
  }
};

TEST_CASE("the Q-learner's values, and the updates on show, are those of the textbook rule") {
  Rng rng(1);
  for (const auto& [alpha, gamma] : {std::pair(0.5, 0.9), {1.0, 1.0}, {0.1, 0.3}}) {
    PlayerSpec spec = spec_of("qlearn:method=textbook,win=3,draw=0.5,loss=-2");
    spec.settings.set("alpha", alpha);
    spec.settings.set("gamma", gamma);
    const auto learner = LearnerSnapshot(spec).learner->clone();
    PlainQLearning plain{alpha, gamma};
    for (int round = 0; round < 3000; ++round) {
      const Episode game = plain.play(rng, {{round % 3 != 0, round % 3 != 1}});
      learner->learn(game);
      REQUIRE(std::ssize(learner->last_updates()) ==
              std::ranges::count(game.turns, true, &Turn::own));
      for (const QUpdate& shown : learner->last_updates()) {
        REQUIRE(shown.after == doctest::Approx(plain.q[{shown.board, shown.cell}]));
        REQUIRE(shown.after ==
                doctest::Approx(shown.before +
                                shown.alpha *
                                    (shown.reward + shown.gamma * shown.best_next - shown.before)));
      }
    }
    for (const auto& [key, value] : plain.q) {
      REQUIRE(learner->opinion(key.first, key.second).q_value.value_or(0) ==
              doctest::Approx(value));
    }
  }
}

TEST_CASE("the Q-learner picks at random as often as epsilon says, and never a refused cell") {
  LearnerSnapshot snapshot(spec_of("qlearn:method=textbook,epsilon=0.4"));
  const Observation board = board_after("1425");
  snapshot.learn({{{board, 2, true}}, Ending::Win});
  snapshot.learn({{{board, 0, true}}, Ending::Illegal});
  Rng rng(1);
  std::array<int, kCells> picks{};
  for (int i = 0; i < 8000; ++i) ++picks[snapshot.learner->explore(board, {}, rng)];
  CHECK(picks[0] == 0);
  CHECK(std::abs(picks[2] - 5200) < 200);
  CHECK(std::abs(picks[8] - 400) < 90);
}

}  // namespace
}  // namespace ply::learn
