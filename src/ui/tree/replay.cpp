#include "ui/tree/replay.hpp"

#include <algorithm>

#include "analysis/searches/typed_tree_game.hpp"

namespace ply::ui {

Replay::Replay(const GameModule& game, std::shared_ptr<const analysis::RecordedSearch> search)
    : game_(&game), search_(std::move(search)) {
  if (samples()) sampling_.emplace(search_);
  if (game_ == &analysis::typed_tree_game()) typed_ = &search_->root.state<analysis::TypedTree>();
  show_pass(samples() ? 0 : deciding_pass());
}

/// The last pass that found the move which was played, passing over one that was stopped if the
/// pass before had found it too.
std::size_t Replay::deciding_pass() {
  const std::vector<SearchNodeId>& roots = recording().roots;
  step_ = node(roots.back()).last_step;
  const auto found_move = [&](std::size_t pass) {
    const SearchNodeId best = best_child(roots[pass]);
    return best != kNoNode && node(best).move == search_->decision.move;
  };
  const auto stopped = [&](std::size_t pass) {
    return pass > 0 && node(roots[pass]).value_source == ValueSource::Stopped;
  };
  for (std::size_t pass = roots.size(); pass-- > 0;) {
    if (found_move(pass)) return stopped(pass) && found_move(pass - 1) ? pass - 1 : pass;
  }
  return roots.size() - (stopped(roots.size() - 1) ? 2 : 1);
}

void Replay::show_pass(std::size_t pass) {
  pass_ = pass;
  seek(last_step());
}

PassKind Replay::kind_of_pass(std::size_t pass) const {
  const RecordedNode& top = node(recording().roots[pass]);
  const int width = top.beta - top.alpha;
  if (width == 2 * kInfinity) return PassKind::Whole;
  if (width == 1) return PassKind::Question;
  return width == 2 && pass > 0 && kind_of_pass(pass - 1) == PassKind::Question
             ? PassKind::Closing
             : PassKind::Aspiration;
}

std::vector<SearchNodeId> Replay::children(SearchNodeId id) const {
  std::vector<SearchNodeId> found;
  for (SearchNodeId child = node(id).first_child; child != kNoNode;
       child = node(child).next_sibling) {
    found.push_back(child);
  }
  if (samples()) std::ranges::sort(found, {}, [&](SearchNodeId child) { return node(child).move; });
  return found;
}

Side Replay::mover(int level) const {
  const Side first = search_->root.side_to_move();
  return is_max(level) ? first : opponent(first);
}

bool Replay::is_searched_again(SearchNodeId id) const {
  const SearchNodeId next = node(id).next_sibling;
  return next != kNoNode && node(next).move == node(id).move && node(next).trial == node(id).trial;
}

bool Replay::asks_yes_or_no(SearchNodeId id) const {
  if (proves()) return true;
  for (; node(id).beta - node(id).alpha == 1; id = node(id).parent) {
    if (node(id).parent == kNoNode) return true;
    const NodeValues given = for_max(id, {.alpha = node(id).alpha, .beta = node(id).beta});
    const NodeValues above = figures(node(id).parent, node(id).first_step - 1);
    if (given.alpha != above.alpha || given.beta != above.beta) return true;
  }
  return false;
}

Value Replay::bonus(SearchNodeId id) const {
  if (node(id).level != 1 || is_decisive(node(id).value)) return 0;
  const auto found = recording().bonuses.find(node(id).move);
  return found == recording().bonuses.end() ? 0 : found->second;
}

std::uint32_t Replay::last_step() const {
  return sampling_ ? sampling_->first_step_of(sampling_->iterations()) : node(root()).last_step;
}

RecordedStep Replay::current() const {
  if (sampling_) return {sampling_->focus(), RecordedStep::Kind::Playout};
  return recording().steps[step_];
}

std::uint32_t Replay::step_of(SearchNodeId id) const {
  return sampling_ ? sampling_->step_of(id) : node(id).first_step;
}

void Replay::seek(std::int64_t step) {
  step_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(step, first_step(), last_step()));
  if (sampling_) sampling_->seek(step_);
}

