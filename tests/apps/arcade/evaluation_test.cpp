#include <doctest/doctest.h>

#include <algorithm>

#include "apps/arcade/visitor.hpp"

namespace ply::test {
namespace {

struct Questioner : Visitor {
  explicit Questioner(std::initializer_list<const char*> arguments) : Visitor(arguments) {
    click("overlay.tab/Analyse");
    click("analysis.page/Why this score?");
    until([&] { return board().heat().is_on(); });
    frames(30);
  }

  std::string heat_on(int cell) {
    const auto spots = board().heat().spots();
    const auto spot = std::ranges::find(spots, cell, &ui::HeatMap::Spot::cell);
    return spot == spots.end() ? "" : spot->text;
  }
  void choose(const std::string& list, const std::string& option) {
    click(list);
    frames(20);
    click(list + "/" + option);
    frames(20);
  }
  std::string opponent() { return session().seat(Side::Second).player.text(); }
};

TEST_CASE("the evaluation's heat follows the game, from the first side's view, and is help") {
  Questioner user{"--game", "tictactoe", "--second", "human", "--moves", "5"};
  CHECK(user.heat_on(4) == "+4");
  user.play("1");
  user.until([&] { return user.heat_on(0) == "−2"; });
  CHECK(user.heat_on(4) == "+3");
  CHECK(user.session().assisted());

  user.click("evaluation.term/Two in a line");
  user.frames(2);
  CHECK(user.heat_on(4).empty());
  user.click("overlay.tab/AI");
  user.frames(30);
  CHECK_FALSE(user.board().heat().is_on());
}

TEST_CASE("a piece-square table is edited in the seat's own spec, and reset") {
  constexpr int kH3 = 47;
  Questioner user{"--game", "chess", "--second", "alphabeta:depth=1"};
  user.click("evaluation.view/Piece-square tables");
  user.choose("table.choice", "Knight");
  CHECK(user.heat_on(kH3) == "−24");
  user.type_into("table.cell/h3", "1000");
  CHECK(user.opponent() == "alphabeta:depth=1");
  user.type_into("table.cell/h3", "500");
  user.frames(2);
  CHECK(user.opponent() == "alphabeta:depth=1,knight_squares=h3:500");
  CHECK(user.heat_on(kH3) == "+500");
  user.play("e4");
  user.until_human_or_end();
  CHECK(user.session().position().text() ==
        user.session().game().start_position().after("e4 Nh6").text());
  user.click("table.reset");
  CHECK(user.opponent() == "alphabeta:depth=1");
}

TEST_CASE("an evaluation that no seat has is edited apart, and can then be seated") {
  Questioner user{"--game", "chess", "--second", "random"};
  user.choose("evaluation.subject", "The searches' evaluation");
  user.click("evaluation.view/Piece-square tables");
  user.frames(2);
  user.type_into("table.cell/e4", "-7");
  CHECK(user.opponent() == "random");
  user.click("evaluation.seat");
  CHECK(user.opponent() == "pvs:pawn_squares=e4:-7");
}

}  // namespace
}  // namespace ply::test
