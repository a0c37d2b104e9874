#pragma once

#include <cstdint>

#include "engine/canvas.hpp"
#include "rules/side.hpp"
#include "ui/board/grid.hpp"

namespace ply::connect4 {

/// Where a disc waits to be dropped, as a row above the top one.
inline constexpr float kLaneRow = -1.2f;

std::string_view art_of(Side side);

/// A disc from its drop to its removal. Its place is a function of time, whatever the frame rate.
class Disc {
 public:
  enum class Exit : std::uint8_t {
    Lifted,    ///< Taken back out of the top.
    Released,  ///< Dropped out of the bottom, as when the board is emptied.
  };

  /// Falls into `cell` after `delay` seconds.
  Disc(Side side, ui::Cell cell, float delay) : side_(side), cell_(cell), age_(-delay) {}

  Side side() const { return side_; }
  ui::Cell cell() const { return cell_; }
  /// Seconds from its release until it first touches the bottom.
  float fall_seconds() const;

  void leave(Exit exit, float delay);
  bool leaving() const { return exit_.has_value(); }
  void advance(float dt) { age_ = std::min(age_ + dt, duration()); }
  bool moving() const { return age_ < duration(); }

  void draw(engine::Canvas canvas, const ui::Grid& grid) const;

 private:
  float duration() const;
  float row() const;
  float row_on_arrival() const;

  Side side_;
  ui::Cell cell_;
  float age_;
  std::optional<Exit> exit_;
  float exit_row_ = 0;
};

}  // namespace ply::connect4
