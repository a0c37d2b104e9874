#include "ui/widgets/slider.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

constexpr float kKnobRadius = 7;

/// The place of `max` on the slider.
float end_of_numbers(const SliderScale& scale) { return scale.unlimited_end ? 0.92f : 1; }

// A range that starts at zero has no logarithm there, so it is shifted by one.
double warped(const SliderScale& scale, double value) {
  if (scale.spread == SliderScale::Spread::Linear) return value;
  return scale.min > 0 ? std::log(value) : std::log1p(value);
}

double unwarped(const SliderScale& scale, double value) {
  if (scale.spread == SliderScale::Spread::Linear) return value;
  return scale.min > 0 ? std::exp(value) : std::expm1(value);
}

/// Rounds to the last of `digits` digits of a number as large as `size`.
double to_digits(double value, double size, int digits) {
  const double exponent = std::floor(std::log10(size)) + 1 - digits;
  const double step = std::pow(10, std::abs(exponent));
  // Dividing by 100 gives the double nearest to the decimal; multiplying by 0.01 may not.
  return exponent < 0 ? std::round(value * step) / step : std::round(value / step) * step;
}

double round_value(const SliderScale& scale, double value) {
  if (scale.spread == SliderScale::Spread::Linear) {
    return to_digits(value, scale.max - scale.min, 3);
  }
  if (scale.spread == SliderScale::Spread::Logarithmic) return to_digits(value, value, 2);
  return std::exp2(std::round(std::log2(value)));
}

/// A dot at each stop, on a slider with few enough to count.
void draw_stops(Canvas canvas, Rect run, const SliderScale& scale, float knob) {
  const double steps = scale.max - scale.min;
  if (!scale.whole || scale.spread != SliderScale::Spread::Linear || steps > 12) return;
  for (int step = 1; step < steps; ++step) {
    const float place = scale.place_of(scale.min + step);
    canvas.circle(run.at(place, 0.5f), 1.25f, place < knob ? palette::kPanel : palette::kDimText);
  }
}

}  // namespace

float SliderScale::place_of(double value) const {
  if (value == kUnlimited) return 1;
  if (max <= min) return 0;
  const double low = warped(*this, min);
  const double share =
      (warped(*this, std::clamp(value, min, max)) - low) / (warped(*this, max) - low);
  return static_cast<float>(share) * end_of_numbers(*this);
}

double SliderScale::value_at(float place) const {
  const float end = end_of_numbers(*this);
  if (unlimited_end && place > (end + 1) / 2) return kUnlimited;
  if (place >= end) return max;
  if (place <= 0 || max <= min) return min;
  const double exact = unwarped(
      *this, std::lerp(warped(*this, min), warped(*this, max), static_cast<double>(place / end)));
  const double value = round_value(*this, exact);
  return std::clamp(whole ? std::round(value) : value, min, max);
}

SliderResult slider(std::string_view name, Rect rect, double value, const SliderScale& scale,
                    bool dormant) {
  const PointerState touched = touch(name, rect);
  const Rect run = Rect::around(rect.centre(), {rect.w - 2 * kKnobRadius, 5});
  if (touched.held || touched.released) {
    // Taking hold of the knob without moving it keeps an exact value as it is.
    const float x = engine::frame_input().pointer.x;
    const bool on_knob = std::abs(x - run.at(scale.place_of(value), 0).x) <= kKnobRadius;
    const bool still = std::abs(x - ImGui::GetIO().MouseClickedPos[0].x) < 1;
    if (!on_knob || !still) value = scale.value_at((x - run.x) / run.w);
  }

  Canvas canvas = engine::window_canvas();
  const float place = scale.place_of(value);
  const bool follows_pointer = touched.held && scale.max - scale.min > 12;
  if (follows_pointer) touched.memory.motion.jump_to(place);
  const float knob = touched.memory.glide(place);
  Rect track = canvas.snap(run.inset(-kKnobRadius, 0));
  canvas.fill(track, palette::kLine, track.h / 2);
  const Rect filled = track.cut_left(kKnobRadius + run.w * knob);
  if (!dormant) canvas.fill(filled, palette::kAccent, track.h / 2);
  draw_stops(canvas, {run.x, track.y, run.w, track.h}, scale, dormant ? 0 : knob);
  const Vec2 centre = filled.at(1, 0.5f);
  canvas.circle(centre, kKnobRadius + 5, palette::kAccent.faded(0.22f * touched.glow));
  canvas.circle(centre, kKnobRadius, dormant ? palette::kDimText : palette::kText);
  return {value, touched.released};
}

}  // namespace ply::ui
