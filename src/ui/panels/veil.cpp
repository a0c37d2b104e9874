#include "ui/panels/veil.hpp"

#include <fmt/format.h>

#include "engine/gui.hpp"
#include "ui/commands.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {

void draw_veil(std::string_view name, Rect rect, GameSession& session) {
  engine::window_canvas().fill(rect, palette::kCard.faded(0.6f), theme::kRadius);
  Rect row = Rect::around(rect.centre(), {std::min(rect.w - 18, rect.w > 360 ? 210 : rect.w), 32});
  const Rect show = row.cut_right(50, 2);
  if (button(name, show, {.label = "Show", .look = Button::Look::Quiet})) session.unveil();
  engine::window_canvas().outline(show, palette::kLine, theme::kRadius);
  const CommandInfo& info = info_of(Command::Unveil);
  tooltip(show, {.body = info.help, .footnote = key_note(info.command)});
  label(row.cut_top(16), "Score hidden", theme::kBody);
  label(row, "Show counts as help", {.size = 11.5f, .colour = palette::kDimText});
}

}  // namespace ply::ui
