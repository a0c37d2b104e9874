#include "ui/files/file_buttons.hpp"

#include <array>
#include <vector>

#include "ui/widgets/choice.hpp"

namespace ply::ui {

void draw_file_buttons(Rect& row, bool labelled, CommandButtons& buttons) {
  constexpr std::array kMore{Command::SaveAs, Command::CopyGame, Command::CopyPosition,
                             Command::Paste,  Command::SetUp,    Command::GameList};
  std::vector<Option> options;
  options.reserve(kMore.size());
  for (const Command command : kMore) {
    const CommandInfo& info = info_of(command);
    options.push_back(
        {std::string(info.label), std::string(info.help), std::string(info.key_name)});
  }
  const Rect more = row.cut_right(row.h);
  const bool pressed = button(
      "files.more", more,
      {.icon = Icon::More, .look = Button::Look::Quiet, .tooltip = "Save as, copy and paste"});
  if (const auto picked = menu("files.menu", more, pressed, options)) buttons.press(kMore[*picked]);

  for (const auto& [command, icon] :
       {std::pair{Command::Save, Icon::Save}, std::pair{Command::Open, Icon::Folder}}) {
    const Button spec{labelled ? info_of(command).label : "", icon, Button::Look::Quiet};
    buttons.button(command, row.cut_right(labelled ? button_width(spec) - 4 : row.h), spec);
  }
}

}  // namespace ply::ui
