#include "ui/dialogs/settings_dialog.hpp"

#include <fmt/format.h>

#include <vector>

#include "ui/widgets/choice.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

void choose_text_size(const engine::Window& window, Rect& body, std::size_t& chosen) {
  const Rect caption = body.cut_top(24);
  label(caption, "Text size");
  if (chosen > 0 && window.scale_with(kTextSizes[chosen].zoom) ==
                        window.scale_with(kTextSizes[chosen - 1].zoom)) {
    label(caption, "This size needs a larger window, or F11",
          theme::kLabel.coloured(palette::kSecond).at_right());
  }
  std::vector<Option> options;
  options.reserve(kTextSizes.size());
  for (const TextSize& size : kTextSizes) {
    options.push_back({std::string(size.label), "The size of all text and buttons."});
  }
  chosen = segmented("settings.text", body.cut_top(36, 14), options, chosen).value_or(chosen);
}

/// True when clicked.
bool theme_card(const BoardTheme& colours, Rect card, bool chosen) {
  const PointerState spot = touch(fmt::format("settings.theme/{}", colours.label), card);
  Canvas canvas = engine::window_canvas();
  canvas.fill(card, mix(palette::kCard, palette::kLine, chosen ? 1 : spot.glow), 12);
  if (chosen) canvas.outline(card, palette::kAccent, 12, 2);
  Rect name = card.cut_bottom(32);
  const Rect squares = card.inset(12, 0).cut_bottom(card.h - 12).fit(5.0f / 3);
  const float side = squares.h / 3;
  for (int index = 0; index < 15; ++index) {
    const int row = index / 5;
    const Vec2 place{static_cast<float>(index % 5), static_cast<float>(row)};
    canvas.fill(Rect{squares.x, squares.y, side, side}.moved(place * side),
                index % 2 == 0 ? colours.light : colours.dark);
  }
  if (chosen) draw_icon(canvas, Icon::Check, name.at(1, 0.5f) - Vec2{20, 0}, palette::kAccent);
  label(name, colours.label, theme::kStrong.centred());
  return spot.clicked;
}

void preference_switch(std::string_view name, Rect rect, const Tip& tip, bool& on) {
  if (toggle(name, rect, tip.title, on)) on = !on;
  tooltip(rect, tip);
}

void read_settings_key(engine::Key key, Preferences& preferences) {
  using engine::Key;
  std::size_t& size = preferences.text_size;
  if (key == Key::Up && size + 1 < kTextSizes.size()) ++size;
  if (key == Key::Down && size > 0) --size;
  if (key == Key::Left || key == Key::Right) {
    preferences.board_theme += key == Key::Left ? kBoardThemes.size() - 1 : 1;
    preferences.board_theme %= kBoardThemes.size();
  }
}

}  // namespace

bool SettingsDialog::draw(const engine::Window& window, float shown, Preferences& preferences,
                          CommandButtons& buttons) {
  const Dialog dialog("Settings", window.bounds(), {560, 444}, shown);
  const engine::Key key = engine::frame_input().key;
  read_settings_key(key, preferences);

  Rect body = dialog.body();
  choose_text_size(window, body, preferences.text_size);
  label(body.cut_top(24), "Chequered boards");
  const Rect cards = body.cut_top(104, 14);
  for (std::size_t index = 0; index < kBoardThemes.size(); ++index) {
    const Rect card =
        cards.column(static_cast<int>(index), static_cast<int>(kBoardThemes.size()), 10);
    if (theme_card(kBoardThemes[index], card, index == preferences.board_theme)) {
      preferences.board_theme = index;
    }
  }

  const Rect moving = body.cut_top(36);
  preference_switch(
      "settings.premoves", moving.column(0, 2),
      {"Premoves", "Set your next move while the AI thinks. It is played at once, if it is legal."},
      preferences.premoves);
  preference_switch("settings.auto_queen", moving.column(1, 2),
                    {"Always promote to a queen", "Hold Ctrl as you move to choose another piece."},
                    preferences.auto_queen);
  const Rect senses = body.cut_top(36);
  buttons.toggle(Command::Sound, senses.column(0, 2), preferences.sound);
  buttons.toggle(Command::Motion, senses.column(1, 2), preferences.reduced_motion);

  Rect footer = body.cut_bottom(38);
  buttons.button(Command::Help, footer.cut_left(100), {.label = "Keys", .icon = Icon::Keyboard});
  const bool closed = button("dialog.close", footer.cut_right(110),
                             {.label = "Done", .look = Button::Look::Primary});
  return !closed && !dialog.dismissed() && key != engine::Key::Enter;
}

}  // namespace ply::ui
