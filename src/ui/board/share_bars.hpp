#pragma once

#include <span>
#include <vector>

#include "ai/report.hpp"
#include "engine/tween.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

inline constexpr Colour kInstinctColour = Colour::hex(0xc58cff);
inline constexpr Colour kConclusionColour = palette::kAccent;

/// A move's share of a network's policy, and of the visits of the search that followed.
struct MoveShares {
  Move move = Move::None;
  float instinct = 0;
  float conclusion = 0;

  bool operator==(const MoveShares&) const = default;
};

/// Best first. Empty unless a network guided the search and had a choice.
std::vector<MoveShares> shares_of(const SearchReport& report);

/// Two bars in the cell of each move. The lower starts as the upper, and grows into the conclusion.
class ShareBars {
 public:
  void set(std::vector<MoveShares> shares);
  std::span<const MoveShares> all() const { return shares_; }

  void advance(float dt) { arrival_.advance(dt); }
  bool moving() const { return arrival_.moving(); }
  /// `cell` is that of the move at `index`.
  void draw(Canvas canvas, std::size_t index, Rect cell) const;

 private:
  std::vector<MoveShares> shares_;
  engine::Tween arrival_{1, 0.7f, engine::ease::linear};
};

}  // namespace ply::ui
