#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.hpp"
#include "play/game_module.hpp"
#include "rules/game_tree.hpp"

namespace ply::analysis {

/// From best to worst.
enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// "blunder"
std::string_view id_of(Mark mark);
/// "??", as annotators write it. Empty for a sound move.
std::string_view symbol_of(Mark mark);

/// Proven scores are marked by the result that they give away, and estimates by how much of
/// Score::advantage they lose.
Mark mark_for(const Score& best, const Score& played, int scale);

struct MoveReview {
  Side side = Side::First;
  MoveValue played;  // both have a score
  MoveValue best;
  Mark mark = Mark::Best;
  std::string explanation;
  std::string better;  // the reason for the best move, unless the one played is as good

  bool is_fault() const { return mark >= Mark::Inaccuracy; }
};

struct Review {
  /// One for each move of the game; none while a search has yet to value it.
  std::vector<std::optional<MoveReview>> moves;
  bool finished = false;
  /// The turning point and the summary are known once it has finished.
  std::optional<std::size_t> turning_point;  // the move that threw the game away
  std::string summary;

  /// From 0 to 1.
  double progress() const;
  std::optional<Mark> mark_of(std::size_t ply) const;
  int count(Side side, Mark mark) const;
};

struct ReviewControl {
  std::uint64_t seed = 0;
  std::stop_token stop;
  /// Called on the searching thread after each move. May be empty.
  std::function<void(const Review&)> on_progress;
};

/// Values each position with `player`, from the last to the first, so that what the table knows of
/// the ending helps with the opening. Throws as require_scores does.
Review review(const GameModule& game, const GameTree& record, PlayerInstance& instance,
              const PlayerSpec& player, const ReviewControl& control = {});

}  // namespace ply::analysis
