#include "games/othello/view/table.hpp"

#include "games/othello/bitboard.hpp"
#include "games/othello/view/disc.hpp"

namespace ply::othello {

using engine::Align;
using engine::Canvas;
using engine::Colour;
using engine::Face;
using engine::Rect;
using engine::Vec2;
namespace palette = engine::palette;

void draw_cloth(Canvas canvas, const ui::Grid& squares) {
  constexpr Colour kLines = Colour::hex(0x0a5540);
  const Rect cloth = squares.bounds;
  const float unit = squares.pitch();
  canvas.gradient(cloth, Colour::hex(0x1fa87a), Colour::hex(0x11805f), unit * 0.1f);
  const float stroke = canvas.snap(std::max(1.0f, unit * 0.025f));
  for (int line = 1; line < kWidth; ++line) {
    const float along = unit * static_cast<float>(line) - stroke / 2;
    canvas.fill({canvas.snap(cloth.x + along), cloth.y, stroke, cloth.h}, kLines.faded(0.75f));
    canvas.fill({cloth.x, canvas.snap(cloth.y + along), cloth.w, stroke}, kLines.faded(0.75f));
  }
  for (const float x : {1.5f, 5.5f}) {
    for (const float y : {1.5f, 5.5f}) canvas.circle(squares.point({x, y}), unit * 0.05f, kLines);
  }
}

void draw_coordinates(Canvas canvas, const ui::Grid& squares, float margin) {
  const engine::TextStyle style{std::max(10.0f, std::round(margin * 0.56f)), Face::SemiBold,
                                palette::kDimText, Align::Centre};
  for (int i = 0; i < kWidth; ++i) {
    const Vec2 centre = squares.centre({i, i});
    canvas.text(std::string(1, static_cast<char>('a' + i)),
                {centre.x, squares.bounds.y - margin * 0.56f}, style);
    canvas.text(std::to_string(i + 1), {squares.bounds.x - margin / 2, centre.y}, style);
  }
}

void draw_tally(Canvas canvas, Rect strip, const Tally& tally) {
  const float unit = strip.h;
  const engine::TextStyle figures{std::round(unit * 0.66f), Face::Bold};
  canvas.image(art_of(Side::First), strip.cut_left(unit, unit * 0.16f).inset(unit * 0.06f));
  canvas.image(art_of(Side::Second), strip.cut_right(unit, unit * 0.16f).inset(unit * 0.06f));
  canvas.text(std::to_string(tally.discs[Side::First]), strip.cut_left(unit * 1.15f).at(0, 0.5f),
              figures);
  canvas.text(std::to_string(tally.discs[Side::Second]), strip.cut_right(unit * 1.15f).at(1, 0.5f),
              figures.at_right());

  Canvas quiet = canvas.faded(1 - tally.news_shown);
  const Rect track = canvas.snap(strip.inset(0, unit * 0.36f));
  Rect white = track;
  const Rect black = white.cut_left(engine::mix(track.h, track.w - track.h, tally.share) - 1, 2);
  quiet.fill(black, Colour::hex(0x2b3154), track.h / 2);
  quiet.outline(black, Colour::hex(0x6570a3), track.h / 2);
  quiet.fill(white, Colour::hex(0xe8ebf7), track.h / 2);
  for (const float end : {track.y - unit * 0.17f, track.bottom() + unit * 0.05f}) {
    quiet.fill({track.centre().x - 1, end, 2, unit * 0.12f}, palette::kDimText);
  }
  if (tally.news_shown == 0) return;

  Canvas loud = canvas.faded(tally.news_shown);
  const engine::TextStyle words{std::max(10.0f, std::round(unit * 0.46f)), Face::Bold,
                                palette::kBackground, Align::Centre};
  const Rect pill = Rect::around(strip.centre() - Vec2{0, unit * 0.3f * (1 - tally.news_shown)},
                                 {canvas.text_width(tally.news, words) + unit, unit * 0.92f});
  loud.shadow(pill, palette::kSecond.faded(0.4f), pill.h / 2, unit * 0.3f);
  loud.fill(pill, palette::kSecond, pill.h / 2);
  loud.text(tally.news, pill.centre(), words);
}

}  // namespace ply::othello
