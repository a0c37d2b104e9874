#include "rules/game_cursor.hpp"

#include <algorithm>
#include <utility>

namespace ply {

GameCursor::GameCursor(GameTree tree)
    : tree_(std::move(tree)),
      nodes_{NodeId::Root},
      positions_{tree_.start()},
      verdict_(tree_.info().verdict),
      refused_(tree_.info().refused) {
  go_to(tree_.end_of_line());
  finished_ = outcome().has_value();
  if (const auto bookmark = std::exchange(tree_.info().bookmark, {})) go_to(*bookmark);
}

GameTree GameCursor::bookmarked() const {
  GameTree tree = tree_;
  if (node() != tree.end_of_line()) tree.info().bookmark = node();
  return tree;
}

void GameCursor::seek(std::size_t ply) { ply_ = std::min(ply, moves_.size()); }

void GameCursor::go_to(NodeId node) {
  if (std::ranges::find(nodes_, node) == nodes_.end()) take_line(node);
  ply_ = std::ranges::find(nodes_, node) - nodes_.begin();
}

void GameCursor::follow(NodeId node) {
  if (tree_.end_of_line(node) != nodes_.back()) take_line(node);
  go_to(node);
}

bool GameCursor::play(Move move) {
  if (outcome() || !position().is_legal(move)) return false;
  rewritten_ = rewritten_ || !at_end();
  cut_line();
  extend_line(tree_.add(node(), move));
  ++ply_;
  adopt_line();
  return true;
}

void GameCursor::end(Outcome verdict, std::optional<Move> refused) {
  if (outcome()) return;
  rewritten_ = rewritten_ || !at_end();
  // A line ends at a node without children, so the last move gets a node of its own.
  if (!at_end() && ply_ > 0) {
    const Move last = moves_[--ply_];
    cut_line();
    extend_line(tree_.add(node(), last));
    ++ply_;
  }
  cut_line();
  verdict_ = verdict;
  refused_ = refused;
  adopt_line();
}

void GameCursor::reopen() {
  if (!fixed()) {
    verdict_.reset();
    refused_.reset();
  } else if (at_end() && ply_ > 0) {
    const NodeId last = node();
    auto repeat = tree_.next_sibling(last);
    while (repeat && tree_.move(*repeat) != tree_.move(last)) repeat = tree_.next_sibling(*repeat);
    if (!repeat) {
      repeat = tree_.add(tree_.parent(last), tree_.move(last));
      const auto clocks = tree_.notes(last).clocks;
      if (tree_.info().time_control) tree_.annotate(*repeat).clocks = clocks;
    }
    go_to(*repeat);
  }
}

bool GameCursor::explore(Move move) {
  if (!position().is_legal(move)) return false;
  if (outcome() && !position().outcome()) reopen();
  if (const auto known = tree_.child_with(node(), move)) {
    follow(*known);
    return true;
  }
  if (outcome()) return false;
  go_to(tree_.add(node(), move));
  return true;
}

bool GameCursor::can_promote() const {
  const NodeId first = variation_start();
  if (first == NodeId::Root) return false;
  const bool becomes_main = place_of(first) == 1 && tree_.on_main_line(tree_.parent(first));
  return !becomes_main || (!finished_ && !has_null_move(first));
}

void GameCursor::promote() {
  if (!can_promote()) return;
  const NodeId first = variation_start();
  const std::size_t place = place_of(first);
  tree_.remove(first);
  tree_.restore(first, place - 1);
  forget_passing_deletions();
}

bool GameCursor::can_make_main_line() const {
  return !finished_ && !tree_.on_main_line(node()) && !has_null_move(node());
}

void GameCursor::make_main_line() {
  if (!can_make_main_line()) return;
  tree_.make_main_line(node());
  follow(node());
  forget_passing_deletions();
}

bool GameCursor::can_delete() const {
  if (ply_ == 0 || fixed()) return false;
  const auto successor = tree_.next_sibling(node());
  return !successor || !tree_.on_main_line(node()) || !has_null_move(*successor);
}

void GameCursor::delete_from_here() {
  if (!can_delete()) return;
  const NodeId first = node();
  deletions_.push_back({first, place_of(first), tree_.subtree(first).size()});
  tree_.remove(first);
  follow(tree_.parent(first));
}

void GameCursor::undo_deletion() {
  if (deletions_.empty()) return;
  const Deletion deletion = deletions_.back();
  deletions_.pop_back();
  tree_.restore(deletion.first, deletion.place);
  follow(deletion.first);
}

NodeId GameCursor::variation_start() const {
  NodeId first = node();
  while (first != NodeId::Root && tree_.first_child(tree_.parent(first)) == first) {
    first = tree_.parent(first);
  }
  return first;
}

std::size_t GameCursor::place_of(NodeId node) const {
  const std::vector<NodeId> alternatives = tree_.children(tree_.parent(node));
  return std::ranges::find(alternatives, node) - alternatives.begin();
}

bool GameCursor::has_null_move(NodeId through) const {
  return std::ranges::count(tree_.moves_to(tree_.end_of_line(through)), Move::None) > 0;
}

/// Putting back a line with a null move could now put it into the main line.
void GameCursor::forget_passing_deletions() {
  const auto passes = [this](const Deletion& each) { return has_null_move(each.first); };
  if (std::ranges::any_of(deletions_, passes)) deletions_.clear();
}

/// Leaves the cursor where the new line parts from the old one.
void GameCursor::take_line(NodeId through) {
  const std::vector<NodeId> line = tree_.path_to(tree_.end_of_line(through));
  ply_ = std::ranges::mismatch(line, nodes_).in1 - line.begin() - 1;
  cut_line();
  for (const NodeId next : std::span(line).subspan(ply_ + 1)) extend_line(next);
  if (on_main_line()) {
    verdict_ = tree_.info().verdict;
    refused_ = tree_.info().refused;
  }
}

/// The line that is being played is an unfinished game's main line, and its end is the game's.
void GameCursor::adopt_line() {
  if (finished_ || tree_.first_child(node()) || std::ranges::count(moves_, Move::None) > 0) return;
  tree_.make_main_line(node());
  tree_.info().verdict = verdict_;
  tree_.info().refused = refused_;
  finished_ = outcome().has_value();
}

std::optional<Outcome> GameCursor::outcome_at(std::size_t ply) const {
  return verdict_ && ply == moves_.size() ? verdict_ : positions_[ply].outcome();
}

void GameCursor::cut_line() {
  nodes_.resize(ply_ + 1);
  positions_.erase(positions_.begin() + std::ssize(nodes_), positions_.end());
  moves_.resize(ply_);
  verdict_.reset();
  refused_.reset();
}

void GameCursor::extend_line(NodeId node) {
  nodes_.push_back(node);
  moves_.push_back(tree_.move(node));
  positions_.push_back(positions_.back().after(moves_.back()));
}

}  // namespace ply
