#pragma once

#include <optional>
#include <string_view>

#include "ai/limits.hpp"
#include "games/chess/board.hpp"

namespace ply::chess::outside {

/// The legal move that an engine's word names.
std::optional<Move> read_move(const Board& board, std::string_view word);

/// Builds a report from the `info` lines of one search. What makes no sense in them is skipped.
class InfoReader {
 public:
  explicit InfoReader(const Board& root) : root_(root) {}

  void read(std::string_view line);
  /// The search so far, timed by our clock and not the engine's.
  SearchReport report() const;
  double seconds() const { return clock_.seconds(); }

 private:
  void finish_depth(int depth);

  Board root_;
  Stopwatch clock_;
  SearchReport report_{.counts_only_nodes = true, .searching_depth = 1};
  SearchStats before_depth_;  // the totals when the newest entry in `depths` began
  SearchStats after_depth_;
  int announced_depth_ = 0;
};

}  // namespace ply::chess::outside
