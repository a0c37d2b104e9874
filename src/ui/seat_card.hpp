#pragma once

#include "engine/tween.hpp"
#include "ui/station.hpp"

namespace ply::ui {

/// Who sits on a side, their wins and captures, and how far they are through a search.
class SeatCard {
 public:
  void draw(const Station& station, Side side, engine::Rect rect);

 private:
  engine::Tween lit_{0, 0.2f};
};

}  // namespace ply::ui
