#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/searches/recorded_search.hpp"

namespace ply::ui {

/// What the UCT rule or, with priors, the PUCT rule makes of a move, for the side that plays it.
struct UctSum {
  double points = 0;
  std::uint32_t visits = 0;
  std::uint32_t parent_visits = 0;
  double mean = 0;
  double bonus = 0;

  double total() const { return mean + bonus; }
};

/// A Monte Carlo search, wound to any phase of any iteration. An iteration has a step for each move
/// that it selects or adds, one for its playout and one for backing up.
class Sampling {
 public:
  enum class Phase : std::uint8_t { Select, Expand, PlayOut, BackUp, Done };

  explicit Sampling(std::shared_ptr<const analysis::RecordedSearch> search);

  std::uint32_t iterations() const { return static_cast<std::uint32_t>(starts_->size() - 1); }
  /// That of `iterations()` is the last step of all, at which the search is done.
  std::uint32_t first_step_of(std::uint32_t iteration) const { return (*starts_)[iteration]; }
  /// The step that adds a node.
  std::uint32_t step_of(SearchNodeId id) const;
  void seek(std::uint32_t step);

  std::uint32_t iteration() const { return iteration_; }
  Phase phase() const { return phase_; }
  bool has_played_out() const { return phase_ == Phase::PlayOut || phase_ == Phase::BackUp; }
  /// The node just selected or added, or else the one at which the playout starts.
  SearchNodeId focus() const { return focus_; }
  bool leads_to_focus(SearchNodeId id) const;
  std::span<const Move> playout_moves() const;
  /// Of the iteration's playout, from 0 to 1, for the side to move at the root.
  double reward() const { return recording().playouts[iteration_].reward; }

  bool has(SearchNodeId id) const;
  std::uint32_t visits(SearchNodeId id) const { return samples_[id].visits; }
  /// The share of the points that went to the side to move at the root. It has a visit.
  double share(SearchNodeId id) const;
  double exploration() const { return search_->spec.settings.real("exploration"); }
  /// Whether a network gave priors and values, in place of playouts.
  bool guided() const { return !recording().priors.empty(); }
  double prior(SearchNodeId id) const { return recording().priors[id]; }
  /// None at the root and, without priors, before a node's first visit.
  std::optional<UctSum> uct(SearchNodeId id) const;

 private:
  struct Samples {
    std::uint32_t visits = 0;
    double points = 0;  // for the side that moved into the node
  };

  const Recording& recording() const { return search_->recording; }
  const RecordedNode& node(SearchNodeId id) const { return recording().nodes[id]; }
  void count_playouts(std::uint32_t playouts);

  std::shared_ptr<const analysis::RecordedSearch> search_;
  std::shared_ptr<const std::vector<std::uint32_t>> starts_;
  std::uint32_t iteration_ = 0;
  Phase phase_ = Phase::Done;
  SearchNodeId focus_ = 0;
  std::uint32_t counted_ = 0;
  std::vector<Samples> samples_;
};

}  // namespace ply::ui
