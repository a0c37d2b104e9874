#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/searches/recorded_search.hpp"

namespace ply::ui {

/// What is known of a node at one step. As in the textbooks, every value is for the side to move at
/// the root, which maximises, while its opponent minimises.
struct NodeValues {
  enum class Sense : std::uint8_t { Exactly, AtLeast, AtMost };

  std::optional<Value> value;
  Sense sense = Sense::Exactly;
  Value alpha = -kInfinity;
  Value beta = kInfinity;
};

/// Whether the node was given up early, by any rule but a cut-off, the table or the null move.
inline bool is_shortcut(ValueSource value_source) { return value_source >= ValueSource::FarAhead; }

/// One pass of a recorded search, wound to any of its steps. Copies share the recording.
class Replay {
 public:
  /// The recording has a step. It starts at the end of the pass that chose the move.
  Replay(const GameModule& game, std::shared_ptr<const analysis::RecordedSearch> search);

  const GameModule& game() const { return *game_; }
  const analysis::RecordedSearch& search() const { return *search_; }
  const Recording& recording() const { return search_->recording; }
  bool prunes() const { return recording().method == Recording::Method::AlphaBeta || proves(); }
  bool proves() const { return recording().method == Recording::Method::Proving; }
  bool samples() const { return recording().method == Recording::Method::Sampling; }

  std::size_t pass() const { return pass_; }
  void show_pass(std::size_t pass);
  SearchNodeId root() const { return recording().roots[pass_]; }

  const RecordedNode& node(SearchNodeId id) const { return recording().nodes[id]; }
  /// In the order of the search or, where it samples, of the moves.
  std::vector<SearchNodeId> children(SearchNodeId id) const;
  static bool is_max(int level) { return level % 2 == 0; }
  Side mover(int level) const;
  bool is_pass(SearchNodeId id) const { return node(id).move == Move::None && node(id).level > 0; }
  /// A quick look at the move promised more than expected, and the next visit is to the same move.
  bool is_searched_again(SearchNodeId id) const;
  /// What a weakened player adds to the value of a move at the root.
  Value bonus(SearchNodeId id) const;

  /// The step just taken.
  std::uint32_t step() const { return step_; }
  std::uint32_t first_step() const { return node(root()).first_step; }
  std::uint32_t last_step() const { return node(root()).last_step; }
  bool at_end() const { return step_ == last_step(); }
  RecordedStep current() const { return recording().steps[step_]; }
  void seek(std::int64_t step);
  /// The next step that skips something, by a cut-off, the table or a shortcut.
  std::optional<std::uint32_t> next_saving() const;

  bool reached(SearchNodeId id) const { return node(id).first_step <= step_; }
  bool settled(SearchNodeId id) const { return node(id).last_step <= step_; }
  bool has_cut(SearchNodeId id) const {
    return node(id).skipped > 0 && node(id).last_step - 1 <= step_;
  }
  bool has_pruned(SearchNodeId id) const {
    return node(id).pruned > 0 && node(id).last_step - 1 <= step_;
  }
  NodeValues figures(SearchNodeId id) const { return figures(id, step_); }
  NodeValues figures(SearchNodeId id, std::uint32_t step) const;
  /// The best child so far. kNoNode if no move has stood out.
  SearchNodeId best_child(SearchNodeId id) const;
  /// From the root: the best line at the end, and before that the way to the step's node.
  std::vector<SearchNodeId> highlighted_path() const;

  // The statistics of a search that samples, up to this step.
  std::uint32_t visits(SearchNodeId id) const { return samples_[id].visits; }
  /// The share of the points that went to the side to move at the root.
  double share(SearchNodeId id) const;

 private:
  struct Samples {
    std::uint32_t visits = 0;
    std::uint32_t reward = 0;
  };

  std::size_t deciding_pass();
  void count_playout(std::uint32_t step, int times);
  NodeValues::Sense sense_of_result(SearchNodeId id) const;

  const GameModule* game_;
  std::shared_ptr<const analysis::RecordedSearch> search_;
  std::size_t pass_ = 0;
  std::uint32_t step_ = 0;
  std::vector<Samples> samples_;
};

}  // namespace ply::ui
