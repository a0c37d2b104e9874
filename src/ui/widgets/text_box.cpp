#include "ui/widgets/text_box.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {

void TextBox::set(std::string_view text) {
  text_[text.copy(text_.data(), text_.size() - 1)] = '\0';
  ++edition_;
}

bool TextBox::draw(std::string_view name, Rect rect, std::string_view hint) {
  remember(name, rect);
  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(rect, palette::kWell, 6);
  canvas.outline(rect, palette::kAccent.faded(0.55f), 6);

  const engine::Input& input = engine::frame_input();
  const bool elsewhere = input.down || list_open();
  auto typed = text_;
  ImGui::SetCursorScreenPos({rect.x + 2, rect.centre().y - ImGui::GetFrameHeight() / 2});
  ImGui::SetNextItemWidth(rect.w - 4);
  ImGui::PushID(std::string(name).c_str());
  ImGui::PushID(edition_);
  ImGui::InputText("##text", typed.data(), typed.size());
  const bool active = ImGui::IsItemActive();
  if (!active && !elsewhere) ImGui::SetKeyboardFocusHere(-1);
  ImGui::PopID();
  ImGui::PopID();
  engine::request_frame(active || elsewhere ? 0.2f : 0);  // The caret blinks.

  // Escape would put back the text that the box began with.
  const bool changed = input.key != engine::Key::Escape && text() != typed.data();
  if (changed) text_ = typed;
  if (text().empty()) {
    label(rect.inset(14, 0), hint, theme::coloured(theme::kLabel, palette::kDimText.faded(0.7f)));
  }
  return changed;
}

}  // namespace ply::ui
