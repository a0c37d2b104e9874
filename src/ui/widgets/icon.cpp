#include "ui/widgets/icon.hpp"

#include <initializer_list>
#include <numbers>
#include <vector>

#include "ui/widgets/theme.hpp"

namespace ply::ui {
namespace {

/// Draws about an icon's centre.
struct Pen {
  static constexpr float kWidth = 1.7f;

  void stroke(std::initializer_list<Vec2> points) {
    for (const Vec2* point = points.begin() + 1; point != points.end(); ++point) {
      canvas.line(centre + point[-1], centre + *point, kWidth, colour);
    }
  }
  /// Convex, clockwise, and ending where it began.
  void solid(std::initializer_list<Vec2> points) {
    std::vector<Vec2> corners(points.begin() + 1, points.end());
    for (Vec2& corner : corners) corner += centre;
    canvas.polygon(corners, colour);
    stroke(points);
  }
  /// Angles are in turns, clockwise from the right.
  void arc(Vec2 at, float radius, float start, float sweep) {
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    canvas.arc(centre + at, radius, start * kTurn, sweep * kTurn, kWidth, colour);
  }
  void box(Rect rect) { canvas.outline(rect.moved(centre), colour, 3, 1.5f); }

  engine::Canvas canvas;
  Vec2 centre;
  Colour colour;
};

/// `way` is 1 for an arrow that turns back to the left, and -1 for its mirror image.
void hooked_arrow(Pen& pen, float way) {
  pen.stroke({{-3 * way, -6}, {-6.5f * way, -2.5f}, {-3 * way, 1}});
  pen.stroke({{-6 * way, -2.5f}, {2 * way, -2.5f}});
  pen.arc({2 * way, 1.5f}, 4, -0.25f * way, 0.5f);
  pen.stroke({{2 * way, 5.5f}, {-2 * way, 5.5f}});
}

void arrow_to_end(Pen& pen, float way) {
  pen.stroke({{-4.5f * way, -5}, {0.5f * way, 0}, {-4.5f * way, 5}});
  pen.stroke({{4.5f * way, -5}, {4.5f * way, 5}});
}

void speaker(Pen& pen) {
  pen.solid({{-7, -2}, {-4, -2}, {-4, 2}, {-7, 2}, {-7, -2}});
  pen.solid({{-4, -2}, {-1, -5}, {-1, 5}, {-4, 2}, {-4, -2}});
}

}  // namespace

void draw_icon(engine::Canvas canvas, Icon icon, Vec2 centre, Colour colour) {
  Pen pen{canvas, {canvas.snap(centre.x), canvas.snap(centre.y)}, colour};
  switch (icon) {
    case Icon::None: break;
    case Icon::Back:
      pen.stroke({{-1, -5}, {-6, 0}, {-1, 5}});
      pen.stroke({{-5, 0}, {6, 0}});
      break;
    case Icon::Branch:
      pen.stroke({{-3.5f, -4}, {-3.5f, 6}});
      pen.stroke({{-3.5f, 3.5f}, {4, -0.5f}, {4, -3}});
      for (const Vec2 tip : {Vec2{-3.5f, -4.5f}, Vec2{4, -3.5f}}) {
        canvas.circle(pen.centre + tip, 2.2f, colour);
      }
      break;
    case Icon::Bulb:
      pen.arc({0, -2.5f}, 5, 0.35f, 0.8f);
      pen.stroke({{-2.9f, 1.6f}, {-2.2f, 4}, {2.2f, 4}, {2.9f, 1.6f}});
      pen.stroke({{-1.5f, 7}, {1.5f, 7}});
      break;
    case Icon::Check: pen.stroke({{-5, 0}, {-1.5f, 4}, {5, -4}}); break;
    case Icon::Close:
      pen.stroke({{-4.5f, -4.5f}, {4.5f, 4.5f}});
      pen.stroke({{-4.5f, 4.5f}, {4.5f, -4.5f}});
      break;
    case Icon::Copy:
      pen.box({-3, -3, 10, 10});
      pen.stroke({{-6, 2}, {-6, -4.5f}, {-4.5f, -6}, {2, -6}});
      break;
    case Icon::Earlier: pen.stroke({{2.5f, -5}, {-2.5f, 0}, {2.5f, 5}}); break;
    case Icon::Later: pen.stroke({{-2.5f, -5}, {2.5f, 0}, {-2.5f, 5}}); break;
    case Icon::First: arrow_to_end(pen, -1); break;
    case Icon::Last: arrow_to_end(pen, 1); break;
    case Icon::Expand:
      for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        pen.stroke({{2.5f * way.x, 6 * way.y}, way * 6, {6 * way.x, 2.5f * way.y}});
      }
      break;
    case Icon::Eye:
      pen.arc({0, 3.5f}, 8.5f, -0.432f, 0.364f);
      pen.arc({0, -3.5f}, 8.5f, 0.068f, 0.364f);
      canvas.circle(pen.centre, 2.3f, colour);
      break;
    case Icon::Flag:
      pen.stroke({{-5, -6.5f}, {-5, 7}});
      pen.stroke({{-5, -5.5f}, {6, -5.5f}, {3.5f, -2}, {6, 1.5f}, {-5, 1.5f}});
      break;
    case Icon::File:
      pen.stroke({{1, -7}, {-5, -7}, {-5, 7}, {5, 7}, {5, -3}, {1, -7}, {1, -3}, {5, -3}});
      break;
    case Icon::Flip:
      for (const float way : {-1.0f, 1.0f}) {
        pen.stroke({{0.5f * way, 3 * way}, {3.5f * way, 6 * way}, {6.5f * way, 3 * way}});
        pen.stroke({{3.5f * way, -6 * way}, {3.5f * way, 5 * way}});
      }
      break;
    case Icon::Folder:
      pen.stroke({{-7, 5}, {-7, -5}, {-2, -5}, {0, -3}, {7, -3}, {7, 5}, {-7, 5}});
      break;
    case Icon::Gear:
      canvas.ring(pen.centre, 4.3f, 2.6f, colour);
      for (int tooth = 0; tooth < 8; ++tooth) {
        const Vec2 out =
            engine::direction(static_cast<float>(tooth) * std::numbers::pi_v<float> / 4);
        canvas.line(pen.centre + out * 5, pen.centre + out * 6.6f, 2.8f, colour);
      }
      break;
    case Icon::Keyboard:
      pen.box({-9, -6, 18, 13});
      for (const float x : {-5.0f, -1.0f, 3.0f})
        canvas.fill(Rect{x, -3, 2, 2}.moved(pen.centre), colour);
      canvas.fill(Rect{-4, 2, 8, 2}.moved(pen.centre), colour);
      break;
    case Icon::Home:
      pen.stroke({{-7, 0}, {0, -6.5f}, {7, 0}});
      pen.stroke({{-5, -1}, {-5, 6}, {5, 6}, {5, -1}});
      break;
    case Icon::Menu:
      for (const float y : {-5.0f, 0.0f, 5.0f}) pen.stroke({{-6, y}, {6, y}});
      break;
    case Icon::More:
      for (const float x : {-5.5f, 0.0f, 5.5f})
        canvas.circle(pen.centre + Vec2{x, 0}, 1.6f, colour);
      break;
    case Icon::Muted:
      speaker(pen);
      pen.stroke({{3, -2.5f}, {8, 2.5f}});
      pen.stroke({{3, 2.5f}, {8, -2.5f}});
      break;
    case Icon::Panel:
      pen.box({-8, -7, 16, 14});
      pen.stroke({{2, -5.5f}, {2, 5.5f}});
      break;
    case Icon::Pause:
      for (const float x : {-5.0f, 1.5f})
        canvas.fill(Rect{x, -6, 3.5f, 12}.moved(centre), colour, 1);
      break;
    case Icon::Pin:
      pen.stroke({{-3, -6}, {3, -6}, {2, -2}, {5, 2}, {-5, 2}, {-2, -2}, {-3, -6}});
      pen.stroke({{0, 2}, {0, 7}});
      break;
    case Icon::Play: pen.solid({{-3.5f, -5}, {5, 0}, {-3.5f, 5}, {-3.5f, -5}}); break;
    case Icon::Redo: hooked_arrow(pen, -1); break;
    case Icon::Restart:
      pen.arc({}, 6, -0.42f, 0.85f);
      pen.stroke({{-6, -6.5f}, {-6, -2.5f}, {-2, -2.5f}});
      break;
    case Icon::Save:
      pen.stroke({{0, -7}, {0, 1.5f}});
      pen.stroke({{-3.5f, -1.5f}, {0, 2}, {3.5f, -1.5f}});
      pen.stroke({{-6.5f, 2}, {-6.5f, 6}, {6.5f, 6}, {6.5f, 2}});
      break;
    case Icon::Sound:
      speaker(pen);
      for (const float radius : {4.0f, 7.5f}) pen.arc({}, radius, -0.11f, 0.22f);
      break;
    case Icon::Step:
      pen.solid({{-5, -5}, {2, 0}, {-5, 5}, {-5, -5}});
      pen.stroke({{5, -5}, {5, 5}});
      break;
    case Icon::Undo: hooked_arrow(pen, 1); break;
  }
}

void draw_chevron(engine::Canvas canvas, Vec2 centre, float angle, Colour colour) {
  const Vec2 ahead = engine::direction(angle) * 2;
  const Vec2 aside = Vec2{-ahead.y, ahead.x} * 2;
  Pen{canvas, centre, colour}.stroke({aside - ahead, ahead, Vec2{} - aside - ahead});
}

}  // namespace ply::ui
