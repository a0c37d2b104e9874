#include "ui/board/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace ply::ui {

bool HeatMap::set(const Heat* heat) {
  const bool switched = is_on() != (heat != nullptr);
  shown_.go_to(heat ? 1 : 0);
  if (!heat || *heat == heat_) return switched;
  heat_ = *heat;
  spots_.clear();
  double largest = 0;
  for (const auto& [cell, value] : heat_.cells) largest = std::max(largest, std::abs(value));
  for (const auto& [cell, value] : heat_.cells) {
    std::string text = signed_text(value, heat_.decimals);
    if (text.starts_with('0')) continue;
    // The root keeps a pawn visible beside a queen.
    spots_.push_back({cell, std::move(text), heat_colour(value),
                      static_cast<float>(std::sqrt(std::abs(value) / largest))});
  }
  return true;
}

}  // namespace ply::ui
