#include <doctest/doctest.h>

#include <algorithm>

#include "analysis/analysis_runner.hpp"
#include "apps/arcade/visitor.hpp"
#include "ui/screens/advice_display.hpp"

namespace ply::test {
namespace {

struct Enquirer : Visitor {
  using Visitor::Visitor;

  analysis::AnalysisRunner& analysis_runner() { return app.view().analysis_runner(); }
  void until_analysed() {
    until([&] { return analysis_runner().analysis() && analysis_runner().analysis()->finished; });
    frames(2);
  }
  std::string label_of(std::string_view name) {
    const auto labels = board().labels();
    const auto found =
        std::ranges::find(labels, session().position().parse_move(name), &ui::MoveLabel::move);
    return found == labels.end() ? "" : found->text;
  }
  void point_at(engine::Vec2 point) {
    send({{engine::Event::Kind::PointerMove, point * window.scale()}});
    frames(2);
  }
  std::string remark() { return ui::advice_remark(app.view()); }
  void open_setup() {
    press('e');
    frames(30);
  }
};

TEST_CASE("values stay on through a game, and explain the AI's move and the one pointed at") {
  Enquirer user{"--game", "tictactoe", "--second", "alphabeta"};
  CHECK(user.board().labels().empty());
  user.click("Values");
  user.until_analysed();
  CHECK(user.board().labels().size() == 9);
  CHECK(user.label_of("1") == "draw");
  CHECK(user.board().line().size() == 9);

  for (const char key : {'1', '2'}) {
    user.press(key);
    user.until_human_or_end();
  }
  user.until_analysed();
  CHECK(user.remark().starts_with("Last move: Cell 3 stops X from winning next move"));
  CHECK(user.label_of("7") == "draw");
  CHECK(user.label_of("9") == "loss in 2");
  user.point_at(user.board().destination(user.session().position().parse_move("9")).centre());
  CHECK(user.remark() == "Cell 9 lets O win at once with cell 7.");

  user.until([&] { return !user.app.next_frame_in(); });
  user.press('v');
  CHECK(user.board().labels().empty());
  CHECK(user.board().line().empty());
}

TEST_CASE("a hint shows one move, until the position changes") {
  Enquirer user{"--game", "chess", "--moves", "e4 e5 Bc4 Nc6 Qh5 Nf6", "--second", "human"};
  user.click("Hint");
  user.until([&] { return user.board().labels().size() == 1; });
  CHECK(user.label_of("Qxf7#") == "#1");
  CHECK(user.remark().ends_with("Qxf7# is checkmate."));
  user.play("a3");
  CHECK_FALSE(user.analysis_runner().hinting());
  CHECK(user.board().labels().empty());
}

TEST_CASE("while a search that samples is to move, the labels count its visits") {
  Enquirer user{"--game", "connect4", "--first", "mcts:timeout_ms=600000"};
  user.press('v');
  user.until([&] { return user.label_of("4").ends_with(" visits"); });
  CHECK(user.board().labels().size() == 7);
}

TEST_CASE("a review finds the losing move, and the game goes on with a better one") {
  Enquirer user{"--game", "tictactoe", "--moves", "1259476", "--second", "alphabeta"};
  user.frames(10, 1);
  user.click("Review");
  user.until(
      [&] { return user.analysis_runner().review() && user.analysis_runner().review()->finished; });
  user.frames(2);
  user.click("review.show");
  CHECK(user.plies() == 2);
  CHECK(user.label_of("5") == "better");

  user.click("review.retry");
  CHECK(user.plies() == 1);
  REQUIRE(user.session().human_to_move());
  user.play("5");
  user.until_human_or_end();
  CHECK(user.session().cursor().moves().size() == 3);
  CHECK(user.analysis_runner().review() == nullptr);
  CHECK(user.session().record().main_line() ==
        user.session().game().start_position().parse_moves("1259476"));

  user.click("Main line");
  CHECK(user.session().cursor().moves().size() == 7);
  user.click("alternatives/2");
  CHECK(user.session().position().text() == "x...o....");
}

TEST_CASE("a board is set up with the mouse, and an impossible one changes nothing") {
  Enquirer user{"--game", "tictactoe", "--moves", "51"};
  user.open_setup();
  user.click("setup.clear");
  const engine::Rect board = user.rect_of("setup.board");
  user.click("setup.piece/o");
  user.click(board.at(0.9f, 0.9f));
  user.click("setup.play");
  CHECK(user.session().position().text() == "o...x....");

  user.click(board.at(0.5f, 0.1f));
  user.click("setup.analyse");
  CHECK(user.session().position().text() == ".x......o");
  CHECK(user.app.mode() == ui::Mode::Analysis);
  user.until_analysed();
  CHECK(user.board().labels().size() == 7);
  user.click("overlay.tab/Analyse");
  user.frames(2);
  user.click("analysis.move/3");
  CHECK(user.session().human_to_move());
  user.click("analysis.play");
  user.press(engine::Key::Enter);
  CHECK(user.app.view().lone_human() == Side::Second);
}

TEST_CASE("a typed position is played from, and a bad one leaves the last good one") {
  Enquirer user{"--game", "chess"};
  user.open_setup();
  user.type_into("setup.text", "7k/8/8/8/8/8/8/K6R b - - 0 1");
  user.type_into("setup.text", "7k/8/8/8/8/8/8/7R b - - 0 1");
  user.click("setup.play");
  CHECK(user.session().position().text() == "7k/8/8/8/8/8/8/K6R b - - 0 1");
  CHECK(user.app.view().lone_human() == Side::Second);
}

}  // namespace
}  // namespace ply::test
