#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/searches/recorded_search.hpp"
#include "analysis/searches/typed_tree.hpp"
#include "ui/tree/sampling.hpp"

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

/// What the window at the root makes of a pass.
enum class PassKind : std::uint8_t {
  Whole,       ///< Any value can come out.
  Question,    ///< Is the value at least beta? MTD(f) and the solver ask these.
  Closing,     ///< After MTD(f)'s questions, a narrow window around their answer finds the line.
  Aspiration,  ///< A window around a guess.
};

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
  /// Null unless it samples.
  const Sampling* sampling() const { return sampling_ ? &*sampling_ : nullptr; }
  /// Null unless the search is of a typed tree.
  const analysis::TypedTree* typed() const { return typed_; }

  std::size_t pass() const { return pass_; }
  void show_pass(std::size_t pass);
  PassKind kind_of_pass(std::size_t pass) const;
  SearchNodeId root() const { return recording().roots[pass_]; }

  const RecordedNode& node(SearchNodeId id) const { return recording().nodes[id]; }
  /// In the order of the search or, where it samples, of the moves.
  std::vector<SearchNodeId> children(SearchNodeId id) const;
  static bool is_max(int level) { return level % 2 == 0; }
  Side mover(int level) const;
  bool is_pass(SearchNodeId id) const { return node(id).move == Move::None && node(id).level > 0; }
  /// A quick look at the move promised more than expected, and the next visit is to the same move.
  bool is_searched_again(SearchNodeId id) const;
  /// Its window was narrowed on purpose, to ask only on which side of it the value falls.
  bool asks_yes_or_no(SearchNodeId id) const;
  /// What a weakened player adds to the value of a move at the root.
  Value bonus(SearchNodeId id) const;

  /// The step just taken.
  std::uint32_t step() const { return step_; }
  std::uint32_t first_step() const { return node(root()).first_step; }
  std::uint32_t last_step() const;
  bool at_end() const { return step_ == last_step(); }
  RecordedStep current() const;
  /// The step that comes to a node.
  std::uint32_t step_of(SearchNodeId id) const;
  void seek(std::int64_t step);
  /// The next step that skips something, by a cut-off, the table or a shortcut.
  std::optional<std::uint32_t> next_saving() const;

  bool reached(SearchNodeId id) const {
    return sampling_ ? sampling_->has(id) : node(id).first_step <= step_;
  }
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

 private:
  std::size_t deciding_pass();
  /// With the values and bounds of the node's own side to move turned into those of the root's.
  NodeValues for_max(SearchNodeId id, const NodeValues& own) const;
  NodeValues::Sense sense_of_result(SearchNodeId id) const;

  const GameModule* game_;
  std::shared_ptr<const analysis::RecordedSearch> search_;
  std::size_t pass_ = 0;
  std::uint32_t step_ = 0;
  std::optional<Sampling> sampling_;
  const analysis::TypedTree* typed_ = nullptr;
};

}  // namespace ply::ui
