#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/error.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

TEST_CASE("a new game of Chess960 has a random or a numbered start") {
  Visitor visitor{"--game", "chess", "--second", "human", "--seed", "1"};
  const auto begin = [&](const std::function<void()>& choose) {
    visitor.click("New game");
    visitor.frames(20);
    choose();
    visitor.click("dialog.start");
    visitor.frames(20);
    return visitor.session().position();
  };
  const Position first = begin([&] { visitor.click("dialog.variant/chess960"); });
  const Position second = begin([] {});
  CHECK(first.variant() == "chess960");
  CHECK(second.variant() == "chess960");
  CHECK(first.text() != second.text());
  CHECK(
      begin([&] { visitor.type_into("dialog.start_number", "0"); }).text().starts_with("bbqnnrkr"));
  CHECK(begin([&] { visitor.press('v'); }).variant().empty());
}

TEST_CASE("a game of Chess960 from the usual start is still one after a restart") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Visitor visitor{
        "--game",   "chess", "--variant",  "chess960",  "--moves", "e4 e5 Nf3 Nf6 Be2 Be7",
        "--second", "human", "--data-dir", data.c_str()};
    visitor.play("O-O");
    visitor.frames(30);
  }
  Visitor visitor{"--data-dir", data.c_str()};
  visitor.click("play.chess");
  const Position& position = visitor.session().position();
  CHECK(position.variant() == "chess960");
  CHECK(position.move_id(position.last_move().value_or(Move::None)) == "e1h1");
}

TEST_CASE("a variant alone opens its game") {
  Visitor visitor{"--variant", "chess960"};
  CHECK(visitor.session().position().variant() == "chess960");
  CHECK_THROWS_AS(launch_of({"--variant", "atomic"}), InputError);
  CHECK_THROWS_AS(launch_of({"--game", "connect4", "--variant", "chess960"}), InputError);
}

}  // namespace
}  // namespace ply::test
