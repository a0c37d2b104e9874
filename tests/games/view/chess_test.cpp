#include <doctest/doctest.h>

#include <set>

#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/view/material.hpp"
#include "games/chess/view/offer.hpp"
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

/// White waits for Black's move.
Stage waiting_stage(std::string_view fen) {
  Stage stage = chess_stage(fen);
  stage.may_move = false;
  stage.view->allow_premove(Side::First);
  return stage;
}

std::string after_reply(Stage& stage, std::string_view reply) {
  stage.show(stage.position.after(reply));
  stage.may_move = true;
  return stage.feed({});
}

TEST_CASE("a premove is played when its turn comes, if it is legal then") {
  constexpr std::string_view kWaiting = "4k3/1P6/8/3p4/4P3/2N5/8/4K2R b K - 0 1";
  struct Case {
    std::string_view from, to, reply, played;
  };
  for (const auto& [from, to, reply, played] :
       {Case{"c3", "e4", "dxe4", "c3e4"}, Case{"c3", "e4", "d4", ""},
        Case{"e4", "d5", "Kf7", "e4d5"}, Case{"e1", "g1", "d4", "e1g1"},
        Case{"e1", "h1", "d4", "e1g1"}, Case{"b7", "b8", "d4", "b7b8q"}}) {
    CAPTURE(to);
    Stage stage = waiting_stage(kWaiting);
    CHECK(click_squares(stage, {from, to}) == "");
    CHECK(stage.view->has_premove());
    CHECK(after_reply(stage, reply) == played);
    CHECK_FALSE(stage.view->has_premove());
  }

  Stage stage = waiting_stage(kWaiting);
  stage.drag(at(stage, "h1"), at(stage, "h5"));
  REQUIRE(stage.view->has_premove());
  SUBCASE("Escape cancels it") { stage.type({Key::Escape}); }
  SUBCASE("so does a click") { stage.click(at(stage, "a4")); }
  SUBCASE("so does a secondary click") { stage.feed({.secondary_pressed = true}); }
  SUBCASE("so does any other change of the position") {
    stage.show(chess::parse_position("3k4/8/8/3p4/8/8/8/4K2R b K - 0 1"));
  }
  CHECK(after_reply(stage, "d4") == "");
}

TEST_CASE("in random games, every legal move could have been a premove") {
  Rng rng(3);
  for (int game = 0; game < 20; ++game) {
    Position position = game % 2 == 0 ? chess::start_position()
                                      : find_game("chess").variants.front().random_start(game);
    for (int ply = 0; ply < 120 && !position.outcome(); ++ply) {
      const chess::Offer offer = chess::premove_offer(position.state<chess::Board>());
      const std::vector<Move> moves = position.legal_moves();
      position = position.after(rng.pick(moves));
      const auto& board = position.state<chess::Board>();
      std::set<Move> reached;
      for (const Move premove : offer.moves) {
        if (const auto move = chess::legal_premove(board, premove)) reached.insert(*move);
      }
      CAPTURE(position.text());
      CHECK(reached.size() == chess::legal_offer(board, true).moves.size());
    }
  }
}

TEST_CASE("a piece stays in the hand while the opponent moves") {
  Stage stage = waiting_stage("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  stage.press(at(stage, "h1"));
  stage.show(stage.position.after("Kd7"));
  stage.may_move = true;
  CHECK(stage.feed({.pointer = at(stage, "h7"), .released = true}) == "h1h7");
}

TEST_CASE("the switches turn premoves off, and promote without the picker unless Ctrl is held") {
  const ui::BoardPreferences preferences{.premoves = false, .auto_queen = true};
  Stage stage = chess_stage(kPromotion);
  stage.view->follow(preferences);
  CHECK(click_squares(stage, {"b7", "b8"}) == "b7b8q");

  stage.may_move = false;
  stage.view->allow_premove(Side::First);
  click_squares(stage, {"e1", "e2"});
  CHECK_FALSE(stage.view->has_premove());

  stage.may_move = true;
  stage.show(chess::parse_position(kPromotion));
  click_squares(stage, {"b7"});
  CHECK(stage.feed({.pointer = at(stage, "b8"), .pressed = true, .ctrl = true}) == "");
  CHECK(click_squares(stage, {"b7"}) == "b7b8n");
}

TEST_CASE("the secondary button draws arrows and circles, and rubs them out") {
  using analysis::Shape;
  Stage stage("chess", chess::start_position());
  stage.view->set_bottom(Side::Second);
  const auto draw = [&](std::string_view from, std::string_view to, bool shift = false) {
    stage.feed({.pointer = at(stage, from),
                .secondary_down = true,
                .secondary_pressed = true,
                .shift = shift});
    stage.feed({.pointer = at(stage, to), .secondary_released = true});
    return stage.view->sketch().shapes();
  };
  const Shape arrow{52, 36, Shape::Tone::Good};
  CHECK(draw("e2", "e4") == std::vector{arrow});
  CHECK(draw("a8", "a8") == std::vector{arrow, Shape{0, 0, Shape::Tone::Good}});
  CHECK(draw("a8", "a8", true) == std::vector{arrow, Shape{0, 0, Shape::Tone::Bad}});
  CHECK(draw("a8", "a8", true) == std::vector{arrow});
  click_squares(stage, {"e2"});
  CHECK(draw("d4", "d4").empty());
  CHECK_FALSE(stage.view->mid_move());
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
