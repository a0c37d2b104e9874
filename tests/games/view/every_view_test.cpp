#include <doctest/doctest.h>

#include "core/rng.hpp"
#include "engine/gui.hpp"
#include "engine/window.hpp"
#include "games/chess/notation.hpp"
#include "games/connect4/notation.hpp"
#include "games/tictactoe/notation.hpp"
#include "games/view/catalog.hpp"
#include "games/view/stage.hpp"

namespace ply::test {
namespace {

struct Sample {
  std::string id;
  Position start;
  std::string_view all_but_last;  ///< The moves of a short win.
  std::string_view winning_move;
};

std::vector<Sample> samples() {
  return {{"tictactoe", tictactoe::start_position(), "1 4 2 5", "3"},
          {"connect4", connect4::start_position(), "1 2 1 2 1 2", "1"},
          {"chess", chess::start_position(), "f3 e5 g4", "Qh4#"}};
}

/// Takes pictures of views.
class Camera {
 public:
  static constexpr engine::Rect kArea{10, 10, 340, 340};

  std::vector<engine::Colour> shoot(const ui::BoardView& view) {
    gui_.begin_frame({}, 1 / 60.0f);
    view.draw(engine::background_canvas());
    gui_.end_frame();
    gui_.render();
    return window_.read_pixels();
  }

  /// Whether a stage looks like a view that has shown nothing but its position.
  bool looks_fresh(const Stage& stage, std::string_view game_id) {
    const Stage fresh(game_id, stage.position, kArea);
    return shoot(*stage.view) == shoot(*fresh.view);
  }

 private:
  engine::Window window_{{.width = 1024, .height = 600, .scale = 1, .vsync = false}};
  engine::Gui gui_{window_};
};

TEST_CASE("a game without a view is named") {
  CHECK_THROWS_WITH(make_view("go"), doctest::Contains("'go'"));
}

TEST_CASE("clicks in the corners of cells play whole games, without waiting for any animation") {
  Rng rng(1);
  for (const Sample& game : samples()) {
    for (const engine::Rect area : kAreas) {
      for (const Side bottom : kSides) {
        Stage stage(game.id, game.start, area);
        stage.view->set_bottom(bottom);
        while (!stage.position.outcome()) {
          const Move move = rng.pick(stage.position.legal_moves());
          const std::string expected = stage.position.move_id(move);
          const engine::Vec2 cell = stage.view->destination(move).size();
          std::string played;
          for (const engine::Vec2 point : stage.view->clicks_for(move)) {
            REQUIRE(area.contains(point));
            played += stage.click(corners_of(engine::Rect::around(point, cell))[rng.below(4)]);
          }
          REQUIRE(played == expected);
        }
      }
    }
  }
}

TEST_CASE("no move comes out of turn or after the end") {
  for (const Sample& game : samples()) {
    Stage stage(game.id, game.start.after(game.all_but_last));
    const auto clicks = stage.view->clicks_for(stage.position.parse_move(game.winning_move));
    stage.may_move = false;
    for (const engine::Vec2 point : clicks) CHECK(stage.click(point) == "");

    stage.may_move = true;
    stage.show(stage.position.after(game.winning_move));
    stage.view->settle();
    CHECK(stage.type({engine::key_of('7')}) == "");
    CHECK(stage.view->take_sounds().empty());
  }
}

TEST_CASE("a win is animated and then comes to rest, unless motion is reduced") {
  Camera camera;
  for (const Sample& game : samples()) {
    CAPTURE(game.id);
    const Position before = game.start.after(game.all_but_last);
    Stage stage(game.id, before, Camera::kArea);
    CHECK_FALSE(stage.view->animating());

    stage.show(before.after(game.winning_move));
    stage.view->advance(0.8f);
    CHECK_FALSE(camera.looks_fresh(stage, game.id));
    CHECK(stage.run_to_rest() < 2);
    CHECK(camera.looks_fresh(stage, game.id));

    stage.view->set_reduced_motion(true);
    for (const Position& next : {before, before.after(game.winning_move)}) {
      stage.show(next);
      CHECK_FALSE(stage.view->animating());
      CHECK(camera.looks_fresh(stage, game.id));
    }
    CHECK_FALSE(stage.view->take_sounds().empty());
  }
}

TEST_CASE("the pointer gets an answer that comes to rest") {
  Camera camera;
  for (const Sample& game : samples()) {
    CAPTURE(game.id);
    Stage stage(game.id, game.start, Camera::kArea);
    stage.hover(stage.view->clicks_for(game.start.legal_moves().front()).front());
    CHECK(stage.run_to_rest() < 0.5f);
    CHECK_FALSE(camera.looks_fresh(stage, game.id));

    stage.hover(engine::Input::kNowhere);
    CHECK(stage.run_to_rest() < 0.5f);
    CHECK(camera.looks_fresh(stage, game.id));
  }
}

TEST_CASE("a board resized during an animation ends up sharp") {
  Camera camera;
  for (const Sample& game : samples()) {
    CAPTURE(game.id);
    Stage stage(game.id, game.start, kAreas.front());
    stage.show(game.start.after(game.all_but_last));
    stage.view->advance(0.1f);
    stage.view->place(Camera::kArea);
    CHECK(stage.run_to_rest() < 2);
    CHECK(camera.looks_fresh(stage, game.id));
  }
}

TEST_CASE("interrupted moves, undos and jumps always end in the picture of the position") {
  Camera camera;
  Rng rng(2);
  for (const Sample& game : samples()) {
    CAPTURE(game.id);
    Stage stage(game.id, game.start, Camera::kArea);
    std::vector<Position> seen{game.start};
    for (int change = 1; change <= 240; ++change) {
      const bool jump = stage.position.outcome() || rng.below(12) == 0;
      stage.show(jump ? rng.pick(seen)
                      : stage.position.after(rng.pick(stage.position.legal_moves())));
      seen.push_back(stage.position);
      stage.view->advance(0.03f * static_cast<float>(rng.below(8)));
      if (change % 20 != 0) continue;

      camera.shoot(*stage.view);  // Drawing in mid-animation must be safe too.
      CHECK(stage.run_to_rest() < 3);
      CHECK(camera.looks_fresh(stage, game.id));
    }
  }
}

}  // namespace
}  // namespace ply::test
