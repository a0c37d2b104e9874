#include "engine/input.hpp"

#include <doctest/doctest.h>

#include "engine/audio.hpp"
#include "engine/desktop_scale.hpp"
#include "engine/tween.hpp"
#include "engine/window.hpp"

namespace ply::engine {

TEST_CASE("a click quicker than a frame is seen whole, where it happened") {
  InputQueue queue;
  queue.push({Event::Kind::PointerMove, {2, 2}});
  queue.push({Event::Kind::PointerDown, {20, 40}});
  queue.push({Event::Kind::PointerUp, {20, 40}});
  queue.push({Event::Kind::PointerMove, {600, 600}});

  const Input press = queue.next(2);
  CHECK((press.pressed && press.down && press.pointer == Vec2{10, 20}));
  const Input release = queue.next(2);
  CHECK((release.released && !release.down && release.pointer == Vec2{10, 20}));
  const Input after = queue.next(2);
  CHECK((!after.released && after.pointer_moved && after.pointer == Vec2{300, 300}));
  CHECK(queue.empty());
}

TEST_CASE("a drag keeps the pointer when it leaves the window") {
  InputQueue queue;
  queue.push({Event::Kind::PointerDown, {5, 5}});
  queue.push({Event::Kind::PointerLeave});
  queue.next(1);
  CHECK(queue.next(1).pointer == Vec2{5, 5});
  queue.push({Event::Kind::PointerUp, {5, 5}});
  queue.push({Event::Kind::PointerLeave});
  queue.next(1);
  CHECK(queue.next(1).pointer == Input::kNowhere);
}

TEST_CASE("a redirected tween carries on from where it was") {
  Tween tween(0, 1, ease::linear);
  tween.go_to(10);
  tween.advance(0.5f);
  tween.go_to(0);
  CHECK(tween.value() == doctest::Approx(5));
  tween.advance(2);
  CHECK(tween.value() == 0);
  CHECK_FALSE(tween.moving());
}

TEST_CASE("the smallest layout fits every window at every display scale") {
  for (const Vec2 pixels : {Vec2{800, 500}, Vec2{1024, 600}, Vec2{1366, 768}, Vec2{1920, 1080},
                            Vec2{1080, 1920}, Vec2{3840, 2160}}) {
    for (const float display : {1.0f, 1.25f, 2.0f}) {
      const Vec2 layout = pixels / interface_scale(pixels, display);
      CHECK(layout.x >= kSmallestLayout.x);
      CHECK(layout.y >= kSmallestLayout.y);
    }
  }
  CHECK(interface_scale({1280, 800}, 1) == 1);
  CHECK(interface_scale({1280, 750}, 1.25f) == 1.25f);
  CHECK(interface_scale({2560, 1600}, 1) == 2);
}

TEST_CASE("the desktop's scale follows its dots an inch, in quarters") {
  for (const float ordinary : {0.0f, 72.0f, 96.0f, 100.0f}) CHECK(scale_for_dpi(ordinary) == 1);
  CHECK(scale_for_dpi(144) == 1.5f);
  CHECK(scale_for_dpi(191.8f) == 2);
  CHECK(scale_for_dpi(1e9f) == 4);
}

TEST_CASE("every cue is audible, short and unclipped") {
  for (int sound = 0; sound <= static_cast<int>(Sound::Draw); ++sound) {
    const std::vector<float> samples = synthesise(static_cast<Sound>(sound));
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    CHECK((peak > 0.05f && peak < 1));
    CHECK(samples.size() < 3 * kSampleRate / 2);
  }
}

}  // namespace ply::engine
