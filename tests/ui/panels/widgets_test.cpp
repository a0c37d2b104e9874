#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <vector>

#include "stage.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/score_graph.hpp"
#include "ui/widgets/slider.hpp"

namespace ply::ui {
namespace {

constexpr Rect kWholeStage{0, 0, 1024, 600};
constexpr Rect kSpot{100, 100, 200, 32};

/// The scene for a stage that draws `widgets` on a layer.
auto on_a_layer(auto widgets) {
  return [widgets] {
    const Layer layer("test", kWholeStage);
    widgets();
  };
}

}  // namespace

TEST_CASE("a slider's values rise from end to end, and each lies where it was found") {
  using enum SliderScale::Spread;
  for (const SliderScale& scale :
       {SliderScale{1, 10}, SliderScale{-50, 2000}, SliderScale{0, 1, Linear, false},
        SliderScale{0, 3.6e6, Logarithmic, true, true}, SliderScale{1, 1e12, Logarithmic},
        SliderScale{1, 65536, Doubling}}) {
    CAPTURE(scale.max);
    CHECK(scale.value_at(-1) == scale.min);
    CHECK(scale.value_at(2) == (scale.unlimited_end ? SliderScale::kUnlimited : scale.max));
    double last = scale.min;
    for (int step = 0; step <= 200; ++step) {
      const double value = scale.value_at(static_cast<float>(step) / 200);
      CHECK(value >= last);
      CHECK(scale.value_at(scale.place_of(value)) == value);
      if (scale.whole) CHECK(value == std::round(value));
      if (scale.spread == Doubling) CHECK(std::log2(value) == std::round(std::log2(value)));
      last = value;
    }
  }
  CHECK(SliderScale{0, 1, Linear, false}.value_at(0.571f) == 0.57);
}

TEST_CASE("a button answers only a press and a release on it, and only when enabled") {
  int clicks = 0;
  bool enabled = true;
  test::Stage stage(on_a_layer([&] {
    if (button("go", kSpot, {.label = "100%s ##go", .enabled = enabled})) ++clicks;
  }));
  stage.settle();
  stage.click("go");
  CHECK(clicks == 1);
  CHECK(pointer_captured());

  stage.hold(kSpot.centre());
  stage.hover({500, 500});
  stage.release();
  stage.settle();
  CHECK_FALSE(pointer_captured());
  enabled = false;
  stage.click("go");
  CHECK(clicks == 1);
}

TEST_CASE("a tooltip waits for the pointer to rest, and stays on the screen") {
  const Rect corner{990, 566, 32, 32};
  test::Stage stage(on_a_layer(
      [&] { button("undo", corner, {.icon = Icon::Undo, .tooltip = "Take back the last move"}); }));
  stage.settle();
  stage.hover(corner.centre());
  CHECK_FALSE(stage.shows("tooltip"));
  stage.settle();
  CHECK(kWholeStage.contains(stage.rect_of("tooltip").max()));
  CHECK(stage.rect_of("tooltip").bottom() < corner.y);
  SUBCASE("until the pointer leaves") { stage.hover({0, 0}); }
  SUBCASE("until a click") { stage.click("undo"); }
  stage.settle();
  CHECK_FALSE(stage.shows("tooltip"));
}

TEST_CASE("hovering animates unless motion is reduced") {
  for (const bool reduced : {false, true}) {
    test::Stage stage(on_a_layer([] { toggle("sound", kSpot, "Sound", true); }));
    stage.gui().set_reduced_motion(reduced);
    stage.settle();
    stage.hover(kSpot.centre());
    CHECK(stage.gui().next_frame_in().has_value() != reduced);
  }
}

TEST_CASE("an open list takes the keyboard, and closes without a choice") {
  const std::array<Option, 2> options{{{"One"}, {"Two"}}};
  std::size_t chosen = 0;
  test::Stage stage(
      on_a_layer([&] { chosen = combo("list", kSpot, options, chosen).value_or(chosen); }));
  stage.settle();
  stage.click("list");
  stage.settle();
  CHECK(stage.shows("list/Two"));
  CHECK(keyboard_captured());
  SUBCASE("on Escape") { stage.press(engine::Key::Escape); }
  SUBCASE("on a click elsewhere") { stage.click(Vec2{600, 400}); }
  SUBCASE("on a click on its box") { stage.click("list"); }
  stage.settle();
  CHECK_FALSE(stage.shows("list/Two"));
  CHECK_FALSE(keyboard_captured());
  CHECK(chosen == 0);
}

TEST_CASE("a widget that is scrolled away cannot be clicked, and the bar brings it back") {
  const Rect area{100, 100, 300, 100};
  int clicks = 0;
  test::Stage stage(on_a_layer([&] {
    scroll_area("area", area, 16, [&](Column& column) {
      column.skip(150);
      if (button("low", column.row(32), {.label = "Low"})) ++clicks;
    });
  }));
  stage.settle();
  CHECK_FALSE(stage.shows("low"));
  stage.click(Vec2{250, 266});
  CHECK(clicks == 0);

  const Rect bar = stage.rect_of("area/bar");
  stage.hold(bar.at(0.5f, 0.1f));
  stage.hover(bar.at(0.5f, 2));
  stage.release();
  CHECK(stage.rect_of("low").bottom() == doctest::Approx(area.bottom()));
  stage.click("low");
  CHECK(clicks == 1);
}

TEST_CASE("picking a preset sets all that it covers, and leaves the other settings alone") {
  const SettingTable table{
      {"style", "Style", "", Choice{{"calm", "wild"}}, std::string("calm")},
      {"risk", "Risk", "", RealRange{0, 1}, 0.1, "", {{"style", "wild", 0.9}}},
      {"pace", "Pace", "", RealRange{0, 1}, 0.5},
  };
  Settings settings(table);
  SettingsEditor editor("edit");
  test::Stage stage(on_a_layer([&] {
    Column column(Rect{100, 100, 300, 400});
    editor.draw(column, settings, {});
  }));
  const auto pick = [&](const std::string& style) {
    stage.click("edit.style");
    stage.settle();
    stage.click("edit.style/" + style);
    stage.settle();
  };
  stage.settle();
  stage.type_into("edit.risk.value", "0.4");
  stage.type_into("edit.pace.value", "0.7");
  REQUIRE(settings.real("risk") == 0.4);

  pick("wild");
  CHECK(settings.real("risk") == 0.9);
  CHECK(settings.real("pace") == 0.7);
  pick("calm");
  CHECK(settings.real("risk") == 0.1);
}

TEST_CASE("the score graph seeks to the move under the pointer") {
  const std::vector<std::optional<Score>> scores(20, Score::estimate(30));
  const PerSide<std::string> names{{"Red", "Yellow"}};
  std::size_t cursor = scores.size();
  test::Stage stage(on_a_layer([&] {
    cursor = score_graph("graph", kSpot, {scores, cursor, 100, names}).value_or(cursor);
  }));
  stage.settle();
  stage.hover(kSpot.centre());
  CHECK(cursor == 20);
  stage.hold(kSpot.centre());
  CHECK(cursor > 4);
  CHECK(cursor < 11);
  stage.hover({0, 0});
  CHECK(cursor == 0);
  stage.hover({900, 0});
  CHECK(cursor == 20);
}

}  // namespace ply::ui
