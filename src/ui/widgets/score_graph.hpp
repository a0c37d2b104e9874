#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/score.hpp"
#include "rules/side.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

struct ScoreHistory {
  /// One for each move, from the first side's view.
  std::vector<std::optional<Score>> scores;
  std::size_t cursor = 0;  ///< Moves played in the position on show.
  int scale = 100;         ///< As Score::advantage takes it.
  const PerSide<std::string>& side_names;
  /// Empty, or for each move the colour of a dot that calls attention to it.
  std::span<const std::optional<Colour>> dots{};
  std::optional<Score> start{};  ///< Before the first move, if it is known.
  ScoreStyle style = ScoreStyle::Points;
};

/// Who was ahead across a game, on a card: the first side above the middle, the second below.
/// Returns the number of moves to go to when the user presses or drags on another one.
std::optional<std::size_t> score_graph(std::string_view name, Rect rect,
                                       const ScoreHistory& history);

}  // namespace ply::ui
