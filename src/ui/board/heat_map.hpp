#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/tween.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// What each cell is worth to the first side. Cells count row by row from that side's top left.
struct Heat {
  std::map<int, double> cells;
  int decimals = 0;

  bool operator==(const Heat&) const = default;
};

constexpr Colour heat_colour(double value) { return value > 0 ? palette::kGood : palette::kBad; }

/// A Heat on a board, fading in and out. Each view paints the spots clear of its own pieces.
class HeatMap {
 public:
  struct Spot {
    int cell = 0;
    std::string text;  ///< Signed, so that nothing depends on the colour.
    Colour colour;
    float strength = 0;  ///< Up to 1, for the largest.
  };

  /// Null for none. Returns whether that is a change.
  bool set(const Heat* heat);
  bool is_on() const { return shown_.target() > 0; }

  void advance(float dt) { shown_.advance(dt); }
  bool moving() const { return shown_.moving(); }
  /// From 0 to 1.
  float shown() const { return shown_.value(); }
  /// The cells that do not round to 0.
  std::span<const Spot> spots() const { return shown() > 0 ? spots_ : std::span<const Spot>(); }

 private:
  Heat heat_;
  std::vector<Spot> spots_;
  engine::Tween shown_{0, 0.25f};
};

}  // namespace ply::ui
