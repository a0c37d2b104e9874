#include "ai/report.hpp"

#include <cmath>

namespace ply {
namespace {

double share(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

double SearchCounts::first_move_share() const { return share(first_move_cutoffs, cutoffs); }

double SearchCounts::table_hit_rate() const { return share(table_hits, table_probes); }

SearchCounts SearchCounts::operator-(const SearchCounts& earlier) const {
  return {.nodes = nodes - earlier.nodes,
          .cutoffs = cutoffs - earlier.cutoffs,
          .first_move_cutoffs = first_move_cutoffs - earlier.first_move_cutoffs,
          .table_probes = table_probes - earlier.table_probes,
          .table_hits = table_hits - earlier.table_hits,
          .null_move_cuts = null_move_cuts - earlier.null_move_cuts};
}

double SearchStats::nodes_per_second() const {
  return seconds > 0 ? static_cast<double>(counts.nodes) / seconds : 0;
}

double branching_factor(std::uint64_t nodes, int depth) {
  return depth > 0 ? std::pow(static_cast<double>(nodes), 1.0 / depth) : 0;
}

}  // namespace ply
