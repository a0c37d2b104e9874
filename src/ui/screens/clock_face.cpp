#include "ui/screens/clock_face.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/gui.hpp"
#include "ui/widgets/icon.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {
namespace {

constexpr double kTenthsBelow = 10;

double step_of(double seconds) { return seconds <= kTenthsBelow ? 0.1 : 1; }

/// Rounded up, ignoring the rounding error in a sum of fractions.
long steps_in(double seconds) { return std::lround(std::ceil(seconds / step_of(seconds) - 1e-6)); }

/// Each digit has a cell of one width, so that the others stand still as it changes.
void draw_digits(Canvas canvas, std::string_view text, Vec2 left, TextStyle style) {
  style.align = Align::Centre;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_digit = text[i] != ':' && text[i] != '.';
    const float cell = std::round(style.size * (is_digit ? 0.66f : 0.32f));
    canvas.text(text.substr(i, 1), {left.x + cell / 2, left.y}, style);
    left.x += cell;
  }
}

}  // namespace

std::string clock_text(double seconds) {
  const long steps = steps_in(seconds);
  if (seconds <= kTenthsBelow) return fmt::format("0:{:02}.{}", steps / 10, steps % 10);
  if (steps < 3600) return fmt::format("{}:{:02}", steps / 60, steps % 60);
  return fmt::format("{}:{:02}:{:02}", steps / 3600, steps / 60 % 60, steps % 60);
}

std::string time_control_name(const TimeControl& control) {
  if (control.moves || control.base_ms % 60'000 != 0) return control.text() + " s";
  return fmt::format("{}+{:g}", control.base_ms / 60'000,
                     static_cast<double>(control.increment_ms) / 1000);
}

bool is_low_on_time(const GameClock& clock, Side side) {
  return clock.seconds_left(side) <=
         std::min(30.0, static_cast<double>(clock.control().base_ms) / 6000);
}

void ClockFace::draw(const GameSession& session, Side side, Rect rect) {
  const GameClock clock = *session.referee().clock();
  const double seconds = clock.seconds_left(side);
  const bool own_turn = session.position().side_to_move() == side;
  const bool ticking = own_turn && session.clock_running();
  const bool is_low = is_low_on_time(clock, side);
  if (ticking) {
    const double next_reading = static_cast<double>(steps_in(seconds) - 1) * step_of(seconds);
    engine::request_frame(static_cast<float>(seconds - next_reading));
  }
  const float running = engine::animate(running_, ticking || seconds == 0 ? 1 : 0);
  const float low = engine::animate(low_, is_low ? 1 : 0);
  const Colour signal = mix(palette::kAccent, palette::kBad, low);

  // Short of time, a running clock turns dark on bright, which shows without colour too.
  const float alarm = low * running;
  const Colour resting = mix(palette::kDimText, palette::kBad, low);
  const Colour ink = alarm > 0.5f ? palette::kWell : mix(resting, palette::kText, running);
  Canvas canvas = engine::window_canvas();
  canvas.fill(rect, mix(palette::kWell.faded(0.55f + 0.3f * running), palette::kBad, alarm), 8);

  Rect rest = rect.inset(9, 0);
  draw_digits(canvas, clock_text(seconds), rest.at(0, 0.5f), {22, Face::Bold, ink});
  const Vec2 dial = rest.cut_right(20, 7).centre();
  const Colour hand = alarm > 0.5f ? palette::kWell : mix(resting, signal, running);
  if (seconds == 0) {
    draw_icon(canvas, Icon::Flag, dial, hand);
    return;
  }
  if (own_turn && session.paused() && !ticking && !session.cursor().outcome() &&
      !session.cursor().fixed()) {
    draw_icon(canvas, Icon::Pause, dial, hand);
  } else {
    // In whole steps, since each shape of arc is a texture of its own.
    constexpr float kDialSteps = 60;
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    const auto share =
        static_cast<float>(seconds * 1000 / static_cast<double>(clock.control().base_ms));
    const float sweep = kTurn * std::ceil(std::min(share, 1.0f) * kDialSteps) / kDialSteps;
    canvas.ring(dial, 8, 3, hand.faded(0.22f));
    canvas.arc(dial, 8, -kTurn / 4, sweep, 3, hand);
  }
  if (const auto increment = static_cast<double>(clock.control().increment_ms); increment > 0) {
    const Colour colour = alarm > 0.5f ? palette::kWell : palette::kDimText;
    canvas.text(fmt::format("+{:g}", increment / 1000), rest.at(1, 0.5f),
                {12, Face::SemiBold, colour, Align::Right});
  }
}

}  // namespace ply::ui
