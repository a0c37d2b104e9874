#include "ui/widgets/theme.hpp"

#include <initializer_list>

#include "engine/gui.hpp"

namespace ply::ui {

float label(Rect rect, std::string_view text, TextStyle style) {
  style.max_width = rect.w;
  const float across = static_cast<float>(style.align) / 2;
  return engine::window_canvas().text(text, rect.at(across, 0.5f), style);
}

void draw_card(Rect rect, float radius) {
  engine::window_canvas().fill(rect, palette::kPanel, radius);
  engine::window_canvas().outline(rect, palette::kLine, radius);
}

void progress_bar(Rect track, float done, float radius) {
  engine::window_canvas().fill(track, palette::kLine, radius);
  engine::window_canvas().fill(track.cut_left(track.w * done), palette::kAccent, radius);
}

}  // namespace ply::ui
