#include "ui/widgets/button.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr float kIconGap = 7;
constexpr Vec2 kSwitchSize{32, 18};

float content_width(const Button& spec) {
  const float text = engine::window_canvas().text_width(spec.label, theme::kStrong);
  if (spec.icon == Icon::None) return text;
  return spec.label.empty() ? kIconSize : kIconSize + kIconGap + text;
}

struct ButtonColours {
  Colour face;
  Colour ink;
};

ButtonColours colours_of(const Button& spec, float glow) {
  using namespace palette;
  const bool quiet = spec.look == Button::Look::Quiet;
  if (!spec.enabled) return {kCard.faded(quiet ? 0 : 0.5f), mix(kCard, kDimText, 0.45f)};
  if (quiet) return {kLine.faded(glow), mix(kDimText, kText, glow)};
  if (spec.look == Button::Look::Primary) return {mix(kAccent, kWhite, 0.35f * glow), kBackground};
  return {mix(kCard, kLine, glow), kText};
}

}  // namespace

bool button(std::string_view name, Rect rect, const Button& spec) {
  const PointerState touched = touch(name, rect, spec.enabled);
  const auto [face, ink] = colours_of(spec, touched.glow);
  Canvas canvas = engine::window_canvas();
  if (spec.look == Button::Look::Primary && touched.glow > 0) {
    canvas.shadow(rect, palette::kAccent.faded(0.3f * touched.glow), theme::kRadius, 10);
  }
  canvas.fill(rect.inset(touched.held && touched.hovered ? 1 : 0), face, theme::kRadius);

  Rect content = Rect::around(rect.centre(), {std::min(content_width(spec), rect.w - 4), rect.h});
  if (spec.icon != Icon::None) {
    draw_icon(canvas, spec.icon, content.cut_left(kIconSize, kIconGap).centre(), ink);
  }
  content.w += 1;  // Rounding must not cut short a label that just fits.
  label(content, spec.label, theme::kStrong.coloured(ink));
  tooltip(rect, {.body = spec.tooltip});
  return touched.clicked;
}

float button_width(const Button& spec) {
  return spec.label.empty() ? theme::kControlHeight : std::ceil(content_width(spec)) + 24;
}

bool toggle(std::string_view name, Rect rect, std::string_view caption, bool on) {
  using namespace palette;
  const PointerState touched = touch(name, rect);
  const float travel = touched.memory.glide(on ? 1 : 0);
  Canvas canvas = engine::window_canvas();
  const Rect track =
      canvas.snap(Rect::around(rect.cut_left(kSwitchSize.x, theme::kGap).centre(), kSwitchSize));
  canvas.fill(track, mix(mix(kLine, kAccent, travel), kWhite, 0.15f * touched.glow), track.h / 2);
  const Rect run = track.inset(track.h / 2);
  canvas.circle(run.at(travel, 0), 7, mix(kDimText, kBackground, travel));
  label(rect, caption, theme::kBody.coloured(mix(kDimText, kText, std::max(travel, touched.glow))));
  return touched.clicked;
}

float toggle_width(std::string_view caption) {
  return kSwitchSize.x + theme::kGap + engine::window_canvas().text_width(caption, theme::kBody);
}

}  // namespace ply::ui
