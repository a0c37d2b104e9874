// A learner's file.
#include <cmath>

#include "fuzz/target.hpp"
#include "games/tictactoe/module/module.hpp"
#include "training/learner_file.hpp"

namespace ply::fuzz {
namespace {

void check_opinions(const learn::Learner& learner, learn::Observation board) {
  require(!learner.favourites(board).empty(), "a learner has a move for every board");
  for (int cell = 0; cell < learn::kCells; ++cell) {
    const learn::Opinion opinion = learner.opinion(board, cell);
    require(std::isfinite(opinion.total.value_or(0) + opinion.q_value.value_or(0)),
            "a value is finite");
  }
}

learn::Episode practice_game(const learn::Environment& environment, const learn::Learner& learner) {
  Rng rng(1);
  learn::Episode game{.ending = learn::Ending::Illegal};
  for (const auto* state = &environment.graph().start(); state != nullptr;) {
    if (state->outcome) {
      game.ending = state->outcome->winner ? learn::Ending::Win : learn::Ending::Draw;
      break;
    }
    const int cell = learner.explore(state->board, {game.turns, true}, rng);
    game.turns.push_back({state->board, cell, true});
    state = state->next.at(cell);
  }
  return game;
}

void fuzz_learner(std::string_view input) {
  const learn::Environment& environment = *tictactoe::game_module().environment;
  auto snapshot = accepted([&] { return learn::parse_learner(environment, input); });
  if (!snapshot) return;
  for (const learn::Observation board : snapshot->learner->memory().boards()) {
    check_opinions(*snapshot->learner, board);
  }
  for (const learn::CurvePoint& point : snapshot->curve) {
    require(point.games <= snapshot->games && point.percent(learn::Ending::Win) <= 100,
            "an exam is in range");
  }

  snapshot->learn(practice_game(environment, *snapshot->learner));
  const std::string text = learn::learner_text(environment, *snapshot);
  require(learn::learner_text(environment, learn::parse_learner(environment, text)) == text,
          "a learner that has played on is saved and read back");
}

const Target kLearner("learner", fuzz_learner);

}  // namespace
}  // namespace ply::fuzz
