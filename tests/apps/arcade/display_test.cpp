#include <doctest/doctest.h>

#include "apps/arcade/loop.hpp"
#include "apps/arcade/visitor.hpp"
#include "games/catalog.hpp"

namespace ply::test {
namespace {

bool encloses(engine::Rect outer, engine::Rect inner) {
  return inner.w > 0 && inner.x >= outer.x && inner.y >= outer.y &&
         inner.right() <= outer.right() && inner.bottom() <= outer.bottom();
}

bool overlap(engine::Rect a, engine::Rect b) {
  return std::min(a.right(), b.right()) - std::max(a.x, b.x) > 0.01f &&
         std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > 0.01f;
}

void check_layout(Visitor& visitor, std::initializer_list<const char*> widgets) {
  std::vector<engine::Rect> taken{visitor.board().bounds()};
  CHECK(encloses(visitor.window.bounds(), taken.front()));
  for (const std::string widget : widgets) {
    CAPTURE(widget);
    const engine::Rect rect = visitor.rect_of(widget);
    CHECK(encloses(visitor.window.bounds(), rect));
    for (const engine::Rect other : taken) CHECK_FALSE(overlap(rect, other));
    taken.push_back(rect);
  }
}

}  // namespace

TEST_CASE("at display scales 1.25 and 2, the thing under the pointer responds") {
  for (const auto& [size, scale] : {std::pair{"1600x900", "1.25"}, std::pair{"2048x1200", "2"}}) {
    Visitor visitor{
        "--game", "chess",   "--second", "human",      "--size",
        size,     "--scale", scale,      "--position", "8/8/4k3/8/8/8/8/B3K2R w - - 0 1"};
    REQUIRE(visitor.window.scale() == std::stof(scale));
    const Move move = visitor.session().position().parse_move("a1h8");
    const engine::Rect h8 = visitor.board().destination(move);
    const engine::Rect a1 = h8.moved({-7 * h8.w, 7 * h8.h});
    const float pixel = 1 / visitor.window.scale();
    for (const engine::Vec2 corner : {engine::Vec2{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
      visitor.click(a1.inset(pixel).at(corner.x, corner.y));
      visitor.click(h8.inset(pixel).at(corner.x, corner.y));
      CHECK(visitor.session().position().last_move() == move);
      visitor.click(visitor.rect_of("Undo").inset(1).at(corner.x, corner.y));
      CHECK(visitor.plies() == 0);
    }
    visitor.click("overlay.player");
    visitor.frames(2);
    CHECK(visitor.app.toolkit().find("overlay.player/Minimax"));
  }
}

TEST_CASE("resized during an animation, the board and the controls fit and can be clicked") {
  Visitor visitor{"--second", "human"};
  for (const GameModule* game : all_games()) {
    visitor.app.open(*game, ui::Mode::Play);
    visitor.frames(1);
    for (const auto& [width, height] : {std::pair{1024, 600}, {2560, 1440}, {1080, 1400}}) {
      CAPTURE(game->id);
      CAPTURE(width);
      const std::size_t ply = visitor.plies();
      visitor.play(visitor.session().position().legal_moves().front());
      REQUIRE(visitor.plies() == ply + 1);
      REQUIRE(visitor.board().animating());
      visitor.window.resize(width, height);
      visitor.frames(2);
      CHECK(visitor.window.pixels().x == static_cast<float>(width));
      const engine::Rect board = visitor.board().bounds();
      CHECK(board.w / board.h == doctest::Approx(visitor.board().aspect()));
      check_layout(visitor,
                   {"Lobby", "New game", "Watch demo", "Sound", "Rules", "Settings", "Type moves",
                    "AI panel", "Undo", "Redo", "Restart", "Move now", "graph"});
    }
  }
}

TEST_CASE("the controls of the demo and of a game against the AI fit the smallest window") {
  Visitor visitor{"--demo", "--size", "1024x600", "--first", "random", "--second", "random"};
  for (const GameModule* game : all_games()) {
    visitor.app.open(*game, ui::Mode::Demo);
    visitor.frames(1);
    check_layout(visitor, {"Pause or resume", "Single step", "Undo", "Redo", "demo.speed/½×",
                           "demo.speed/Max", "demo.seed", "demo.touring", "Take over"});
    visitor.click("Take over");
    check_layout(visitor, {"Undo", "Redo", "Restart", "Swap sides", "Move now"});
  }
}

TEST_CASE("Tab gives the overlay's room to the board") {
  Visitor visitor{"--game", "chess", "--size", "1024x800"};
  const float width = visitor.board().bounds().w;
  visitor.press(engine::Key::Tab);
  visitor.frames(5, 0.1f);
  CHECK(visitor.board().bounds().w > width);
  CHECK_FALSE(visitor.app.toolkit().find("overlay.player"));
}

TEST_CASE("waiting for the human, the window draws nothing") {
  Visitor visitor{"--second", "random"};
  for (const GameModule* game : all_games()) {
    CAPTURE(game->id);
    visitor.app.open(*game, ui::Mode::Play);
    visitor.frames(1);
    visitor.play(visitor.session().position().legal_moves().front());
    visitor.until_human_or_end();
    visitor.until([&] { return !visitor.app.next_frame_in(); });
    visitor.window.wait(0.0f);
    // The one frame is that which ends the wait.
    CHECK(arcade::run(visitor.window, visitor.app, 0.1f) <= 1);
  }
}

}  // namespace ply::test
