#include "games/othello/tune/self_play.hpp"

namespace ply::othello::tune {
namespace {

struct Turn {
  Board board;
  float searched = 0;
  /// The search was exact, or its move was not played, so what followed says nothing more.
  bool stands_alone = false;
};

}  // namespace

void play_for_lessons(engine::Engine& engine, const SelfPlay& play, std::uint64_t seed,
                      std::vector<Lesson>& lessons) {
  Rng rng(seed);
  Board board;
  // Most games open with a few random moves, and some with many.
  const auto opening = 2 + rng.below(rng.below(4) == 0 ? 36 : 8);
  for (std::size_t ply = 0; ply < opening && !board.outcome(); ++ply) {
    // Early positions are few, so a share of the games is enough to teach them.
    if (rng.below(64) == 0) break;
    board.play(rng.pick(board.moves()));
  }

  const engine::Task task{
      .limits = {.depth = play.depth}, .solve_from = play.solve_from, .proof_only = true};
  std::vector<Turn> turns;
  while (!board.outcome()) {
    const engine::RankedMove best = engine.search(board, task).moves.front();
    const bool exact = board.empties() <= play.solve_from;
    const Move move = rng.unit() < play.exploration ? rng.pick(board.moves()) : best.move;
    turns.push_back(
        {board, static_cast<float>(best.value) / engine::kDisc, exact || move != best.move});
    board.play(move);
  }

  auto margin = static_cast<float>(board.discs().final_margin());
  for (std::size_t i = turns.size(); i-- > 0;) {
    const Turn& turn = turns[i];
    margin = turn.stands_alone ? turn.searched
                               : (1 - play.hindsight) * turn.searched - play.hindsight * margin;
    lessons.push_back({turn.board.discs(), margin});
  }
}

}  // namespace ply::othello::tune
