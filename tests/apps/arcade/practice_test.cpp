#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "storage/library/sqlite.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

struct Solver : Visitor {
  using Visitor::Visitor;

  ui::PracticeScreen& screen() {
    REQUIRE(app.practice() != nullptr);
    return *app.practice();
  }
  void until_settled() {
    frames(3);
    until([&] { return !screen().queue().busy(); });
    frames(3);
  }
  void solve() {
    REQUIRE(screen().attempt() != nullptr);
    const std::vector<Move> solution = screen().attempt()->exercise().solution;
    for (std::size_t ply = 0; ply < solution.size(); ply += 2) {
      until([&] { return screen().attempt()->state() == analysis::Attempt::State::Trying; });
      for (const engine::Vec2 point : screen().board().clicks_for(solution[ply])) click(point);
    }
    CHECK(screen().attempt()->flawless());
    click("practice.next");
  }
  void until_reviewed() {
    const analysis::AnalysisRunner& runner = app.view().analysis_runner();
    until([&] { return runner.review() != nullptr && runner.review()->finished; });
    frames(2);
  }
};

TEST_CASE("a game's mistakes are tried again, and come back as puzzles on the next day") {
  const ScratchFolder folder;
  const std::string path = folder.path();
  std::size_t puzzles = 0;
  {
    Solver user{"--data-dir", path.c_str(), "--game", "tictactoe", "--first",
                "alphabeta",  "--second",   "human",  "--moves",   "1"};
    user.play("2");
    for (user.until_human_or_end(); !user.session().ending(); user.until_human_or_end()) {
      user.play(user.session().position().legal_moves().back());
    }
    user.frames(10, 1);
    user.click("Review");
    user.until_reviewed();
    user.click("review.practise");
    CHECK(user.screen().attempt()->exercise().origin == "At move 1 you played cell 2, a blunder.");
    user.solve();
    user.click("practice.done");
    user.frames(30);
    user.rect_of("review.practise");

    user.press_with_ctrl('u');
    user.until_settled();
    CHECK(user.screen().attempt()->exercise().origin.starts_with("In one of your games"));
    CHECK_FALSE(user.screen().queue().misses().empty());
    puzzles = user.screen().queue().size();
    for (std::size_t solved = 0; solved < puzzles; ++solved) user.solve();
    CHECK(user.screen().attempt() == nullptr);
    CHECK(user.screen().queue().days_to_next() == 1);
  }
  for (const bool next_day : {false, true}) {
    if (next_day) {
      storage::sqlite::Connection(folder.path("library.sqlite"), false)
          .execute("UPDATE puzzles SET due = due - 1");
    }
    Solver user{"--data-dir", path.c_str()};
    user.click("Puzzles");
    user.until_settled();
    CHECK(user.screen().queue().size() == puzzles);
    CHECK(user.screen().queue().due() == (next_day ? puzzles : 0));
  }
}

TEST_CASE(
    "a newcomer gets puzzles from self-play, and one whose answer is shown counts as missed") {
  Solver user{"--game", "tictactoe"};
  user.press_with_ctrl('u');
  user.until_settled();
  const std::size_t due = user.screen().queue().due();
  CHECK(due >= 3);
  user.click("practice.answer");
  CHECK(user.screen().attempt()->over());
  CHECK(user.screen().queue().due() == due - 1);
  user.press(engine::Key::Escape);
  CHECK(user.app.practice() == nullptr);
}

TEST_CASE("a refutation plays on the board, and leaves the game as it was") {
  Solver user{"--game", "tictactoe", "--moves", "15293", "--second", "human"};
  user.frames(10, 1);
  user.click("Review");
  user.until_reviewed();
  user.click("review.show");
  const Position shown = user.session().position();
  user.click("review.why");
  const analysis::Playback& playback = user.app.view().analysis_runner().playback();
  user.until([&] { return playback.playing() && playback.position().outcome(); });
  user.until([&] { return !playback.playing(); });
  CHECK(user.session().position().same_as(shown));
}

}  // namespace
}  // namespace ply::test
