#include "ui/widgets/toolkit.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

std::optional<Rect> unclipped_part(Rect rect) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const Rect clip =
      Rect::between(from_imgui(list.GetClipRectMin()), from_imgui(list.GetClipRectMax()));
  if (!clip.contains(rect.centre())) return std::nullopt;
  return rect;
}

/// Dresses the little that ImGui draws itself, typed text and a scroll bar, in the palette.
void apply_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.PopupBorderSize = style.ChildBorderSize = 0;
  style.FramePadding = {8, 6};
  style.ItemSpacing = {theme::kGap, theme::kGap};
  style.FrameRounding = style.PopupRounding = style.ScrollbarRounding = theme::kRadius;
  style.ScrollbarSize = 10;

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour.packed());
    }
  };
  paint(palette::kText, {ImGuiCol_Text});
  paint(palette::kDimText, {ImGuiCol_ScrollbarGrabActive});
  paint(palette::kLine, {ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(palette::kAccent.faded(0.35f), {ImGuiCol_TextSelectedBg});
  // Text fields draw their own, smoother, frames.
  paint(palette::kBlack.faded(0), {ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg});
}

}  // namespace

Toolkit::Toolkit() : state_(std::make_unique<State>()) {
  ImGui::GetIO().BackendLanguageUserData = state_.get();
  apply_theme();
}

Toolkit::~Toolkit() { ImGui::GetIO().BackendLanguageUserData = nullptr; }

std::optional<Rect> Toolkit::find(std::string_view name) const {
  const auto found = state_->widgets.find(name);
  if (found == state_->widgets.end() || found->second.last_seen != ImGui::GetFrameCount()) {
    return std::nullopt;
  }
  return found->second.visible;
}

Toolkit::State& toolkit_state() {
  void* state = ImGui::GetIO().BackendLanguageUserData;
  IM_ASSERT(state != nullptr);  // Widgets need a Toolkit.
  return *static_cast<Toolkit::State*>(state);
}

bool list_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

bool pointer_captured() {
  // The frame before counts too, so that the answer does not depend on what is drawn first.
  return toolkit_state().captured_frame >= ImGui::GetFrameCount() - 1 || list_open();
}

bool keyboard_captured() { return ImGui::GetIO().WantTextInput || list_open(); }

float WidgetMemory::glide(float target) {
  if (appearing) motion.jump_to(target);
  return engine::animate(motion, target);
}

WidgetMemory& remember(std::string_view name, Rect rect) {
  auto& widgets = toolkit_state().widgets;
  auto found = widgets.find(name);
  if (found == widgets.end()) found = widgets.emplace(name, WidgetMemory{}).first;
  WidgetMemory& memory = found->second;
  memory.appearing = memory.last_seen < ImGui::GetFrameCount() - 1;
  memory.last_seen = ImGui::GetFrameCount();
  memory.visible = unclipped_part(rect);
  return memory;
}

PointerState touch(std::string_view name, Rect rect, bool enabled) {
  PointerState result{remember(name, rect)};
  if (enabled && rect.w > 0 && rect.h > 0) {
    ImGui::SetCursorScreenPos(to_imgui(rect.min()));
    result.clicked = ImGui::InvisibleButton(std::string(name).c_str(), to_imgui(rect.size()));
    result.hovered = ImGui::IsItemHovered();
    result.held = ImGui::IsItemActive();
    result.released = ImGui::IsItemDeactivated() && engine::frame_input().released;
  }
  const bool lit = result.hovered || result.held;
  if (lit) toolkit_state().captured_frame = ImGui::GetFrameCount();
  // What the caller does about a click shows only in the next frame.
  if (result.released) engine::request_frame();
  if (result.memory.appearing) result.memory.hover.jump_to(0);
  result.glow = engine::animate(result.memory.hover, lit ? 1 : 0);
  return result;
}

bool pointer_in(Rect rect) {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
         ImGui::IsMouseHoveringRect(to_imgui(rect.min()), to_imgui(rect.max()));
}

float swiped_in(Rect rect) {
  if (!pointer_in(rect)) return 0;
  engine::accept_swipes();
  return -engine::frame_input().swipe;
}

std::string option_name(std::string_view widget, std::string_view label) {
  return std::string(widget).append("/").append(label);
}

}  // namespace ply::ui
