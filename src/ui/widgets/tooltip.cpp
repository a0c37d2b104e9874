#include "ui/widgets/tooltip.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

constexpr float kTipPadding = 12;

/// Seconds for which the pointer has been on `anchor`; none once the user has pressed it.
std::optional<float> time_resting_on(Rect anchor) {
  auto& rest = toolkit_state().tooltip;
  if (rest.anchor != anchor || rest.last_seen < ImGui::GetFrameCount() - 1) {
    rest.anchor = anchor;
    rest.since = ImGui::GetTime();
  }
  rest.last_seen = ImGui::GetFrameCount();
  if (engine::frame_input().down) rest.since.reset();
  if (!rest.since) return std::nullopt;
  return static_cast<float>(ImGui::GetTime() - *rest.since);
}

Rect kept_on_screen(Rect box) {
  const Rect screen = screen_rect().inset(theme::kGap);
  box.x = std::max(screen.x, std::min(box.x, screen.right() - box.w));
  box.y = std::max(screen.y, std::min(box.y, screen.bottom() - box.h));
  return box;
}

void draw_bubble(Canvas canvas, Rect box) {
  canvas.shadow(box.moved({0, 4}), palette::kBlack.faded(0.45f), theme::kRadius, 12);
  canvas.fill(box, palette::kWell, theme::kRadius);
  canvas.outline(box, mix(palette::kLine, palette::kAccent, 0.25f), theme::kRadius);
}

void draw_tip(Canvas canvas, Rect anchor, const Tip& tip) {
  constexpr float kWidest = 280;
  constexpr float kSpacing = 5;
  const std::array<std::pair<std::string_view, TextStyle>, 3> parts{
      {{tip.title, theme::kStrong.coloured(palette::kAccent)},
       {tip.body, theme::kBody},
       {tip.footnote, theme::kCaption}}};

  Vec2 size{0, -kSpacing};
  for (const auto& [text, style] : parts) {
    if (text.empty()) continue;
    size.x = std::max(size.x, std::min(kWidest, canvas.text_width(text, style)));
    size.y += canvas.paragraph_height(text, kWidest, style) + kSpacing;
  }
  Rect box = Rect::around(anchor.centre(), size).inset(-kTipPadding, -kTipPadding * 0.75f);
  const bool fits_below = anchor.bottom() + box.h + 2 * theme::kGap < screen_rect().h;
  box.y = fits_below ? anchor.bottom() + theme::kGap : anchor.y - theme::kGap - box.h;
  if (tip.beside) {
    const float left = anchor.x - box.w - kTipPadding;
    box = {left >= 0 ? left : anchor.right() + kTipPadding, anchor.y, box.w, box.h};
  }
  box = kept_on_screen(box);

  draw_bubble(canvas, box);
  Vec2 pen = Rect::around(box.centre(), size).min();
  for (const auto& [text, style] : parts) {
    if (!text.empty()) pen.y += canvas.paragraph(text, pen, kWidest, style) + kSpacing;
  }
  remember("tooltip", box).visible = box;
}

}  // namespace

void tooltip(Rect anchor, const Tip& tip) {
  constexpr float kDelay = 0.45f;
  constexpr float kFade = 0.12f;
  if (tip.body.empty() || ImGui::GetIO().WantTextInput || !pointer_in(anchor)) return;
  const std::optional<float> rested = time_resting_on(anchor);
  if (!rested) return;
  const float opacity = engine::progress(*rested, kDelay, engine::reduced_motion() ? 0 : kFade);
  if (opacity < 1) engine::request_frame(std::max(0.0f, kDelay - *rested));
  if (opacity > 0) draw_tip(engine::foreground_canvas().faded(opacity), anchor, tip);
}

void read_out(Vec2 point, std::string_view text) {
  constexpr TextStyle kStyle{.size = 12, .face = Face::SemiBold, .align = Align::Centre};
  Canvas canvas = engine::foreground_canvas();
  const Vec2 size{canvas.text_width(text, kStyle) + 2 * kTipPadding, 26};
  const Rect box = kept_on_screen(Rect::around(point - Vec2{0, 22}, size));
  draw_bubble(canvas, box);
  canvas.text(text, box.centre(), kStyle);
}

}  // namespace ply::ui
