#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "play/ladder_tracker.hpp"
#include "play/levels.hpp"
#include "support/scratch_folder.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {
namespace {

const LadderRecord& record_of(Visitor& visitor) { return visitor.app.view().ladder()->record(); }

/// +1, 0 or -1 for the side to move, by trying every line.
int worth_of(const Position& position) {
  if (const auto outcome = position.outcome()) return outcome->winner ? -1 : 0;
  int best = -1;
  for (const Move move : position.legal_moves()) {
    best = std::max(best, -worth_of(position.after(move)));
    if (best == 1) break;
  }
  return best;
}

/// Plays tic-tac-toe perfectly, calling `meddle` after each first move, until it wins a game.
void win_a_game(Visitor& visitor, const std::function<void()>& meddle = [] {}) {
  for (int game = 0; game < 50; ++game) {
    visitor.play("1");
    visitor.until_human_or_end();
    meddle();
    for (; !visitor.app.view().verdict(); visitor.until_human_or_end()) {
      const Position position = visitor.session().position();
      visitor.play(std::ranges::min(position.legal_moves(), {},
                                    [&](Move move) { return worth_of(position.after(move)); }));
    }
    if (visitor.app.view().verdict()->winner == Side::First) return;
    visitor.click("Restart");
  }
  FAIL("no game was won");
}

TEST_CASE("a win unlocks the next level, which the result offers, and the record is kept") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  LadderRecord record;
  {
    Visitor visitor{"--game", "tictactoe", "--second", "level:n=1", "--data-dir", data.c_str()};
    win_a_game(visitor);
    visitor.frames(5);
    record = record_of(visitor);
    CHECK(record.at(1).wins == 1);
    CHECK(record.at(1).fewest_moves == (visitor.plies() + 1) / 2);
    CHECK(ui::status_of(visitor.app.view()).detail.ends_with("Level 2 unlocked."));

    visitor.press('z');
    visitor.press('y');
    visitor.until([&] { return visitor.app.view().verdict().has_value(); });
    CHECK(record_of(visitor) == record);
    visitor.click("Next level");
    visitor.press(engine::Key::Enter);
    CHECK(visitor.app.view().ladder()->level() == 2);
    CHECK(!visitor.session().assisted());
  }
  Visitor later{"--data-dir", data.c_str()};
  later.click("ladder.tictactoe");
  later.press(engine::Key::Enter);
  CHECK(record_of(later) == record);
  CHECK(later.app.view().ladder()->level() == 2);
}

TEST_CASE("advice or an undo marks a win as assisted") {
  Visitor visitor{"--game", "tictactoe", "--second", "level:n=1"};
  std::string keys;
  SUBCASE("hint") { keys = "h"; }
  SUBCASE("values") { keys = "vv"; }
  SUBCASE("undo") { keys = "zy"; }
  win_a_game(visitor, [&] {
    for (const char key : keys) visitor.press(key);
  });
  CHECK(record_of(visitor).at(1).wins == 0);
  CHECK(record_of(visitor).at(1).assisted_wins == 1);
  CHECK(record_of(visitor).next_level() == 2);
}

TEST_CASE("a visit to the analysis board marks a game in play as assisted") {
  Visitor visitor{"--game", "connect4", "--second", "level:n=1"};
  visitor.play("4");
  const GameSession& in_play = visitor.session();
  visitor.click("Analyse");
  CHECK(visitor.app.mode() == ui::Mode::Analysis);
  CHECK(in_play.assisted());
}

TEST_CASE("a stray key does not resign a game") {
  Visitor visitor{"--game", "chess", "--second", "level:n=1"};
  visitor.play("e4");
  visitor.until_human_or_end();
  for (const char key : {'g', '3', ' ', 'g', '\r', '\r'}) visitor.press(key);
  CHECK_FALSE(visitor.session().cursor().outcome());
  CHECK(record_of(visitor) == LadderRecord{});
  for (const char key : {'g', 'y'}) visitor.press(key);
  CHECK(record_of(visitor).at(1).losses == 1);
}

TEST_CASE("giving up a ladder game by any route ends the streak, and leaving it waiting does not") {
  using engine::Key;
  Visitor visitor{"--game", "tictactoe", "--second", "level:n=1"};
  win_a_game(visitor);
  visitor.click("Restart");
  const LadderTracker& ladder = *visitor.app.view().ladder();
  LadderRecord expected = ladder.record();
  REQUIRE(expected.streak == 1);
  visitor.play("1");
  visitor.until_human_or_end();
  const auto press = [&](std::initializer_list<Key> keys) {
    for (const Key key : keys) visitor.press(key);
  };
  expected.streak = 0;
  SUBCASE("restart") { visitor.click("Restart"); }
  SUBCASE("new game") { press({engine::key_of('n'), Key::Enter}); }
  SUBCASE("put away") { press({Key::Escape, Key::Delete}); }
  SUBCASE("swap sides") { press({engine::key_of('x'), engine::key_of('y')}); }
  SUBCASE("a stray x") {
    press({engine::key_of('x'), Key::Enter});
    expected.streak = 1;
  }
  SUBCASE("another opponent") {
    visitor.session().set_player(Side::Second, level_player(visitor.session().game(), 2));
  }
  SUBCASE("left waiting") {
    press({Key::Escape, engine::key_of('n')});
    expected.streak = 1;
  }
  visitor.frames(2);
  CHECK(ladder.record() == expected);
}

TEST_CASE("a new game starts without advice, however the last one was left") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  const auto check_clean = [](Visitor& visitor) {
    visitor.play("4");
    visitor.until_human_or_end();
    visitor.frames(3);
    CHECK(visitor.plies() == 2);
    CHECK(visitor.board().labels().empty());
    CHECK_FALSE(visitor.session().assisted());
  };
  {
    Visitor visitor{"--game", "connect4", "--second", "level:n=1", "--data-dir", data.c_str()};
    for (const char* advice : {"Values", "Hint", "overlay.tab/Analyse", "overlay.tab/Tree"}) {
      CAPTURE(advice);
      for (const bool restart : {true, false}) {
        visitor.click(advice);
        visitor.click("New game");
        visitor.press(restart ? engine::Key::Escape : engine::Key::Enter);
        if (restart) visitor.press_with_ctrl('r');
        visitor.frames(30);
        check_clean(visitor);
      }
    }
    visitor.press_with_ctrl('r');
    visitor.click("Values");
  }
  Visitor later{"--game", "connect4", "--second", "level:n=1", "--data-dir", data.c_str()};
  check_clean(later);
}

TEST_CASE("only a whole game against one level counts for the ladder") {
  SUBCASE("a set-up position") {
    Visitor visitor{"--game", "tictactoe", "--position", "xx.oo....", "--second", "level:n=4"};
    visitor.play("3");
    visitor.until_human_or_end();
    REQUIRE(visitor.app.view().verdict());
    CHECK(record_of(visitor) == LadderRecord{});
  }
  SUBCASE("a level that joins late") {
    Visitor visitor{"--game", "tictactoe", "--second", "human"};
    for (const char* move : {"1", "4", "2", "5"}) visitor.play(move);
    visitor.session().set_player(Side::Second, level_player(visitor.session().game(), 4));
    visitor.play("3");
    visitor.until_human_or_end();
    REQUIRE(visitor.app.view().verdict());
    CHECK(record_of(visitor) == LadderRecord{});
  }
  SUBCASE("a level that is held back") {
    Visitor visitor{"--game", "tictactoe", "--second", "level:n=4,depth=1"};
    CHECK(!visitor.app.view().ladder()->level());
  }
}

}  // namespace
}  // namespace ply::test
