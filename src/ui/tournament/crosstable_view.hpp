#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/tween.hpp"
#include "ui/tournament/live_tournament.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Some of a tournament's games: one player's, or those against one rival.
struct GameFilter {
  std::size_t player = 0;
  std::optional<std::size_t> rival{};

  bool passes(const ScheduledGame& game) const;
  bool operator==(const GameFilter&) const = default;
};

/// A name that is too long keeps its last word, which is what tells a player from its namesakes.
void name_label(Rect rect, std::string_view name, TextStyle style);

/// The standings, with each player's points against each other. Rows glide as the order changes.
class CrosstableView {
 public:
  /// Returns what the user clicked: a row, or one cell.
  std::optional<GameFilter> draw(Rect rect, const LiveTournament& live,
                                 const std::optional<GameFilter>& chosen);

 private:
  std::vector<engine::Tween> ranks_;  // of each player
};

}  // namespace ply::ui
