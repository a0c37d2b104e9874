#include "engine/canvas.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <latch>

#include "engine/gui.hpp"
#include "engine/shapes.hpp"
#include "engine/sprites.hpp"
#include "engine/window.hpp"

namespace ply::engine {

TEST_CASE("a rounded rectangle covers its own pixels evenly, and no others") {
  for (const float scale : {1.0f, 1.25f}) {
    const int width = static_cast<int>(1024 * scale);
    Window window({.width = width, .height = static_cast<int>(600 * scale), .scale = scale});
    Gui gui(window);
    gui.begin_frame({}, 0);
    background_canvas().fill({8, 8, 80, 40}, palette::kWhite.faded(0.5f), 12);
    gui.end_frame();
    gui.render();

    const std::vector<Colour> image = window.read_pixels();
    const auto red_at = [&](int x, int y) { return image[y * width + x].r; };
    const auto pixel = [&](float units) { return static_cast<int>(units * scale); };
    const int inside = red_at(pixel(48), pixel(28));
    CHECK(inside > 120);
    for (int x = pixel(8); x < pixel(88); ++x) CHECK(std::abs(red_at(x, pixel(28)) - inside) <= 3);
    for (int y = pixel(8); y < pixel(48); ++y) CHECK(std::abs(red_at(pixel(48), y) - inside) <= 3);
    CHECK(red_at(pixel(8) - 1, pixel(28)) == palette::kBackground.r);
    CHECK(red_at(pixel(88), pixel(28)) == palette::kBackground.r);
    CHECK(red_at(pixel(8), pixel(8)) == palette::kBackground.r);
  }
}

TEST_CASE("text is cut short to its greatest width") {
  Window window({.width = 1024, .height = 600});
  Gui gui(window);
  gui.begin_frame({}, 0);
  const Canvas canvas = background_canvas();
  CHECK(canvas.text_width("Itérative déepening") > 100);
  CHECK(canvas.text_width("Itérative déepening", {.max_width = 60}) <= 61);
  CHECK(canvas.text_width("") == 0);
  gui.end_frame();
}

TEST_CASE("a slow sprite holds up no frame, and a smaller one stands in for it") {
  const Window window({.width = 64, .height = 64});
  Sprites sprites(window.renderer());
  const Sprite& small = sprites.get({SpriteKey::Kind::Glow, {2}}, [] { return shapes::glow(2); });
  std::latch may_finish(1);
  const auto large = [&] {
    return sprites.get_or_stand_in({SpriteKey::Kind::Glow, {8}}, [&] {
      may_finish.wait();
      return shapes::glow(8);
    });
  };
  CHECK(large() == &small);
  sprites.next_frame();
  CHECK(large() == &small);
  std::atomic<bool> painted_two_at_once = false;
  sprites.get_or_stand_in({SpriteKey::Kind::Glow, {9}}, [&] {
    painted_two_at_once = true;
    return shapes::glow(9);
  });
  may_finish.count_down();
  while (sprites.painting()) sprites.next_frame();
  CHECK(large()->size.x == 16);
  CHECK_FALSE(painted_two_at_once);
}

TEST_CASE("sprites are painted once, and those out of use are dropped past the budget") {
  const Window window({.width = 64, .height = 64});
  Sprites sprites(window.renderer());
  int paints_of_kept = 0;
  for (int frame = 0; frame < 5000; ++frame) {
    sprites.next_frame();
    sprites.get({SpriteKey::Kind::Glow}, [&] {
      ++paints_of_kept;
      return shapes::glow(2);
    });
    sprites.get({SpriteKey::Kind::Disc, {static_cast<float>(frame)}},
                [] { return shapes::disc(1); });
  }
  CHECK(paints_of_kept == 1);
  CHECK(sprites.bytes() < Sprites::kBudgetBytes * 101 / 100);
}

}  // namespace ply::engine
