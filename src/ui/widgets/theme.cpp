#include "ui/widgets/theme.hpp"

#include <imgui.h>

#include <initializer_list>

#include "engine/gui.hpp"

namespace ply::ui {

float label(Rect rect, std::string_view text, TextStyle style) {
  style.max_width = rect.w;
  const float across = static_cast<float>(style.align) / 2;
  return engine::window_canvas().text(text, rect.at(across, 0.5f), style);
}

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
  paint(palette::kDimText, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(palette::kPanel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(palette::kCard, {ImGuiCol_Button, ImGuiCol_Header});
  paint(palette::kLine, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ButtonHovered,
                         ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
                         ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(palette::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(palette::kAccent.faded(0.35f), {ImGuiCol_TextSelectedBg});
  // Text fields draw their own, smoother, frames.
  paint(palette::kBlack.faded(0), {ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg});
}

}  // namespace ply::ui
