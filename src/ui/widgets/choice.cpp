#include "ui/widgets/choice.hpp"

#include <numbers>
#include <vector>

#include "engine/gui.hpp"
#include "ui/widgets/icon.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr float kListPadding = 5;

/// Cells that fill `rect`, with the same room around each label.
std::vector<Rect> cells_around_labels(Rect rect, std::span<const Option> options) {
  std::vector<Rect> cells;
  float spare = rect.w;
  for (const Option& option : options) {
    cells.push_back({.w = engine::window_canvas().text_width(option.label, theme::kStrong)});
    spare -= cells.back().w;
  }
  for (Rect& cell : cells) cell = rect.cut_left(cell.w + spare / static_cast<float>(cells.size()));
  return cells;
}

/// The place of a highlight that glides from cell to cell.
Rect highlight_at(std::span<const Rect> cells, float position) {
  const std::size_t before = std::min(static_cast<std::size_t>(position), cells.size() - 1);
  const Rect from = cells[before];
  const Rect to = cells[std::min(before + 1, cells.size() - 1)];
  const float t = position - static_cast<float>(before);
  return Rect::between(mix(from.min(), to.min(), t), mix(from.max(), to.max(), t));
}

/// A row of options under a gliding highlight, on which labels take the colour `lit`.
template <class DrawHighlight>
std::optional<std::size_t> option_row(std::string_view name, Rect rect,
                                      std::span<const Option> options, std::size_t chosen,
                                      Colour lit, DrawHighlight draw_highlight) {
  const std::vector<Rect> cells = cells_around_labels(rect, options);
  const float position = remember(name, rect).glide(static_cast<float>(chosen));
  draw_highlight(highlight_at(cells, position));

  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const PointerState touched = touch(option_name(name, options[i].label), cells[i]);
    const Colour ink = mix(mix(palette::kDimText, palette::kText, touched.glow), lit,
                           1 - std::abs(position - static_cast<float>(i)));
    label(cells[i], options[i].label, theme::kStrong.coloured(ink).centred());
    tooltip(cells[i], {options[i].label, options[i].help});
    if (touched.clicked && i != chosen) picked = i;
  }
  return picked;
}

/// Below the box that opens it, as far as the screen allows.
Rect list_bounds(Rect box, std::span<const Option> options) {
  const Rect screen = screen_rect().inset(theme::kGap);
  float width = box.w;
  for (const Option& option : options) {
    const Canvas canvas = engine::window_canvas();
    width = std::max(width, canvas.text_width(option.label, theme::kBody) +
                                canvas.text_width(option.note, theme::kCaption) + 56);
  }
  const float height =
      std::min(screen.h, 28 * static_cast<float>(options.size()) + 2 * kListPadding);
  return {std::max(screen.x, box.right() - width),
          std::min(box.bottom() + 4, screen.bottom() - height), width, height};
}

std::optional<std::size_t> draw_list(std::string_view name, Rect bounds,
                                     std::span<const Option> options, std::size_t chosen) {
  Canvas canvas = engine::window_canvas();
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  canvas.shadow(bounds.moved({0, 6}), palette::kBlack.faded(0.5f), theme::kRadius, 16);
  canvas.fill(bounds, palette::kCard, theme::kRadius);
  canvas.outline(bounds, palette::kLine, theme::kRadius);
  canvas.pop_clip();

  std::optional<std::size_t> picked;
  Rect rows = bounds.inset(kListPadding);
  const float height = rows.h / static_cast<float>(options.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Rect row = rows.cut_top(height);
    const PointerState touched = touch(option_name(name, options[i].label), row);
    canvas.fill(row, palette::kLine.faded(touched.glow), 6);
    const Colour ink = i == chosen ? palette::kAccent : palette::kText;
    label(row.inset(theme::kGap, 0), options[i].label, theme::kBody.coloured(ink));
    label(row.inset(chosen < options.size() ? 28 : theme::kGap, 0), options[i].note,
          theme::kCaption.at_right());
    if (i == chosen) draw_icon(canvas, Icon::Check, row.at(1, 0.5f) - Vec2{14, 0}, ink);
    tooltip(row, {.title = options[i].label, .body = options[i].help, .beside = true});
    if (touched.clicked) picked = i;
  }
  return picked;
}

std::optional<std::size_t> drop_list(std::string_view name, Rect rect,
                                     std::span<const Option> options, std::size_t chosen) {
  const std::string list_id(name);
  if (!ImGui::IsPopupOpen(list_id.c_str())) return std::nullopt;
  const Rect bounds = list_bounds(rect, options);
  ImGui::SetNextWindowPos(to_imgui(bounds.min()));
  ImGui::SetNextWindowSize(to_imgui(bounds.size()));
  if (!ImGui::BeginPopup(list_id.c_str(), ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                                              ImGuiWindowFlags_NoNav |
                                              ImGuiWindowFlags_NoScrollbar)) {
    return std::nullopt;
  }
  if (ImGui::IsWindowAppearing()) engine::request_frame();
  const std::optional<std::size_t> picked = draw_list(name, bounds, options, chosen);
  if (picked || engine::frame_input().key == engine::Key::Escape) {
    ImGui::CloseCurrentPopup();
    engine::request_frame();
  }
  ImGui::EndPopup();
  return picked == chosen ? std::nullopt : picked;
}

}  // namespace

std::optional<std::size_t> segmented(std::string_view name, Rect rect,
                                     std::span<const Option> options, std::size_t chosen) {
  Canvas canvas = engine::window_canvas();
  canvas.fill(rect, palette::kCard, theme::kRadius);
  return option_row(name, rect.inset(3), options, chosen, palette::kBackground,
                    [&](Rect cell) { canvas.fill(cell, palette::kAccent, theme::kRadius - 2); });
}

std::optional<std::size_t> tab_bar(std::string_view name, Rect rect,
                                   std::span<const Option> options, std::size_t chosen) {
  Canvas canvas = engine::window_canvas();
  canvas.fill(Rect(rect).cut_bottom(1), palette::kLine);
  return option_row(name, rect, options, chosen, palette::kText,
                    [&](Rect cell) { canvas.fill(cell.cut_bottom(3), palette::kAccent, 1.5f); });
}

std::optional<std::size_t> combo(std::string_view name, Rect rect, std::span<const Option> options,
                                 std::size_t chosen, std::string_view summary) {
  const std::string list_id(name);
  const PointerState touched = touch(name, rect);
  if (touched.clicked) ImGui::OpenPopup(list_id.c_str());
  const bool open = ImGui::IsPopupOpen(list_id.c_str());

  Canvas canvas = engine::window_canvas();
  canvas.fill(rect, mix(palette::kCard, palette::kLine, touched.glow), theme::kRadius);
  Rect inside = rect.inset(12, 0);
  const float half_turns = 0.5f + touched.memory.glide(open ? 1 : 0);
  draw_chevron(canvas, inside.cut_right(10, 6).centre(), half_turns * std::numbers::pi_v<float>,
               palette::kDimText);
  label(inside, summary.empty() ? options[chosen].label : summary, theme::kBody);
  return drop_list(name, rect, options, chosen);
}

std::optional<std::size_t> menu(std::string_view name, Rect box, bool pressed,
                                std::span<const Option> options) {
  if (pressed) ImGui::OpenPopup(std::string(name).c_str());
  return drop_list(name, box, options, options.size());
}

}  // namespace ply::ui
