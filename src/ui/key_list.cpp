#include "ui/key_list.hpp"

#include "ui/header.hpp"

namespace ply::ui {
namespace {

void draw_key(engine::Canvas canvas, const CommandInfo& info, Rect row) {
  const Rect cap = row.cut_left(58, 12).inset(0, 4);
  canvas.fill(cap.moved({0, 2}), palette::kWell, 6);
  canvas.fill(cap, palette::kLine, 6);
  canvas.text(info.key_name, cap.centre(),
              {.size = 12.5f, .face = Face::SemiBold, .align = Align::Centre});
  canvas.text(info.label, row.at(0, 0.5f));
}

}  // namespace

bool KeyList::draw(Rect window, float shown, const Preferences& preferences,
                   CommandButtons& buttons) const {
  constexpr int kColumns = 3;
  constexpr float kRowHeight = 36;
  const auto commands = all_commands();
  const std::size_t rows = (commands.size() + kColumns - 1) / kColumns;
  const Dialog dialog("Keys", window, {720, 156 + kRowHeight * static_cast<float>(rows)}, shown);

  engine::Canvas canvas = engine::window_canvas();
  Rect body = dialog.body();
  draw_preferences({body.x, body.y - 46, body.w, 34}, preferences, buttons);
  Rect footer = body.cut_bottom(38);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    Rect column = body.column(static_cast<int>(i / rows), kColumns, 16);
    column.cut_top(kRowHeight * static_cast<float>(i % rows));
    draw_key(canvas, commands[i], column.cut_top(kRowHeight));
  }
  const bool closed = button("dialog.close", footer.cut_right(110, 16),
                             {.label = "Close", .look = Button::Look::Primary});
  label(footer, instructions);
  const engine::Key key = engine::frame_input().key;
  return !closed && !dialog.dismissed() && key != engine::Key::F1 && key != engine::Key::Enter;
}

}  // namespace ply::ui
