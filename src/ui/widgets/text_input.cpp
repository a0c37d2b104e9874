#include "ui/widgets/text_input.hpp"

#include <algorithm>
#include <span>

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

constexpr float kFieldRadius = 6;

void show_value(std::string_view name, Rect rect, const Field& spec) {
  const PointerState touched = touch(name, rect);
  engine::window_canvas().fill(rect, palette::kLine.faded(touched.glow), kFieldRadius);
  label(rect.inset(6, 0), spec.shown, spec.style);
  if (!touched.clicked) return;
  auto& typing = toolkit_state().typing;
  typing = {.name = std::string(name)};
  spec.editable.copy(typing.text.data(), typing.text.size() - 1);
}

/// False once the user has left the box.
bool edit_text(Rect rect) {
  constexpr int kFramesToFocus = 3;
  auto& typing = toolkit_state().typing;
  ImGui::SetCursorScreenPos({rect.x, rect.centre().y - ImGui::GetFrameHeight() / 2});
  ImGui::SetNextItemWidth(rect.w);
  if (typing.age++ == 0) ImGui::SetKeyboardFocusHere();
  ImGui::PushID(typing.name.c_str());
  ImGui::InputText("##text", typing.text.data(), typing.text.size(),
                   ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopID();
  const bool focusing = typing.age <= kFramesToFocus;
  engine::request_frame(focusing ? 0 : 0.2f);  // The caret blinks.
  return focusing || ImGui::IsItemActive();
}

/// ImGui wraps no typed text, so spaces and line ends are exchanged, which moves no caret.
/// Returns whether any was.
bool wrap_in_place(std::span<char> text, float width) {
  const std::string before(text.begin(), text.end());
  std::ranges::replace(text, '\n', ' ');
  char* const end = text.data() + text.size();
  float used = 0;
  for (char* word = text.data(); word != end;) {
    char* const word_end = std::find(word + 1, end, ' ');
    const float length = ImGui::CalcTextSize(word, word_end).x;
    if (used > 0 && used + length > width) {
      *word = '\n';
      used = 0;
    }
    used += length;
    word = word_end;
  }
  return !std::ranges::equal(text, before);
}

int wrap_typing(ImGuiInputTextCallbackData* typing) {
  const std::span text(typing->Buf, static_cast<std::size_t>(typing->BufTextLen));
  typing->BufDirty = wrap_in_place(text, *static_cast<const float*>(typing->UserData));
  return 0;
}

}  // namespace

std::optional<std::string> field(std::string_view name, Rect rect, const Field& spec) {
  if (!is_typing_in(name)) {
    show_value(name, rect, spec);
    return std::nullopt;
  }
  Rect box = Rect(rect).cut_right(std::max(rect.w, spec.typing_width));
  const bool abandoned = remember(name, box).appearing;  // It went away while being edited.
  Canvas canvas = engine::window_canvas();
  canvas.fill(box, palette::kWell, kFieldRadius);
  canvas.outline(box, palette::kAccent, kFieldRadius);
  box.cut_right(label(box.inset(theme::kGap, 0), spec.unit, theme::kCaption.at_right()));
  if (!abandoned && edit_text(box)) return std::nullopt;

  auto& typing = toolkit_state().typing;
  typing.name.clear();
  engine::request_frame();
  std::string text = typing.text.data();
  if (abandoned || text == spec.editable) return std::nullopt;
  return text;
}

bool is_typing_in(std::string_view name) { return toolkit_state().typing.name == name; }

std::optional<std::string> text_area(std::string_view name, Rect rect, const TextArea& spec) {
  constexpr std::size_t kRoomToType = 8192;
  WidgetMemory& memory = remember(name, rect);
  Canvas canvas = engine::window_canvas();
  canvas.fill(rect, palette::kWell, kFieldRadius);

  float width = rect.w - 30;  // less the padding and a scroll bar
  std::string typed = spec.text;
  wrap_in_place(typed, width);
  typed.resize(typed.size() + kRoomToType);
  ImGui::SetCursorScreenPos(to_imgui(rect.min()));
  ImGui::PushID(std::string(name).c_str());
  ImGui::PushID(spec.subject.c_str());
  const bool edited = ImGui::InputTextMultiline(
      "##text", typed.data(), typed.size(), to_imgui(rect.size()),
      ImGuiInputTextFlags_CtrlEnterForNewLine | ImGuiInputTextFlags_CallbackAlways, wrap_typing,
      &width);
  const bool active = ImGui::IsItemActive();
  ImGui::PopID();
  ImGui::PopID();
  if (active) engine::request_frame(0.2f);  // The caret blinks.

  const float lit = memory.glide(active ? 1 : 0);
  canvas.outline(rect, mix(palette::kLine, palette::kAccent, lit), kFieldRadius);
  if (typed.front() == '\0') {
    label(rect.inset(10, 0).cut_top(29), spec.hint,
          theme::kLabel.coloured(palette::kDimText.faded(0.7f)));
  }
  // Escape would put back the text that the box began with.
  if (!edited || engine::frame_input().key == engine::Key::Escape) return std::nullopt;
  typed.resize(typed.find('\0'));
  std::ranges::replace(typed, '\n', ' ');
  return typed;
}

void TextBox::set(std::string_view text) {
  text_[text.copy(text_.data(), text_.size() - 1)] = '\0';
  ++edition_;
}

bool TextBox::draw(std::string_view name, Rect rect, std::string_view hint) {
  remember(name, rect);
  Canvas canvas = engine::window_canvas();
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
    label(rect.inset(14, 0), hint, theme::kLabel.coloured(palette::kDimText.faded(0.7f)));
  }
  return changed;
}

}  // namespace ply::ui
