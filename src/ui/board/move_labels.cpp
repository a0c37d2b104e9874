#include "ui/board/move_labels.hpp"

#include <algorithm>
#include <array>

#include "engine/tween.hpp"

namespace ply::ui {
namespace {

constexpr float kArrivalSeconds = 0.3f;

engine::Colour colour_of_tone(MoveLabel::Tone tone) {
  switch (tone) {
    case MoveLabel::Tone::Good: return engine::palette::kGood;
    case MoveLabel::Tone::Bad: return engine::palette::kBad;
    case MoveLabel::Tone::Faint: return engine::palette::kDimText;
    case MoveLabel::Tone::Neutral: break;
  }
  return engine::palette::kText;
}

void draw_move_label(engine::Canvas canvas, const MoveLabel& label, engine::Rect area) {
  namespace palette = engine::palette;
  const engine::Colour colour = colour_of_tone(label.tone);
  const bool award = label.role == MoveLabel::Role::Award;
  const bool favourite = label.role == MoveLabel::Role::Favourite;
  const bool faint = label.tone == MoveLabel::Tone::Faint;
  engine::TextStyle style{.size = std::round(area.h * (faint ? 0.46f : 0.56f)),
                          .face = faint ? engine::Face::SemiBold : engine::Face::Bold,
                          .colour = award ? palette::kBackground : colour,
                          .align = engine::Align::Centre};
  const float padding = area.h * 0.7f;
  while (style.size > 9 && canvas.text_width(label.text, style) + padding > area.w) style.size -= 1;
  const float width = std::max(canvas.text_width(label.text, style) + padding, area.h * 1.4f);
  const engine::Rect pill = engine::Rect::around(area.centre(), {width, area.h});
  const float radius = std::floor(area.h / 2);

  if (award || (favourite && !faint)) canvas.shadow(pill, colour.faded(0.35f), radius, 12);
  canvas.fill(pill, award ? colour : mix(palette::kWell, colour, faint ? 0.06f : 0.14f), radius);
  if (favourite) {
    canvas.outline(pill, colour.faded(faint ? 0.5f : 1), radius, faint ? 1 : 2);
    const float size = area.h * 0.15f;
    const engine::Vec2 tip = pill.at(0.5f, 0) - engine::Vec2{0, size * 0.6f};
    canvas.polygon(std::array{tip, tip - engine::Vec2{size, size}, tip + engine::Vec2{size, -size}},
                   colour);
  }
  canvas.text(label.text, pill.centre(), style);
}

}  // namespace

void MoveLabels::set(std::vector<MoveLabel> labels) {
  constexpr float kAwardInterval = 0.14f;
  const auto is_award = [](const MoveLabel& label) { return label.role == MoveLabel::Role::Award; };
  std::vector<float> ages(labels.size());
  float wait = 0;
  for (std::size_t index = labels.size(); index-- > 0;) {
    const MoveLabel& label = labels[index];
    const auto before = std::ranges::find_if(labels_, [&](const MoveLabel& old) {
      return old.move == label.move && is_award(old) == is_award(label);
    });
    ages[index] = before == labels_.end() ? -wait : ages_[before - labels_.begin()];
    if (is_award(label)) wait += kAwardInterval;
  }
  labels_ = std::move(labels);
  ages_ = std::move(ages);
}

void MoveLabels::advance(float dt) {
  for (float& age : ages_) age = std::min(age + dt, kArrivalSeconds);
}

bool MoveLabels::moving() const {
  return std::ranges::any_of(ages_, [](float age) { return age < kArrivalSeconds; });
}

void MoveLabels::draw(engine::Canvas canvas,
                      const std::function<engine::Rect(Move)>& area_of) const {
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    const float arrived = engine::progress(ages_[index], 0, kArrivalSeconds);
    engine::Rect area = area_of(labels_[index].move);
    if (labels_[index].role == MoveLabel::Role::Award) {
      area.y -= 2 * area.h * (1 - engine::ease::overshoot(arrived));
    }
    draw_move_label(canvas.faded(engine::ease::out(arrived)), labels_[index], area);
  }
}

}  // namespace ply::ui
