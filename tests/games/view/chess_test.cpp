#include <doctest/doctest.h>

#include "games/chess/notation.hpp"
#include "games/chess/view/material.hpp"
#include "games/view/stage.hpp"

namespace ply::test {
namespace {

using engine::Key;
using engine::Sound;

constexpr std::string_view kPromotion = "7k/1P6/8/8/8/8/8/4K3 w - - 0 1";

/// Worked out apart from the view, from where a player would look for the square.
engine::Vec2 at(const Stage& stage, std::string_view square) {
  const float u = (static_cast<float>(square[0] - 'a') + 0.5f) / 8;
  const float v = (static_cast<float>('8' - square[1]) + 0.5f) / 8;
  const engine::Rect squares = stage.view->bounds().inset(stage.view->bounds().w * 0.03f);
  return stage.view->bottom() == Side::First ? squares.at(u, v) : squares.at(1 - u, 1 - v);
}

std::string click_squares(Stage& stage, std::initializer_list<std::string_view> squares) {
  std::string moves;
  for (const std::string_view square : squares) moves += stage.click(at(stage, square));
  return moves;
}

Stage chess_stage(std::string_view fen) { return {"chess", chess::parse_position(fen)}; }

TEST_CASE("pieces move by two clicks or a drag, with either side at the bottom") {
  for (const Side bottom : kSides) {
    Stage stage("chess", chess::start_position());
    stage.view->set_bottom(bottom);
    CHECK(click_squares(stage, {"e2", "e4"}) == "e2e4");
    CHECK(stage.drag(at(stage, "g8"), at(stage, "f6")) == "g8f6");
  }
}

TEST_CASE("clicks just inside the corners of a1 and h8 hit them") {
  const Position start = chess::parse_position("7r/8/8/8/8/1k6/8/B3K3 w - - 0 1");
  const Position other_way = chess::parse_position("7B/8/8/8/8/1k6/8/r3K3 w - - 0 1");
  for (const engine::Rect area : kAreas) {
    for (const Side bottom : kSides) {
      Stage stage("chess", other_way, area);
      stage.view->set_bottom(bottom);
      const auto a1 = corners_of(stage.view->destination(other_way.parse_move("h8a1")));
      const auto h8 = corners_of(stage.view->destination(start.parse_move("a1h8")));
      for (std::size_t corner = 0; corner < 4; ++corner) {
        stage.show(start);
        CHECK(stage.drag(a1[corner], h8[corner]) == "a1h8");
      }
    }
  }
}

TEST_CASE("a selection can be changed or dropped") {
  Stage stage("chess", chess::start_position());
  SUBCASE("by another piece") { CHECK(click_squares(stage, {"e2", "d2", "d4"}) == "d2d4"); }
  SUBCASE("by a second click") { CHECK(click_squares(stage, {"e2", "e2", "e4"}) == ""); }
  SUBCASE("by a square out of reach") { CHECK(click_squares(stage, {"e2", "e5", "e4"}) == ""); }
  SUBCASE("by Escape") {
    click_squares(stage, {"e2"});
    CHECK(stage.view->mid_move());
    stage.type({Key::Escape});
  }
  SUBCASE("by a new position") {
    click_squares(stage, {"e2"});
    stage.show(stage.position.after("d4 d5"));
  }
  SUBCASE("by losing the turn") {
    click_squares(stage, {"e2"});
    stage.may_move = false;
    stage.feed({});
  }
  CHECK_FALSE(stage.view->mid_move());
}

TEST_CASE("a selected piece can still be dragged") {
  Stage stage("chess", chess::start_position());
  click_squares(stage, {"e2"});
  CHECK(stage.drag(at(stage, "e2"), at(stage, "e4")) == "e2e4");
}

TEST_CASE("a piece dropped out of reach or off the board slides home") {
  Stage stage("chess", chess::start_position());
  CHECK(stage.drag(at(stage, "e2"), at(stage, "e5")) == "");
  CHECK(stage.view->take_sounds() == std::vector{Sound::Illegal});
  CHECK(stage.drag(at(stage, "e2"), {-50, -50}) == "");
  CHECK(stage.view->take_sounds().empty());
  CHECK_FALSE(stage.view->mid_move());
  CHECK(stage.run_to_rest() > 0.2f);
}

TEST_CASE("the king castles to its square or onto its rook") {
  Stage stage = chess_stage("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
  CHECK(click_squares(stage, {"e1", "g1"}) == "e1g1");
  CHECK(stage.drag(at(stage, "e8"), at(stage, "a8")) == "e8c8");
}

TEST_CASE("in Chess960 the king castles onto its rook, and a step beside it is only a step") {
  const char* fen = "5kr1/8/8/8/8/8/8/RK6 w Ag - 0 1";
  Stage stepping = chess_stage(fen);
  CHECK(click_squares(stepping, {"b1", "c1"}) == "b1c1");
  Stage stage = chess_stage(fen);
  CHECK(click_squares(stage, {"b1", "a1"}) == "b1a1");
  stage.run_to_rest();
  CHECK(stage.view->take_sounds() == std::vector{Sound::Move});
  CHECK(stage.drag(at(stage, "f8"), at(stage, "g8")) == "f8g8");
}

TEST_CASE("the picker offers all four promotions") {
  for (const auto& [square, move] :
       {std::pair{"b8", "b7b8q"}, {"b7", "b7b8n"}, {"b6", "b7b8r"}, {"b5", "b7b8b"}}) {
    Stage stage = chess_stage(kPromotion);
    CHECK(stage.drag(at(stage, "b7"), at(stage, "b8")) == "");
    CHECK(click_squares(stage, {square}) == move);
  }
  Stage black = chess_stage("4k3/8/8/8/8/8/1p6/R6K b - - 0 1");
  CHECK(click_squares(black, {"b2", "a1", "a2"}) == "b2a1n");
}

TEST_CASE("clicking outside the picker cancels the move") {
  Stage stage = chess_stage(kPromotion);
  CHECK(click_squares(stage, {"b7", "b8"}) == "");
  SUBCASE("on an empty square") { CHECK(click_squares(stage, {"f4"}) == ""); }
  SUBCASE("off the board") { CHECK(stage.click({-50, -50}) == ""); }
  CHECK_FALSE(stage.view->mid_move());
  CHECK(click_squares(stage, {"b8"}) == "");
  CHECK(stage.position.text() == kPromotion);
}

TEST_CASE("the keyboard plays chess, promotion included") {
  Stage stage("chess", chess::start_position());
  CHECK(stage.type({Key::Left, Key::Enter, Key::Up, Key::Up, Key::Space}) == "d2d4");

  stage.show(chess::parse_position("7k/3P4/8/8/8/8/8/4K3 w - - 0 1"));
  CHECK(stage.type({Key::Up, Key::Up, Key::Up, Key::Enter, Key::Up, Key::Enter}) == "");
  CHECK(stage.type({Key::Down, Key::Enter}) == "d7d8n");
}

TEST_CASE("moves, captures and checks each have their sound") {
  const auto sounds_of = [](std::string_view before, std::string_view move) {
    Stage stage("chess", chess::start_position().after(before));
    stage.show(stage.position.after(move));
    stage.run_to_rest();
    return stage.view->take_sounds();
  };
  CHECK(sounds_of("e4", "e5") == std::vector{Sound::Move});
  CHECK(sounds_of("e4 d5", "exd5") == std::vector{Sound::Capture});
  CHECK(sounds_of("e4 a6 e5 d5", "exd6") == std::vector{Sound::Capture});
  CHECK(sounds_of("e4 d5", "Bb5+") == std::vector{Sound::Check});
}

TEST_CASE("a promoted pawn does not count as captured") {
  const Position position = chess::start_position().after("a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=Q");
  const auto& board = position.state<chess::Board>();
  CHECK(chess::lost_pieces(board, Side::First).empty());
  CHECK(chess::lost_pieces(board, Side::Second).size() == 3);
  CHECK(chess::material_lead(board, Side::First) == 13);
}

}  // namespace
}  // namespace ply::test
