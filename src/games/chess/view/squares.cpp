#include "games/chess/view/squares.hpp"

#include <numbers>

namespace ply::chess {
namespace {

using engine::Vec2;

constexpr Vec2 kMiddle{3.5f, 3.5f};

constexpr Vec2 rotated(Vec2 v, Vec2 x_axis) {
  return x_axis * v.x + Vec2{-x_axis.y, x_axis.x} * v.y;
}

}  // namespace

RotatedGrid::RotatedGrid(const ui::Grid& grid, float turn) : grid_(grid) {
  const Vec2 axis = turn == 1 ? Vec2{-1, 0} : engine::direction(turn * std::numbers::pi_v<float>);
  x_axis_ = axis / (std::abs(axis.x) + std::abs(axis.y));
}

Vec2 RotatedGrid::point(Vec2 spot) const {
  return grid_.point(kMiddle + rotated(spot - kMiddle, x_axis_));
}

Vec2 RotatedGrid::spot_at(Vec2 point) const {
  const Vec2 inverse = Vec2{x_axis_.x, -x_axis_.y} / engine::dot(x_axis_, x_axis_);
  return kMiddle + rotated((point - grid_.bounds.centre()) / grid_.pitch(), inverse);
}

}  // namespace ply::chess
