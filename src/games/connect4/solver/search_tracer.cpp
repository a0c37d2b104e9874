#include "games/connect4/solver/search_tracer.hpp"

#include <utility>

namespace ply::connect4 {
namespace {

bool has_trap(const Node& node) {
  for (Cells moves = node.safe_moves(); moves != 0; moves &= moves - 1) {
    if (node.after(lowest_cell(moves)).safe_moves() == 0) return true;
  }
  return false;
}

/// There are three ways to answer without looking at any reply.
ValueSource source_of_leaf_value(const Node& node, int value, int target) {
  if (value < target) return ValueSource::TooSlow;
  return value > 0 && value == win_after(node.ply + 3) && has_trap(node) ? ValueSource::Trap
                                                                         : ValueSource::FollowUp;
}

}  // namespace

SearchTracer::SearchTracer(Recorder& recorder, const Node& root)
    : recorder_(&recorder), root_(root) {
  recorder.set_method(Recording::Method::Proving);
}

void SearchTracer::begin_pass(int target) {
  open(root_, target, std::exchange(first_pass_, false));
}

void SearchTracer::end_pass(const Solution& solution, int spared, bool stopped) {
  const auto [root, target, asked] = path_.back();
  const Bounds best = solution.shown();
  recorder_->prune(Omission::RuledOut, std::popcount(root.playable()) - asked - spared);
  if (best.lower >= target) recorder_->cut(spared);
  close(best.answer(target), stopped && !best.answers(target));
}

void SearchTracer::enter(const Node& node, int target) { open(node, target, true); }

void SearchTracer::leave(int value, bool stopped) {
  const auto [node, target, children] = path_.back();
  if (children == 0) {
    recorder_->explain(source_of_leaf_value(node, value, target));
  } else if (!stopped) {
    recorder_->prune(Omission::LosesAtOnce, std::popcount(node.playable() ^ node.safe_moves()));
    if (value >= target) recorder_->cut(std::popcount(node.safe_moves()) - children);
  }
  close(value, stopped);
}

void SearchTracer::look_up(const Node& node, int target, Bounds bounds) {
  open(node, target, false);
  recorder_->explain(node.static_bounds().answers(target) ? ValueSource::StaticBounds
                                                          : ValueSource::TableHit);
  close(bounds.answer(target), false);
}

void SearchTracer::open(const Node& node, int target, bool counted) {
  Move move = Move::None;
  if (!path_.empty()) {
    const Cells cell = node.taken() ^ path_.back().node.taken();
    move = move_in(std::countr_zero(cell) / kStride);
    ++path_.back().children;
  }
  path_.push_back({node, target});
  recorder_->enter(move, kCellCount - node.ply, value_of(target - 1, node.ply),
                   value_of(target, node.ply), {.counted = counted});
}

void SearchTracer::close(int value, bool stopped) {
  const Question question = path_.back();
  path_.pop_back();
  recorder_->leave(stopped ? 0 : value_of(value, question.node.ply), stopped);
  if (!stopped && !path_.empty() && value < question.target) recorder_->improve();
}

Value SearchTracer::value_of(int value, int ply) const {
  if (value == 0) return 0;
  const int plies = ply - root_.ply + plies_to_end(value, ply);
  return delayed(value > 0 ? kWin : -kWin, plies);
}

}  // namespace ply::connect4
