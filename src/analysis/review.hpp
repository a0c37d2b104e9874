#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/analysis_config.hpp"
#include "analysis/explanation.hpp"
#include "analysis/marks.hpp"
#include "analysis/valuer.hpp"
#include "rules/game_tree.hpp"

namespace ply::analysis {

struct MoveReview {
  Side side = Side::First;
  MoveValue played;  // both have a score
  MoveValue best;
  Mark mark = Mark::Best;
  bool only_move = false;  // hard to find, where all others are mistakes
  Explanation explanation{};
  Explanation better{};  // for the best move, unless the one played is as good

  bool is_fault() const { return mark >= Mark::Inaccuracy; }
  /// "!", "??", or nothing.
  std::string_view symbol() const { return only_move ? "!" : symbol_of(mark); }
};

struct Review {
  /// One for each move of the game; none while a search has yet to value it.
  std::vector<std::optional<MoveReview>> moves;
  bool finished = false;
  /// The last that the game passed through.
  std::optional<Opening> opening{};

  // The rest is known once it has finished.
  /// One for each position. All else follows from them, so they are what is stored.
  std::vector<PositionValue> values{};
  std::optional<std::size_t> turning_point{};  // the move that threw the game away
  std::string summary{};
  /// From 0 to 100; none for a side that made no move.
  PerSide<std::optional<double>> accuracy{};

  /// From 0 to 1.
  double progress() const;
  std::optional<Mark> mark_of(std::size_t ply) const;
  int count(Side side, Mark mark) const;
  /// The main theme of each of a side's mistakes and blunders that has one.
  std::vector<Theme> missed_by(Side side) const;
};

/// Those of the main line, from the start to the end.
std::vector<Position> positions_of(const GameTree& record);

/// Of the main line, from the value of each of its positions.
Review review_from(const GameModule& game, const GameTree& record,
                   std::vector<PositionValue> values);

/// Values each position, from the last to the first, so that what the table knows of the ending
/// helps with the opening. A move that looks bad gets a more careful look. `on_progress` is called
/// after each move.
Review review(Valuer& valuer, const GameTree& record,
              const std::function<void(const Review&)>& on_progress = {});

}  // namespace ply::analysis
