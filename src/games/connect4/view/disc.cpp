#include "games/connect4/view/disc.hpp"

#include <array>

#include "engine/tween.hpp"

namespace ply::connect4 {
namespace {

constexpr float kGravity = 90;  // Cells per second squared.
/// How long each bounce lasts, as a share of the fall.
constexpr std::array kBounces{0.52f, 0.24f};
constexpr float kExitSeconds = 0.42f;

constexpr float fallen(float seconds) { return kGravity * seconds * seconds / 2; }

}  // namespace

std::string_view art_of(Side side) {
  return side == Side::First ? "art/connect4/disc_red.svg" : "art/connect4/disc_yellow.svg";
}

float Disc::fall_seconds() const {
  return std::sqrt(2 * (static_cast<float>(cell_.row) - kLaneRow) / kGravity);
}

void Disc::leave(Exit exit, float delay) {
  exit_row_ = row();
  exit_ = exit;
  age_ = -delay;
}

float Disc::duration() const {
  return exit_ ? kExitSeconds : fall_seconds() * (1 + kBounces[0] + kBounces[1]);
}

float Disc::row() const {
  if (!exit_) return row_on_arrival();
  const float time = std::max(age_, 0.0f);
  if (exit_ == Exit::Released) return exit_row_ + fallen(time);
  return engine::mix(exit_row_, kLaneRow, engine::ease::out(time / kExitSeconds));
}

float Disc::row_on_arrival() const {
  const float fall = fall_seconds();
  if (age_ < fall) return kLaneRow + fallen(std::max(age_, 0.0f));

  const auto home = static_cast<float>(cell_.row);
  float time = age_ - fall;
  for (const float share : kBounces) {
    const float bounce = share * fall;
    if (time < bounce) return home - fallen(bounce / 2) + fallen(time - bounce / 2);
    time -= bounce;
  }
  return home;
}

void Disc::draw(engine::Canvas canvas, const ui::Grid& grid) const {
  if (!exit_ && age_ < 0) return;
  const float gone =
      exit_ == Exit::Lifted ? engine::progress(age_, 0.15f, kExitSeconds - 0.15f) : 0;
  const engine::Vec2 centre = grid.point({static_cast<float>(cell_.column), row()});
  canvas.faded(1 - gone).image(art_of(side_),
                               engine::Rect::around(centre, grid.cell_size() * 0.86f));
}

}  // namespace ply::connect4
