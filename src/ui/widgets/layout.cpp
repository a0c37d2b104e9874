#include "ui/widgets/layout.hpp"

#include <numbers>

#include "engine/gui.hpp"
#include "ui/widgets/icon.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

/// Clips both drawing and the pointer for a scope.
class WidgetClip {
 public:
  explicit WidgetClip(Rect rect) {
    ImGui::PushClipRect(to_imgui(rect.min()), to_imgui(rect.max()), true);
  }
  ~WidgetClip() { ImGui::PopClipRect(); }
  WidgetClip(const WidgetClip&) = delete;
  WidgetClip& operator=(const WidgetClip&) = delete;
};

/// Content melts into the panel at an edge beyond which there is more.
void fade_edges(Rect rect, float hidden_above, float hidden_below) {
  constexpr float kDepth = 18;
  const Colour clear = palette::kPanel.faded(0);
  const Canvas canvas = engine::window_canvas();
  if (hidden_above >= 1) {
    canvas.faded(hidden_above / kDepth)
        .gradient(Rect(rect).cut_top(kDepth), palette::kPanel, clear);
  }
  if (hidden_below >= 1) {
    canvas.faded(hidden_below / kDepth).gradient(rect.cut_bottom(kDepth), clear, palette::kPanel);
  }
}

}  // namespace

float scroll_bar(std::string_view name, Rect track, float offset, float content_height) {
  const float length = std::max(24.0f, track.h * track.h / content_height);
  const float content_per_unit = (content_height - track.h) / (track.h - length);
  const Rect thumb{track.x, track.y + offset / content_per_unit, track.w, length};
  const PointerState bar = touch(option_name(name, "bar"), track);
  engine::window_canvas().fill(Rect::around(thumb.centre(), {4 + 2 * bar.glow, length - 4}),
                               mix(palette::kLine, palette::kDimText, 0.25f + bar.glow / 2), 3);
  if (!bar.held) return 0;
  const engine::Input& input = engine::frame_input();
  if (!input.pressed) return ImGui::GetIO().MouseDelta.y * content_per_unit;
  return thumb.contains(input.pointer) ? 0
                                       : (input.pointer.y - thumb.centre().y) * content_per_unit;
}

Layer::Layer(const char* name, Rect rect, Depth depth) {
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                           ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                           ImGuiWindowFlags_NoScrollWithMouse;
  if (depth == Depth::Back) flags |= ImGuiWindowFlags_NoBringToFrontOnFocus;
  ImGui::SetNextWindowPos(to_imgui(rect.min()));
  ImGui::SetNextWindowSize(to_imgui(rect.size() + Vec2{1, 1}));  // ImGui rounds both down.
  ImGui::Begin(name, nullptr, flags);
  if (ImGui::IsWindowAppearing()) engine::request_frame();
  if (depth == Depth::Front && ImGui::IsWindowHovered()) {
    toolkit_state().captured_frame = ImGui::GetFrameCount();
  }
}

Layer::~Layer() { ImGui::End(); }

Rect Column::row(float height, float gap_below) {
  const Rect taken{area_.x, y_, area_.w, height};
  y_ += height + gap_below;
  return taken;
}

void Column::paragraph(std::string_view text, const TextStyle& style, float gap_below) {
  skip(engine::window_canvas().paragraph(text, rest().min(), width(), style) + gap_below);
}

void Column::error(std::string_view text, float gap_below) {
  if (!text.empty()) paragraph(text, theme::kCaption.coloured(palette::kBad), gap_below);
}

void Column::rule() {
  engine::window_canvas().fill(Rect::around(row(21).centre(), {width(), 1}), palette::kLine);
}

float scroll_area(std::string_view name, Rect rect, float margin, const ColumnContent& content) {
  constexpr float kWheelStep = 72;
  WidgetMemory& memory = remember(name, rect);
  const float furthest = std::max(0.0f, memory.content_height - rect.h);
  const auto within = [&](float offset) { return std::clamp(offset, 0.0f, furthest); };

  if (furthest >= 1) {
    const Rect track{rect.right() - margin, rect.y, margin, rect.h};
    const float now = within(memory.motion.value());
    const float drag =
        scroll_bar(name, track, now, memory.content_height) + swiped_in(rect.inset(margin, 0));
    if (drag != 0) {
      memory.motion.jump_to(within(now + drag));
      engine::request_frame();
    }
  }
  const float wheel = pointer_in(rect) ? engine::frame_input().wheel : 0;
  const float offset = within(memory.glide(within(memory.motion.target() - wheel * kWheelStep)));

  const WidgetClip clip(rect);
  Column column(rect.inset(margin, 0).moved({0, -engine::window_canvas().snap(offset)}));
  content(column);
  fade_edges(rect.inset(margin / 2, 0), offset, furthest - offset);
  if (std::abs(column.used() - memory.content_height) > 0.5f) engine::request_frame();
  memory.content_height = column.used();
  return memory.content_height;
}

void scroll_to(std::string_view name, float top, float bottom) {
  WidgetMemory& memory = toolkit_state().widgets.find(name)->second;
  const float height = memory.visible.value_or(Rect{}).h;
  const float target = std::min(top, std::max(memory.motion.target(), bottom - height));
  // Gliding far would set the text of every row on the way.
  if (std::abs(target - memory.motion.value()) > 2 * height) memory.motion.jump_to(target);
  memory.motion.go_to(target);
  engine::request_frame();
}

bool in_view(Rect rect) { return ImGui::IsRectVisible(to_imgui(rect.min()), to_imgui(rect.max())); }

void fold(std::string_view name, Column& column, std::string_view title,
          const ColumnContent& content, std::string_view note) {
  Rect header = column.row(28);
  const PointerState touched = touch(name, header);
  WidgetMemory& memory = touched.memory;
  if (touched.clicked) memory.open = !memory.open;
  const float openness = memory.glide(memory.open ? 1 : 0);

  const Colour ink = mix(palette::kDimText, palette::kText, std::max(touched.glow, openness));
  draw_chevron(engine::window_canvas(), header.cut_left(10, 6).centre(),
               openness * std::numbers::pi_v<float> / 2, ink);
  header.cut_left(label(header, title, theme::kLabel.coloured(ink)), theme::kGap);
  label(header, note, {.size = 12, .colour = palette::kAccent, .align = Align::Right});
  if (openness == 0) return;

  constexpr float kOverhang = 12;  // Knobs and highlights reach past the column's sides.
  Rect body = column.rest();
  Column inner(body);
  body.h = openness < 1 ? memory.content_height * openness : screen_rect().h - body.y;
  const WidgetClip clip(body.inset(-kOverhang, 0));
  content(inner);
  memory.content_height = inner.used();
  column.skip(memory.content_height * openness);
}

}  // namespace ply::ui
