#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/canvas.hpp"
#include "rules/move.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A few characters to write on the board about one move, such as its value.
struct MoveLabel {
  enum class Tone : std::uint8_t { Neutral, Good, Bad, Faint, Doubtful, Worst };
  enum class Role : std::uint8_t {
    Plain,
    Favourite,  ///< Outlined, and marked with a pointer.
    Award,      ///< Drops onto the board, the last of them first.
    Badge,  ///< A review's mark, such as "??", on a move that has been played. It hides no piece.
  };

  Move move = Move::None;
  std::string text;
  Tone tone = Tone::Neutral;
  Role role = Role::Plain;

  bool operator==(const MoveLabel&) const = default;
};

/// The labels on a board, and their arrival.
class MoveLabels {
 public:
  /// A label whose move had one of its kind before changes in place.
  void set(std::vector<MoveLabel> labels);
  std::span<const MoveLabel> all() const { return labels_; }

  void advance(float dt);
  bool moving() const;
  /// Each is as high as its area, and centred in it.
  void draw(Canvas canvas, std::span<const Rect> areas) const;

 private:
  std::vector<MoveLabel> labels_;
  std::vector<float> ages_;  // negative while a label waits its turn
};

/// A move's place in the expected line, counted from 0, on a round badge.
void draw_step_number(Canvas canvas, std::size_t step, Vec2 centre, float radius, Colour face,
                      Colour ink);

}  // namespace ply::ui
