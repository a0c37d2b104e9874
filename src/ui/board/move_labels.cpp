#include "ui/board/move_labels.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "engine/tween.hpp"

namespace ply::ui {
namespace {

constexpr float kArrivalSeconds = 0.3f;

Colour colour_of_tone(MoveLabel::Tone tone) {
  switch (tone) {
    case MoveLabel::Tone::Good: return palette::kGood;
    case MoveLabel::Tone::Bad: return palette::kBad;
    case MoveLabel::Tone::Faint: return palette::kDimText;
    case MoveLabel::Tone::Doubtful: return palette::kSecond;
    case MoveLabel::Tone::Worst: return palette::kFirst;
    case MoveLabel::Tone::Neutral: break;
  }
  return palette::kText;
}

using TwoLines = std::pair<std::string_view, std::string_view>;

/// Breaks before the first word of several letters but the opening one: "win|in 3", "9 k|visits".
TwoLines two_lines(std::string_view text) {
  std::size_t space = text.find(' ');
  if (space != std::string_view::npos && text.find(' ', space + 1) == space + 2) space += 2;
  if (space == std::string_view::npos) return {text, {}};
  return {text.substr(0, space), text.substr(space + 1)};
}

void draw_move_label(Canvas canvas, const MoveLabel& label, Rect area) {
  const Colour colour = colour_of_tone(label.tone);
  const bool award = label.role == MoveLabel::Role::Award;
  const bool favourite = label.role == MoveLabel::Role::Favourite;
  const bool faint = label.tone == MoveLabel::Tone::Faint;
  TextStyle style{.size = std::round(area.h * (faint ? 0.46f : 0.56f)),
                  .face = faint ? Face::SemiBold : Face::Bold,
                  .colour = award ? palette::kBackground : colour,
                  .align = Align::Centre};
  // An area too squat for a pill is filled by a tile, on which "loss in 12" takes two lines.
  const bool tile = area.w < 2 * area.h;
  const auto [first, second] = tile ? two_lines(label.text) : TwoLines{label.text, {}};
  if (tile) style.size = std::round(area.h * (second.empty() ? 0.4f : 0.37f));
  const float padding = area.h * (tile ? 0.2f : 0.7f);
  while (style.size > 9 && canvas.text_width(first, style) + padding > area.w) style.size -= 1;
  const float width = std::max(canvas.text_width(first, style) + padding, area.h * 1.4f);
  const Rect pill = tile ? area : Rect::around(area.centre(), {width, area.h});
  const float radius = std::floor(area.h / (tile ? 4.0f : 2.0f));

  if (award || (favourite && !faint)) canvas.shadow(pill, colour.faded(0.35f), radius, 12);
  canvas.fill(pill, award ? colour : mix(palette::kWell, colour, faint ? 0.06f : 0.14f), radius);
  if (favourite) {
    canvas.outline(pill, colour.faded(faint ? 0.5f : 1), radius, faint ? 1 : 2);
    const float size = area.h * 0.15f;
    const Vec2 tip = pill.at(0.5f, 0) - Vec2{0, size * 0.6f};
    canvas.polygon(std::array{tip, tip - Vec2{size, size}, tip + Vec2{size, -size}}, colour);
  }
  canvas.text(first, pill.at(0.5f, second.empty() ? 0.5f : 0.31f), style);
  style.size = std::max(10.0f, std::round(area.h * 0.3f));
  style.face = Face::SemiBold;
  if (!second.empty()) canvas.text(second, pill.at(0.5f, 0.72f), style);
}

void draw_mark_badge(Canvas canvas, const MoveLabel& label, Rect area, float arrived) {
  const float radius = area.h / 2 * engine::mix(0.6f, 1.0f, engine::ease::overshoot(arrived));
  canvas.circle(area.centre(), radius, palette::kWell);
  canvas.circle(area.centre(), radius - 1.5f, colour_of_tone(label.tone));
  canvas.text(label.text, area.centre(),
              {std::round(area.h * 0.58f), Face::Bold, palette::kBackground, Align::Centre});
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

void MoveLabels::draw(Canvas canvas, std::span<const Rect> areas) const {
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    const float arrived = engine::progress(ages_[index], 0, kArrivalSeconds);
    Rect area = areas[index];
    if (labels_[index].role == MoveLabel::Role::Badge) {
      draw_mark_badge(canvas.faded(engine::ease::out(arrived)), labels_[index], area, arrived);
      continue;
    }
    if (labels_[index].role == MoveLabel::Role::Award) {
      area.y -= 2 * area.h * (1 - engine::ease::overshoot(arrived));
    }
    draw_move_label(canvas.faded(engine::ease::out(arrived)), labels_[index], area);
  }
}

void draw_step_number(Canvas canvas, std::size_t step, Vec2 centre, float radius, Colour face,
                      Colour ink) {
  canvas.circle(centre, radius, face);
  canvas.text(std::to_string(step + 1), centre,
              {.size = std::round(radius * 1.3f),
               .face = Face::Bold,
               .colour = ink,
               .align = Align::Centre});
}

}  // namespace ply::ui