std::optional<std::uint32_t> Replay::next_saving() const {
  if (sampling_) return std::nullopt;
  for (std::uint32_t step = at_end() ? first_step() : step_ + 1; step <= last_step(); ++step) {
    const RecordedStep& taken = recording().steps[step];
    if (taken.kind == RecordedStep::Kind::Cut || taken.kind == RecordedStep::Kind::Prune)
      return step;
    if (taken.kind != RecordedStep::Kind::Settle) continue;
    const ValueSource value_source = node(taken.node).value_source;
    if (value_source == ValueSource::TableHit || value_source == ValueSource::NullMove ||
        is_shortcut(value_source))
      return step;
  }
  return std::nullopt;
}

/// Values here are for the node's own side to move.
NodeValues::Sense Replay::sense_of_result(SearchNodeId id) const {
  const auto is_plain_leaf = [&](SearchNodeId leaf) {
    const ValueSource value_source = node(leaf).value_source;
    return value_source == ValueSource::GameOver || value_source == ValueSource::Repetition ||
           (value_source == ValueSource::Estimate && node(leaf).stand_pat < node(leaf).beta);
  };
  const RecordedNode& at = node(id);
  const bool saw_all =
      at.skipped == 0 && at.pruned == 0 && at.first_child != kNoNode && !at.partial &&
      (at.value_source == ValueSource::Searched || at.value_source == ValueSource::Cutoff) &&
      std::ranges::all_of(children(id), is_plain_leaf);
  if (!prunes() || saw_all || is_plain_leaf(id)) return NodeValues::Sense::Exactly;
  if (at.value >= at.beta) return NodeValues::Sense::AtLeast;
  return at.value <= at.alpha ? NodeValues::Sense::AtMost : NodeValues::Sense::Exactly;
}

NodeValues Replay::figures(SearchNodeId id, std::uint32_t step) const {
  using enum NodeValues::Sense;
  const RecordedNode& at = node(id);
  Value best = at.stand_pat;
  for (SearchNodeId child = at.first_child; child != kNoNode; child = node(child).next_sibling) {
    if (node(child).improves && node(child).last_step <= step) {
      best = std::max(best, bonus(child) - node(child).value);
    }
  }

  NodeValues own{.alpha = std::max<Value>(at.alpha, best), .beta = at.beta};
  if (at.last_step <= step && at.value_source != ValueSource::Stopped) {
    own.value = at.value;
    own.sense = sense_of_result(id);
  } else if (best > (prunes() ? at.alpha : -kInfinity)) {
    own.value = best;
    own.sense = AtLeast;
  }
  if (own.value == (own.sense == AtLeast ? kWin : -kWin)) own.sense = Exactly;  // nothing is beyond
  return for_max(id, own);
}

NodeValues Replay::for_max(SearchNodeId id, const NodeValues& own) const {
  using enum NodeValues::Sense;
  NodeValues shown = own;
  if (!is_max(node(id).level)) {
    shown = {.alpha = -own.beta, .beta = -own.alpha};
    if (own.value) shown.value = -*own.value;
    if (own.sense != Exactly) shown.sense = own.sense == AtLeast ? AtMost : AtLeast;
  }
  if (node(id).wins_ties) {
    // Alpha is the best value so far. A bound one short of it only says that ties are not cut.
    while (node(id).level > 1) id = node(id).parent;
    shown.alpha = std::max(shown.alpha, 1 - node(id).beta);
  }
  return shown;
}

SearchNodeId Replay::best_child(SearchNodeId id) const {
  SearchNodeId best = kNoNode;
  const std::vector<Move>& chosen = search_->decision.report.line;
  for (const SearchNodeId child : children(id)) {
    if (!samples()) {
      if (node(child).improves && settled(child)) best = child;
    } else if (id == root() && at_end() && node(child).move == chosen.front()) {
      return child;
    } else if (sampling_->visits(child) > (best == kNoNode ? 0 : sampling_->visits(best))) {
      best = child;
    }
  }
  return best;
}

std::vector<SearchNodeId> Replay::highlighted_path() const {
  std::vector<SearchNodeId> path;
  if (at_end()) {
    for (SearchNodeId id = root(); id != kNoNode; id = best_child(id)) path.push_back(id);
    return path;
  }
  for (SearchNodeId id = current().node; id != kNoNode; id = node(id).parent) path.push_back(id);
  std::ranges::reverse(path);
  return path;
}

}  // namespace ply::ui
