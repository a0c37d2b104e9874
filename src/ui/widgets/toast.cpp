#include "ui/widgets/toast.hpp"

#include "engine/gui.hpp"

namespace ply::ui {

void Toast::show(std::string text) {
  text_ = std::move(text);
  age_ = 0;
}

void Toast::draw(engine::Rect area) {
  namespace palette = engine::palette;
  constexpr float kFadeSeconds = 0.2f;
  constexpr float kPadding = 16;
  const float lifetime = 2 + 0.07f * static_cast<float>(text_.size());
  if (age_ >= lifetime) text_.clear();
  if (text_.empty()) return;

  const float fade = engine::progress(std::min(age_, lifetime - age_), 0, kFadeSeconds);
  const float shown = engine::reduced_motion() ? 1 : engine::ease::out(fade);
  engine::request_frame(fade < 1 ? 0 : lifetime - kFadeSeconds - age_);

  engine::Canvas canvas = engine::foreground_canvas().faded(shown);
  const float width = std::min(canvas.text_width(text_) + 4, 600.0f);
  const float height = canvas.paragraph_height(text_, width) + 24;
  const engine::Rect card{area.centre().x - width / 2 - kPadding, area.y + 12 * shown,
                          width + 2 * kPadding, height};
  canvas.shadow(card.moved({0, 6}), palette::kBlack.faded(0.5f), 12, 18);
  canvas.fill(card, palette::kCard, 12);
  canvas.outline(card, palette::kAccent.faded(0.6f), 12);
  canvas.paragraph(text_, card.min() + engine::Vec2{kPadding + 2, 12}, width);
}

}  // namespace ply::ui
