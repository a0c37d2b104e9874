#include "ui/controls.hpp"

#include <fmt/format.h>

#include "ui/widgets/tooltip.hpp"

namespace ply::ui {

void CommandButtons::button(Command command, Rect rect, Button spec) {
  const std::string_view name = info_of(command).label;
  if (spec.label.empty() && spec.icon == Icon::None) spec.label = name;
  finish(command, rect, ui::button(name, rect, spec));
}

void CommandButtons::toggle(Command command, Rect rect, bool on) {
  const std::string_view name = info_of(command).label;
  finish(command, rect, ui::toggle(fmt::format("{} switch", name), rect, name, on));
}

void CommandButtons::finish(Command command, Rect rect, bool pressed) {
  tooltip(rect, {.body = info_of(command).help, .footnote = key_note(command)});
  if (pressed) pressed_ = command;
}

Dialog::Dialog(std::string_view title, Rect window, Vec2 size, float shown)
    : layer_("dialog", window, Layer::Depth::Front),
      card_(Rect::around(window.centre() + Vec2{0, 18 * (1 - shown)}, size)),
      body_(card_.inset(26, 22)) {
  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(window, palette::kWell.faded(0.78f * shown));
  canvas.shadow(card_.moved({0, 10}), palette::kBlack.faded(0.5f * shown), 18, 30);
  draw_card(card_, 18);
  canvas.text(title, body_.cut_top(36, 10).at(0, 0.5f), {.size = 28, .face = Face::Title});
}

bool Dialog::dismissed() const {
  const engine::Input& input = engine::frame_input();
  return input.key == engine::Key::Escape || (input.pressed && !card_.contains(input.pointer));
}

void draw_remark(std::string_view remark, Rect area) {
  engine::Canvas canvas = engine::window_canvas();
  TextStyle style{.size = 13.5f};
  const auto height = [&] { return canvas.paragraph_height(remark, area.w, style); };
  while (style.size > 11 && height() > area.h) style.size -= 1;
  const engine::Clip clip(canvas, area);
  canvas.paragraph(remark, {area.x, std::max(area.y, area.centre().y - height() / 2)}, area.w,
                   style);
}

}  // namespace ply::ui
