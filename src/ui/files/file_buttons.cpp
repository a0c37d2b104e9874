#include "ui/files/file_buttons.hpp"

#include <vector>

#include "platform/system.hpp"
#include "ui/widgets/choice.hpp"

namespace ply::ui {

void draw_file_buttons(Rect& row, bool labelled, CommandButtons& buttons) {
  std::vector commands{Command::SaveAs, Command::CopyGame, Command::CopyPosition, Command::CopyLink,
                       Command::Paste,  Command::SetUp,    Command::GameList};
  if (!platform::kInBrowser) std::erase(commands, Command::CopyLink);
  std::vector<Option> options;
  options.reserve(commands.size());
  for (const Command command : commands) {
    const CommandInfo& info = info_of(command);
    options.push_back(
        {std::string(info.label), std::string(info.help), std::string(info.key_name)});
  }
  const Rect more = row.cut_right(row.h);
  const bool pressed = button(
      "files.more", more,
      {.icon = Icon::More, .look = Button::Look::Quiet, .tooltip = "Save as, copy and paste"});
  if (const auto picked = menu("files.menu", more, pressed, options))
    buttons.press(commands[*picked]);

  for (const auto& [command, icon] :
       {std::pair{Command::Save, Icon::Save}, std::pair{Command::Open, Icon::Folder}}) {
    const Button spec{labelled ? info_of(command).label : "", icon, Button::Look::Quiet};
    buttons.button(command, row.cut_right(labelled ? button_width(spec) - 4 : row.h), spec);
  }
}

}  // namespace ply::ui
