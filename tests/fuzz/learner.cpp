// A learner's file.
#include <cmath>

#include "fuzz/target.hpp"
#include "games/tictactoe/module/module.hpp"
#include "match/learn/pupil_file.hpp"

namespace ply::fuzz {
namespace {

void check_opinions(const learn::Learner& learner, learn::Sight board) {
  require(!learner.favourites(board).empty(), "a learner has a move for every board");
  for (int cell = 0; cell < learn::kCells; ++cell) {
    require(std::isfinite(learner.opinion(board, cell).total.value_or(0)), "a value is finite");
  }
}

learn::Episode practice_game(const learn::Course& course, const learn::Learner& learner) {
  Rng rng(1);
  learn::Episode game{.ending = learn::Ending::Illegal};
  for (const auto* place = &course.atlas().start(); place != nullptr;) {
    if (place->outcome) {
      game.ending = place->outcome->winner ? learn::Ending::Win : learn::Ending::Draw;
      break;
    }
    const int cell = learner.explore(place->board, {game.turns, true}, rng);
    game.turns.push_back({place->board, cell, true});
    place = place->next.at(cell);
  }
  return game;
}

void fuzz_learner(std::string_view input) {
  const learn::Course& course = *tictactoe::game_module().course;
  auto pupil = accepted([&] { return learn::parse_pupil(course, input); });
  if (!pupil) return;
  for (const learn::Sight board : pupil->learner->memory().boards()) {
    check_opinions(*pupil->learner, board);
  }
  for (const learn::CurvePoint& point : pupil->curve) {
    require(point.games <= pupil->games && point.percent(learn::Ending::Win) <= 100,
            "an exam is in range");
  }

  pupil->learn(practice_game(course, *pupil->learner));
  const std::string text = learn::pupil_text(course, *pupil);
  require(learn::pupil_text(course, learn::parse_pupil(course, text)) == text,
          "a learner that has played on is saved and read back");
}

const Target kLearner("learner", fuzz_learner);

}  // namespace
}  // namespace ply::fuzz
