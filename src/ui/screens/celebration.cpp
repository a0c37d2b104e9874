#include "ui/screens/celebration.hpp"

#include <array>
#include <cmath>

#include "core/rng.hpp"
#include "engine/gui.hpp"

namespace ply::ui {

void draw_confetti(Rect stage, float age) {
  constexpr float kSeconds = 3.2f;
  constexpr int kScraps = 160;
  constexpr std::array kColours{palette::kSecond, palette::kAccent, palette::kFirst, palette::kGood,
                                Colour::hex(0xb78cff)};
  if (engine::reduced_motion() || age >= kSeconds) return;
  engine::request_frame();

  Canvas canvas = engine::window_canvas().faded(1 - engine::progress(age, kSeconds - 0.7f, 0.7f));
  Rng rng(1);  // the same scraps in every frame
  const auto between = [&](float low, float high) {
    return engine::mix(low, high, static_cast<float>(rng.unit()));
  };
  for (int scrap = 0; scrap < kScraps; ++scrap) {
    const float time = age - between(0, 0.35f);
    const float across = between(-0.05f, 0.8f);
    const float up = between(0.55f, 1.3f);
    const float sink = between(0.22f, 0.4f);
    const float turn = between(0, 6) + time * between(3, 9);
    const float size = stage.w * between(0.008f, 0.014f);
    if (time <= 0) continue;

    // The air soon stops the throw, and then the scrap sinks steadily.
    const float thrown = 1 - std::exp(-4 * time);
    const float u = across * thrown + 0.015f * std::sin(turn);
    const Vec2 centre = stage.at(scrap % 2 == 0 ? u : 1 - u, 1 - up * thrown + sink * time);
    const Vec2 along = engine::direction(turn * 0.6f) * size;
    const Vec2 aside = Vec2{-along.y, along.x} * (0.15f + 0.5f * std::abs(std::cos(turn)));
    canvas.polygon(std::array{centre - along - aside, centre + along - aside,
                              centre + along + aside, centre - along + aside},
                   kColours[scrap % kColours.size()]);
  }
}

}  // namespace ply::ui
