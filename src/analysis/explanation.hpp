#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "analysis/analysis_config.hpp"
#include "analysis/playback.hpp"
#include "play/game_module.hpp"

namespace ply::analysis {

/// Why a move is good or bad.
struct Explanation {
  /// A few sentences. Empty for a move with neither a reason nor a score.
  std::string text{};
  /// What the text names. Empty when it gives only a score.
  std::vector<Theme> themes{};
  /// The moves that show it, from the position before the move. They begin with the move itself or
  /// with the one that it missed, and are empty when there is nothing to show.
  std::vector<Step> steps{};
};

/// "column 4", "Nf3"
std::string move_phrase(const GameModule& game, const Position& position, Move move);
/// move_phrase(), written to start a sentence.
std::string move_title(const GameModule& game, const Position& position, Move move);

/// A move by itself.
Explanation explain(const GameModule& game, const Position& position, const MoveValue& value);

/// A move against a better one: what it allows, or misses, or else what it makes worse.
/// Both have a score.
Explanation explain_fault(const GameModule& game, const Position& position, const MoveValue& played,
                          const MoveValue& best);
/// The better one in turn. What it gives up is no reason for it, and is left out.
Explanation explain_better(const GameModule& game, const Position& position, const MoveValue& best);

std::vector<std::string> ids_of(std::span<const Theme> themes);
/// Ids that the game does not know are left out.
std::vector<Theme> themes_named(const GameModule& game, std::span<const std::string_view> ids);

}  // namespace ply::analysis
