#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/move.hpp"
#include "rules/score.hpp"

namespace ply {

struct SearchCounts {
  std::uint64_t nodes = 0;  // visited, the root included
  std::uint64_t cutoffs = 0;
  std::uint64_t first_move_cutoffs = 0;
  std::uint64_t table_probes = 0;
  std::uint64_t table_hits = 0;
  std::uint64_t null_move_cuts = 0;

  /// Both from 0 to 1.
  double first_move_share() const;
  double table_hit_rate() const;

  SearchCounts operator-(const SearchCounts& earlier) const;
  bool operator==(const SearchCounts&) const = default;
};

/// What a search found and what it cost.
struct SearchStats {
  int depth = 0;               // the deepest that was finished
  std::optional<Score> score;  // none before the first result, and from players that do not search
  std::vector<Move> line;      // the moves that it expects, all legal
  SearchCounts counts;
  double seconds = 0;
  double table_fill = 0;  // 0 to 1
  double branching = 0;   // the branching factor of a uniform tree as deep and as large

  double nodes_per_second() const;
};

/// The cost of a search that builds its tree before it looks at it.
struct TreeStats {
  std::uint64_t nodes_built = 0;
  double build_seconds = 0;
  double evaluation_seconds = 0;
};

/// One of the best moves, with the line that it begins.
struct Variation {
  Score score;
  std::vector<Move> line;
  std::uint64_t visits = 0;  // from a search that samples: the playouts that began with this move
  std::optional<double> prior;  // from a network: how likely the move seemed before any search
};

/// A self-contained snapshot of a search: its totals, and each finished depth on its own.
struct SearchReport : SearchStats {
  std::vector<SearchStats> depths;
  std::vector<Variation> variations;  // best first; empty from a search that ranks no moves
  std::optional<TreeStats> tree;
  std::string note;  // how far the result can be trusted, where the score does not say it all
  bool counts_only_nodes = false;  // the other counts are unknown
  int searching_depth = 0;         // the depth under way; 0 once the search has ended
  double progress = 0;             // 0 to 1: how much of its nearest limit it has used
};

double branching_factor(std::uint64_t nodes, int depth);

}  // namespace ply
