#include <doctest/doctest.h>

#include "games/connect4/notation.hpp"
#include "games/tictactoe/notation.hpp"
#include "games/view/stage.hpp"

namespace ply::test {
namespace {

using engine::Key;
using engine::key_of;
using engine::Sound;

TEST_CASE("tic-tac-toe cells are numbered row by row from the top left") {
  Stage stage("tictactoe", tictactoe::start_position());
  const engine::Rect board = stage.view->bounds();
  CHECK(stage.click(board.at(0.2f, 0.2f)) == "1");
  CHECK(stage.click(board.at(0.8f, 0.2f)) == "3");
  CHECK(stage.click(board.at(0.2f, 0.8f)) == "7");
  CHECK(stage.click(board.at(1.1f, 0.5f)) == "");
}

TEST_CASE("a taken cell is refused with a sound") {
  Stage stage("tictactoe", tictactoe::parse_position("....x...."));
  CHECK(stage.click(stage.view->bounds().centre()) == "");
  CHECK(stage.view->take_sounds() == std::vector{Sound::Illegal});
}

TEST_CASE("the keyboard plays tic-tac-toe") {
  Stage stage("tictactoe", tictactoe::start_position());
  CHECK(stage.type({Key::Enter}) == "");  // Only reveals the cursor.
  CHECK(stage.type({Key::Enter}) == "5");
  CHECK(stage.type({Key::Up, Key::Up, Key::Left, Key::Space}) == "1");
  CHECK(stage.type({key_of('0'), key_of('9')}) == "9");
  CHECK(stage.feed({.key = key_of('2'), .ctrl = true}) == "");
}

TEST_CASE("a Connect Four column can be clicked from top to bottom") {
  Stage stage("connect4", connect4::start_position());
  const engine::Rect board = stage.view->bounds();
  CHECK(stage.click(board.at(0.08f, 0.01f)) == "1");
  CHECK(stage.click(board.at(0.92f, 0.99f)) == "7");
  CHECK(stage.click(board.at(0.5f, 1.01f)) == "");
}

TEST_CASE("the keyboard plays Connect Four, but not into a full column") {
  Stage stage("connect4", connect4::parse_position("444444"));
  CHECK(stage.type({key_of('4'), key_of('8')}) == "");
  CHECK(stage.type({key_of('7')}) == "7");
  CHECK(stage.type({Key::Left, Key::Enter}) == "3");
  CHECK(stage.type({Key::Left, Key::Left, Key::Left, Key::Space}) == "1");
}

TEST_CASE("a disc is heard when it lands, and not when it is taken back") {
  Stage stage("connect4", connect4::start_position());
  stage.type({key_of('4')});
  stage.view->advance(0.1f);
  CHECK(stage.view->move_in_flight());
  CHECK(stage.view->take_sounds().empty());

  stage.view->advance(0.3f);
  CHECK_FALSE(stage.view->move_in_flight());
  CHECK(stage.view->take_sounds() == std::vector{Sound::Drop});

  stage.show(connect4::start_position());
  stage.run_to_rest();
  CHECK(stage.view->take_sounds().empty());
}

}  // namespace
}  // namespace ply::test
