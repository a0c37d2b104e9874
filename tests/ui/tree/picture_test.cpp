#include <doctest/doctest.h>

#include "ui/figure/svg.hpp"
#include "ui/tree/export.hpp"
#include "ui/tree/replays.hpp"
#include "ui/tree/viewport.hpp"

namespace ply::test {
namespace {

std::size_t times_in(const std::string& text, std::string_view piece) {
  std::size_t count = 0;
  for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

TEST_CASE("a tree that is unfolded whole has boards on its cards, however wide it is") {
  for (const char* spec : {"mtdf:depth=5,quick_wins=off", "alphabeta:depth=3", "mcts:nodes=200"}) {
    INFO(spec);
    const ui::Replay replay = replay_of("connect4", spec);
    ui::NodePositions positions = positions_for(replay);
    ui::Viewport viewport;
    viewport.place({0, 0, 640, 380});
    viewport.show(lay_out(replay, unfold_layers(replay, 2500), positions));
    viewport.fit_boards();

    const ui::Figure figure{
        {640, 380}, [&](ui::Surface& surface, ui::Rect view) {
          paint_tree(surface, {&replay, &positions, viewport.cards(), viewport.goal(), view});
        }};
    const auto in_sight = std::ranges::count_if(viewport.cards(), [&](const ui::Card& card) {
      return !card.subject.is_stack() &&
             viewport.rect().contains(viewport.goal().rect_of(card).centre());
    });
    CHECK(in_sight > 20);
    // The first piece of art is the root's empty board.
    CHECK(std::cmp_greater_equal(times_in(svg_of(figure, ui::Paper::Dark), R"(href="#art0")"),
                                 in_sight));
  }
}

TEST_CASE("an exported tree is the figure alone, on either paper") {
  for (const ui::Replay& replay :
       {replay_of("tictactoe", "mcts:nodes=30"), replay_of("tictactoe", "alphabeta:depth=2"),
        typed_replay("((3 12 8)(2 4 6))", "alphabeta")}) {
    ui::NodePositions positions = positions_for(replay);
    const ui::Figure figure = ui::tree_figure(
        {replay, &positions.miniature(), lay_out(replay, unfold_layers(replay, 99), positions)});
    const std::string light = svg_of(figure, ui::Paper::Light);
    const std::string dark = svg_of(figure, ui::Paper::Dark);
    CHECK(mentions(light, ">MAX</text>"));
    CHECK_FALSE(mentions(light, "Press Play"));
    CHECK_FALSE(mentions(light, ".</text>"));
    CHECK(light.substr(light.find("fill=", light.find("</defs>")), 14) == R"(fill="#ffffff")");
    CHECK(dark.substr(dark.find("fill=", dark.find("</defs>")), 14) == R"(fill="#0a0d1f")");
  }
}

TEST_CASE("every ink can be read on light paper") {
  const auto luminance = [](ui::Colour colour) {
    const auto linear = [](int value) { return std::pow((value / 255.0 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
  };
  using namespace engine::palette;
  for (const ui::Colour ink : {kText, kDimText, kAccent, kFirst, kSecond, kGood, kBad,
                               colour_of(ui::Tone::Remembered), colour_of(ui::Tone::Shortcut)}) {
    INFO(int{ink.r}, " ", int{ink.g}, " ", int{ink.b});
    const double contrast =
        (luminance(ui::on_light_paper(kCard)) + 0.05) / (luminance(ui::on_light_paper(ink)) + 0.05);
    CHECK(contrast > 3);  // what WCAG asks of graphics
  }
}

TEST_CASE("a user's text stays text in a picture") {
  const ui::Figure figure{{100, 20}, [](ui::Surface& surface, ui::Rect page) {
                            surface.text("<b>\x1b&", page.centre(), {});
                          }};
  CHECK(mentions(svg_of(figure, ui::Paper::Light), ">&lt;b&gt; &amp;</text>"));
}

}  // namespace
}  // namespace ply::test
