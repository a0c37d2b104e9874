#include "analysis/puzzles.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "analysis/attempt.hpp"
#include "support/oracle.hpp"

namespace ply::test {
namespace {

using analysis::Attempt;

TEST_CASE("every move of a tic-tac-toe puzzle is the only one that keeps the result") {
  const GameModule& game = find_game("tictactoe");
  PlayerInstance instance;
  analysis::Valuer valuer(game, instance, game.parse_player(game.analysis_config->reviewer));
  Oracle oracle;
  Rng rng(4);
  std::vector<analysis::Puzzle> puzzles;
  for (int trial = 0; trial < 60; ++trial) {
    GameTree record(game.start_position());
    while (!record.final_position().outcome()) {
      record.add(record.end_of_line(), rng.pick(record.final_position().legal_moves()));
    }
    std::ranges::move(analysis::puzzles_in(valuer, record, analysis::review(valuer, record)),
                      std::back_inserter(puzzles));
    std::ranges::move(analysis::puzzles_from_self_play(valuer, rng.next()),
                      std::back_inserter(puzzles));
  }
  CHECK(puzzles.size() > 60);
  for (const analysis::Puzzle& puzzle : puzzles) {
    REQUIRE(puzzle.solution.size() % 2 == 1);
    CHECK_FALSE(puzzle.themes.empty());
    Position position = puzzle.position;
    for (std::size_t ply = 0; const Move right : puzzle.solution) {
      const Score::Kind result = oracle.of_position(position).kind;
      for (const Move move : ply++ % 2 == 0 ? position.legal_moves() : std::vector<Move>()) {
        CHECK((oracle.of_move(position, move).kind == result) == (move == right));
      }
      position = position.after(right);
    }
  }
}

TEST_CASE("a puzzle waits ever longer while it is solved, and is back next day when it is not") {
  analysis::Schedule schedule{.due = 100};
  std::vector<int> days;
  for (const bool success : {true, true, true, false, true}) {
    const int today = schedule.due;
    schedule.record(success, today);
    days.push_back(schedule.due - today);
  }
  CHECK(days == std::vector{1, 3, 7, 1, 1});
  CHECK(schedule.solved == 4);
  CHECK(schedule.failed == 1);
}

struct Pupil : Attempt {
  Pupil(const char* id, const char* moves, const char* solution) {
    const Position start_at = find_game(id).start_position().after(moves);
    start(find_game(id), {start_at, start_at.parse_moves(solution), {analysis::theme::kDefence}});
  }

  void play(const char* move) {
    try_move(position().parse_move(move));
    while (state() == State::Judging || state() == State::Replying) {
      std::this_thread::yield();
      update(0.1);
    }
  }
};

TEST_CASE("an equally good move solves an exercise, and a worse one is refuted on the board") {
  Pupil right("tictactoe", "5", "1");
  right.play("9");
  CHECK(right.flawless());
  CHECK(right.feedback().starts_with("Cell 9 is as good as cell 1."));

  Pupil wrong("tictactoe", "152", "3");
  wrong.play("9");
  CHECK(wrong.state() == Attempt::State::Wrong);
  CHECK(wrong.position().last_move() == wrong.exercise().position.parse_move("9"));
  wrong.resume();
  wrong.play("3");
  CHECK(wrong.state() == Attempt::State::Solved);
  CHECK_FALSE(wrong.flawless());
}

TEST_CASE("the replies of a solution are made for the solver, and hints go from idea to piece") {
  Pupil pupil("chess", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1", "Bxf7+ Ke7 Nd5#");
  pupil.hint();
  CHECK(pupil.feedback() == analysis::theme::kDefence.hint);
  CHECK(pupil.shapes().empty());
  pupil.hint();
  CHECK(pupil.shapes().at(0).from == 34);  // c4
  pupil.play("Bxf7+");
  CHECK(pupil.state() == Attempt::State::Trying);
  pupil.play("Nd5#");
  CHECK(pupil.state() == Attempt::State::Solved);
  CHECK_FALSE(pupil.flawless());
}

}  // namespace
}  // namespace ply::test
