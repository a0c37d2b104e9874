#include "ui/widgets/row_list.hpp"

#include <utility>

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {

void RowList::choose(std::optional<std::size_t> row) {
  chosen_ = row;
  revealing_ = true;
}

bool RowList::read_key(engine::Key key, std::size_t count) {
  using engine::Key;
  if (count == 0) return false;
  const std::size_t now = chosen_.value_or(0);
  const auto page = std::max<std::size_t>(1, static_cast<std::size_t>(page_));
  switch (key) {
    case Key::Up: choose(now - std::min<std::size_t>(now, 1)); break;
    case Key::Down: choose(chosen_ ? std::min(now + 1, count - 1) : 0); break;
    case Key::PageUp: choose(now - std::min(now, page)); break;
    case Key::PageDown: choose(std::min(now + page, count - 1)); break;
    case Key::Home: choose(0); break;
    case Key::End: choose(count - 1); break;
    default: return false;
  }
  return true;
}

float RowList::scroll(std::string_view name, Rect rect, std::size_t count) {
  constexpr float kWheelRows = 3;
  page_ = std::max(rect.h, 0.0f) / row_height_;
  const float furthest = std::max(0.0f, static_cast<float>(count) - page_);
  const auto within = [&](float top) { return std::clamp(top, 0.0f, furthest); };

  float target = top_.target() - (pointer_in(rect) ? engine::frame_input().wheel * kWheelRows : 0);
  if (std::exchange(revealing_, false)) {
    const auto row = static_cast<float>(chosen_.value_or(0));
    target = std::min(row, std::max(target, row + 1 - page_));
  }
  float drag = 0;
  if (furthest > 0) {
    drag = scroll_bar(name, rect.cut_right(kMargin), within(top_.value()) * row_height_,
                      static_cast<float>(count) * row_height_);
    drag += swiped_in(rect);
  }
  if (drag != 0) target = top_.value() + drag / row_height_;
  target = within(target);
  // Gliding far would set the text of every row on the way.
  if (drag != 0 || std::abs(target - top_.value()) > 2 * page_) top_.jump_to(target);
  return within(engine::animate(top_, target));
}

std::optional<std::size_t> RowList::draw(std::string_view name, Rect rect, std::size_t count,
                                         const std::function<void(std::size_t, Rect)>& draw_row) {
  const float top = scroll(name, rect, count);
  rect = rect.inset(kMargin, 0);
  const PointerState touched = touch(name, rect);
  engine::Canvas canvas = engine::window_canvas();
  const engine::Clip clip(canvas, rect);

  std::optional<std::size_t> clicked;
  Rect row{rect.x, rect.y - canvas.snap((top - std::floor(top)) * row_height_), rect.w,
           row_height_};
  for (auto index = static_cast<std::size_t>(top); index < count && row.y < rect.bottom();
       ++index, row.y += row_height_) {
    const bool pointed = touched.hovered && row.contains(engine::frame_input().pointer);
    if (index == chosen_) {
      canvas.fill(row.inset(0, 1), palette::kAccent.faded(0.16f), 6);
    } else if (pointed) {
      canvas.fill(row.inset(0, 1), palette::kLine.faded(0.7f * touched.glow), 6);
    }
    if (pointed && touched.clicked) clicked = index;
    draw_row(index, row);
  }
  return clicked;
}

}  // namespace ply::ui
