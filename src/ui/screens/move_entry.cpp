#include "ui/screens/move_entry.hpp"

#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "engine/gui.hpp"
#include "ui/widgets/toolkit.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {

void MoveEntry::read(SessionView& view, engine::Input& input) {
  const GameSession& session = view.session();
  const std::pair place{session.game_number(), session.cursor().ply()};
  const auto before = std::exchange(place_, place);
  if (place != before) complaint_.clear();
  if (place.first != before.first || place.second < before.second || !active(view)) {
    text_.clear();
    entered_ = false;
  }
  if (!active(view)) return;
  if (take_key(input)) {
    input.key = engine::Key::None;
    complaint_.clear();
  }
  if (entered_ && session.human_to_move()) play(view);
}

bool MoveEntry::take_key(const engine::Input& input) {
  using engine::Key;
  constexpr std::size_t kLongestMove = 8;
  if (input.ctrl) return false;
  const int code = static_cast<int>(input.key);
  if (input.key == Key::Escape) {
    open_ = !text_.empty();
    text_.clear();
  } else if (input.key == Key::Backspace || input.editing_key == Key::Backspace) {
    if (!text_.empty()) text_.pop_back();
  } else if (code > ' ' && code < static_cast<int>(Key::Delete)) {
    // What Shift makes of a digit or a sign depends on the layout, and no move needs + or #.
    const bool letter = std::isalpha(code) != 0;
    if (text_.size() < kLongestMove && (letter || !input.shift)) {
      text_ += static_cast<char>(input.shift ? std::toupper(code) : code);
    }
  } else if (input.key != Key::Enter || text_.empty()) {
    return false;
  }
  entered_ = input.key == Key::Enter;
  return true;
}

void MoveEntry::play(SessionView& view) {
  entered_ = false;
  try {
    view.session().play(view.session().position().parse_move(std::exchange(text_, {})));
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    complaint_ = std::string(message.substr(0, message.find(';'))) + ".";
  }
}

void MoveEntry::draw(const SessionView& view, Rect box) const {
  if (entered_ && view.session().human_to_move()) engine::request_frame();
  touch("move_entry", box, false);
  Canvas canvas = engine::window_canvas();
  canvas.fill(box, palette::kWell, 12);
  canvas.outline(box, complaint_.empty() ? palette::kAccent : palette::kBad, 12, 1.5f);
  tooltip(box, {.body = "Type a move as the list writes it, then press Enter.",
                .footnote = "Esc closes the box"});
  Rect line = box.inset(12, 0);
  const Colour ink = entered_ ? palette::kDimText : palette::kText;
  if (!text_.empty()) line.cut_left(label(line, text_, {18, Face::SemiBold, ink}), 2);
  if (!entered_) canvas.fill(line.cut_left(1.5f, 4).inset(0, line.h / 2 - 10), palette::kAccent);
  if (text_.empty()) label(line, "Type a move");
}

}  // namespace ply::ui
