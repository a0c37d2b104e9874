#include "ai/search/recording.hpp"

#include <algorithm>

namespace ply {
namespace {

using StepKind = RecordedStep::Kind;

/// Enter, Cut or Prune, and Settle.
constexpr std::size_t kStepsPerNode = 3;

std::int16_t narrowed(Value value) { return static_cast<std::int16_t>(value); }

}  // namespace

Recorder::Recorder(std::size_t most_nodes) : most_nodes_(most_nodes) {
  recording_.nodes.reserve(most_nodes);
  recording_.steps.reserve(kStepsPerNode * most_nodes);
}

RecordedNode* Recorder::current() {
  const Visit& visit = path_.back();
  if (visit.node == kNoNode || visit.trial != Trial::None) return nullptr;
  return &recording_.nodes[visit.node];
}

bool Recorder::has_room() const {
  constexpr std::size_t kTopLayers = 3;
  constexpr std::size_t kShareForTopLayers = 16;
  if (!path_.empty() && path_.back().node == kNoNode) return false;
  const std::size_t held_back = path_.size() < kTopLayers ? 0 : most_nodes_ / kShareForTopLayers;
  return recording_.nodes.size() < most_nodes_ - held_back;
}

void Recorder::enter(Move move, int depth, Value alpha, Value beta, VisitKind visit_kind) {
  auto& nodes = recording_.nodes;
  const SearchNodeId parent = path_.empty() ? kNoNode : path_.back().node;
  Visit visit{.visited_before = visited_};
  if (visit_kind.counted) ++visited_;
  if (!has_room()) {
    recording_.cut_short = true;
    if (parent != kNoNode) nodes[parent].partial = true;
    path_.push_back(visit);
    return;
  }

  if (visit_kind.counted) ++recording_.counted;
  visit.node = static_cast<SearchNodeId>(nodes.size());
  nodes.push_back({.parent = parent,
                   .first_step = next_step(),
                   .move = move,
                   .alpha = narrowed(alpha),
                   .beta = narrowed(beta),
                   .depth = static_cast<std::int8_t>(std::max(depth, 0)),
                   .level = static_cast<std::uint8_t>(path_.size()),
                   .trial = path_.empty() ? Trial::None : path_.back().trial,
                   .reduced = visit_kind.reduced,
                   .counted = visit_kind.counted,
                   .wins_ties = wins_ties_ && !path_.empty()});
  if (path_.empty()) {
    recording_.roots.push_back(visit.node);
  } else {
    SearchNodeId& sibling = path_.back().last_child;
    (sibling == kNoNode ? nodes[parent].first_child : nodes[sibling].next_sibling) = visit.node;
    sibling = visit.node;
  }
  recording_.steps.push_back({visit.node, StepKind::Enter});
  path_.push_back(visit);
}

void Recorder::explain(ValueSource value_source) {
  if (RecordedNode* node = current()) node->value_source = value_source;
}

void Recorder::stand_pat(Value estimate) {
  if (RecordedNode* node = current()) node->stand_pat = narrowed(estimate);
}

void Recorder::improve() {
  if (last_left_ != kNoNode && current()) recording_.nodes[last_left_].improves = true;
}

void Recorder::cut(std::size_t skipped) {
  RecordedNode* node = current();
  if (!node) return;
  node->value_source = ValueSource::Cutoff;
  node->skipped = static_cast<std::uint8_t>(skipped);
  if (skipped > 0) recording_.steps.push_back({path_.back().node, StepKind::Cut});
}

void Recorder::prune(Omission why, std::size_t moves) {
  RecordedNode* node = current();
  if (!node || moves == 0) return;
  node->pruned += static_cast<std::uint8_t>(moves);
  node->omissions |= static_cast<std::uint16_t>(1U << static_cast<int>(why));
}

void Recorder::add_root_bonus(Move move, Value bonus) {
  if (bonus != 0) recording_.bonuses[move] = bonus;
}

void Recorder::leave(Value value, bool stopped) {
  last_left_ = path_.back().node;
  if (RecordedNode* node = current()) {
    auto& steps = recording_.steps;
    const bool is_leaf = node->first_child == kNoNode && !node->partial;
    if (is_leaf && node->value_source == ValueSource::Searched) {
      node->value_source = node->pruned > 0 ? ValueSource::Futile : ValueSource::Estimate;
    }
    if (stopped) node->value_source = ValueSource::Stopped;
    if (stopped || is_leaf) node->pruned = 0;
    if (node->pruned > 0 && node->skipped == 0) steps.push_back({last_left_, StepKind::Prune});
    if (next_step() == node->first_step + 1) steps.pop_back();  // a leaf is one step
    node->last_step = next_step();
    steps.push_back({last_left_, StepKind::Settle});
    node->value = narrowed(value);
    node->size = static_cast<std::uint32_t>(std::min<std::uint64_t>(
        visited_ - path_.back().visited_before, std::numeric_limits<std::uint32_t>::max()));
  }
  path_.pop_back();
}

bool Recorder::has_room_for_playout() {
  constexpr std::size_t kMovesPerNode = 12;
  if (recording_.steps.size() >= most_nodes_ / kNodesPerPlayout ||
      recording_.playout_moves.size() > most_nodes_ * kMovesPerNode) {
    recording_.cut_short = true;
  }
  return !recording_.cut_short;
}

void Recorder::grow(SearchNodeId parent, Move move) {
  if (!has_room_for_playout()) return;
  auto& nodes = recording_.nodes;
  const auto id = static_cast<SearchNodeId>(nodes.size());
  nodes.push_back({.parent = parent, .first_step = next_step(), .move = move});
  if (parent == kNoNode) {
    recording_.roots.push_back(id);
    return;
  }
  nodes[id].level = static_cast<std::uint8_t>(nodes[parent].level + 1);
  SearchNodeId* link = &nodes[parent].first_child;
  while (*link != kNoNode) link = &nodes[*link].next_sibling;
  *link = id;
}

void Recorder::add_prior(float prior) {
  if (!recording_.cut_short) recording_.priors.push_back(prior);
}

void Recorder::add_playout_move(Move move) {
  if (!recording_.cut_short) recording_.playout_moves.push_back(move);
}

void Recorder::play_out(SearchNodeId from, double reward) {
  if (!has_room_for_playout()) return;
  recording_.nodes.front().last_step = next_step();
  recording_.steps.push_back({from, StepKind::Playout});
  recording_.playouts.push_back({reward, recording_.playout_moves.size()});
}

}  // namespace ply
