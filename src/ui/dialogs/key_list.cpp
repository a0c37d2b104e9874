#include "ui/dialogs/key_list.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "ui/screens/header.hpp"

namespace ply::ui {
namespace {

void draw_key(engine::Canvas canvas, const CommandInfo& info, float width, Rect row) {
  const Rect cap = row.cut_left(width, 10).inset(0, 3);
  canvas.fill(cap.moved({0, 2}), palette::kWell, 6);
  canvas.fill(cap, palette::kLine, 6);
  canvas.text(info.key_name, cap.centre(),
              {.size = 12.5f, .face = Face::SemiBold, .align = Align::Centre});
  canvas.text(info.label, row.at(0, 0.5f));
}

}  // namespace

bool KeyList::draw(Rect window, float shown, const Preferences& preferences,
                   CommandButtons& buttons) const {
  constexpr int kColumns = 4;
  constexpr float kRowHeight = 28;
  std::vector<CommandInfo> commands;
  std::ranges::remove_copy(all_commands(), std::back_inserter(commands), "",
                           &CommandInfo::key_name);
  // The keys for files are longer, and have the last column to themselves.
  const std::size_t others =
      std::ranges::find(commands, Command::Open, &CommandInfo::command) - commands.begin();
  const std::size_t rows = std::max(commands.size() - others, (others + 2) / (kColumns - 1));
  const Dialog dialog("Keys", window, {940, 156 + kRowHeight * static_cast<float>(rows)}, shown);

  engine::Canvas canvas = engine::window_canvas();
  Rect body = dialog.body();
  draw_preferences({body.x, body.y - 46, body.w, 34}, preferences, buttons);
  Rect footer = body.cut_bottom(38);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const std::size_t place = i < others ? i : i - others + (kColumns - 1) * rows;
    Rect column =
        body.column(static_cast<int>(place / rows), kColumns).moved({i < others ? 0 : -8.0f, 0});
    column.cut_top(kRowHeight * static_cast<float>(place % rows));
    draw_key(canvas, commands[i], i < others ? 62 : 96, column.cut_top(kRowHeight));
  }
  const bool closed = button("dialog.close", footer.cut_right(110, 16),
                             {.label = "Close", .look = Button::Look::Primary});
  label(footer, instructions);
  const engine::Key key = engine::frame_input().key;
  return !closed && !dialog.dismissed() && key != engine::Key::F1 && key != engine::Key::Enter;
}

}  // namespace ply::ui
