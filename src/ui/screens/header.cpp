#include "ui/screens/header.hpp"

#include "ui/files/file_buttons.hpp"

namespace ply::ui {
namespace {

constexpr float kHeaderButtonHeight = 34;
constexpr auto kQuiet = Button::Look::Quiet;

Rect button_row(Rect strip) { return strip.inset(0, (strip.h - kHeaderButtonHeight) / 2); }

void draw_wordmark(Rect& row) {
  const TextStyle style{.size = 23, .face = Face::Title, .colour = palette::kAccent};
  row.cut_left(engine::window_canvas().text("PLYGROUND", row.at(0, 0.5f), style), 12);
}

void draw_sound_button(Rect& row, const Preferences& preferences, CommandButtons& buttons) {
  buttons.button(Command::Sound, row.cut_right(row.h),
                 {.icon = preferences.sound ? Icon::Sound : Icon::Muted, .look = kQuiet});
}

}  // namespace

void draw_lobby_header(Rect strip, const Preferences& preferences, CommandButtons& buttons) {
  Rect row = button_row(strip);
  draw_wordmark(row);
  buttons.button(Command::MyGames, row.cut_right(124, 8),
                 {.label = "My games", .icon = Icon::Menu});
  buttons.button(Command::Puzzles, row.cut_right(104, 8), {.label = "Puzzles", .icon = Icon::Bulb});
  buttons.button(Command::Tournament, row.cut_right(108, 8));
  buttons.button(Command::WatchDemo, row.cut_right(116, 8));
  buttons.button(Command::Open, row.cut_right(84, 8), {.label = "Open", .icon = Icon::Folder});
  buttons.button(Command::Help, row.cut_right(64, 8));
  buttons.button(Command::Settings, row.cut_right(row.h, 8), {.icon = Icon::Gear});
  draw_sound_button(row, preferences, buttons);
}

void draw_page_header(Rect strip, std::string_view title, CommandButtons& buttons) {
  Rect row = button_row(strip);
  buttons.button(Command::Lobby, row.cut_left(row.h, 10), {.icon = Icon::Back});
  draw_wordmark(row);
  buttons.button(Command::Open, row.cut_right(84, 8), {.label = "Open", .icon = Icon::Folder});
  label(row, "/  " + std::string(title), {.size = 15, .colour = palette::kDimText});
}

void draw_game_header(Rect strip, const SessionView& view, Mode mode,
                      const Preferences& preferences, CommandButtons& buttons) {
  Rect row = button_row(strip);
  buttons.button(Command::Lobby, row.cut_left(row.h, 10), {.icon = Icon::Back});
  const bool roomy = row.w >= 900;
  if (roomy) draw_wordmark(row);
  buttons.button(Command::Overlay, row.cut_right(row.h), {.icon = Icon::Panel, .look = kQuiet});
  buttons.button(Command::Settings, row.cut_right(row.h), {.icon = Icon::Gear, .look = kQuiet});
  draw_sound_button(row, preferences, buttons);
  buttons.button(Command::Rules, row.cut_right(52, 6), {.look = kQuiet});
  const bool analysing = mode == Mode::Analysis;
  const bool watching = mode == Mode::Demo && !view.has_human();
  if (row.w < 560) {
    buttons.button(Command::WatchDemo, row.cut_right(60, 6), {.label = watching ? "Stop" : "Demo"});
  } else {
    buttons.button(Command::WatchDemo, row.cut_right(106, 6),
                   {.label = watching ? "Stop demo" : "Watch demo"});
  }
  buttons.button(Command::NewGame, row.cut_right(90, 6));
  if (!analysing) buttons.button(Command::Analyse, row.cut_right(74, 6));
  draw_file_buttons(row, row.w >= 320, buttons);
  const std::string& title = view.session().game().title_for(view.session().position());
  if (roomy) {
    label(row, "/  " + title, {.size = 15, .colour = palette::kDimText});
  } else {
    TextStyle style{.size = 22, .face = Face::Title, .colour = palette::kAccent};
    while (style.size > 14 && engine::window_canvas().text_width(title, style) > row.w)
      style.size -= 1;
    label(row, title, style);
  }
}

void draw_preferences(Rect strip, const Preferences& preferences, CommandButtons& buttons) {
  for (const auto& [command, on] : {std::pair{Command::Motion, preferences.reduced_motion},
                                    std::pair{Command::Sound, preferences.sound}}) {
    buttons.toggle(command, strip.cut_right(toggle_width(info_of(command).label), 20), on);
  }
}

}  // namespace ply::ui
