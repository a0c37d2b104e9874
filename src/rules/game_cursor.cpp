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
  if (const auto bookmark = std::exchange(tree_.info().bookmark, {})) go_to(*bookmark);
}

GameTree GameCursor::bookmarked() const {
  GameTree tree = tree_;
  if (node() != tree.end_of_line()) tree.info().bookmark = node();
  return tree;
}

void GameCursor::seek(std::size_t ply) { ply_ = std::min(ply, moves_.size()); }

void GameCursor::go_to(NodeId node) {
  if (std::ranges::find(nodes_, node) == nodes_.end()) {
    const std::vector<NodeId> line = tree_.path_to(tree_.end_of_line(node));
    ply_ = std::ranges::mismatch(line, nodes_).in1 - line.begin() - 1;
    cut_line();
    for (const NodeId next : std::span(line).subspan(ply_ + 1)) extend_line(next);
    if (on_main_line()) {
      verdict_ = tree_.info().verdict;
      refused_ = tree_.info().refused;
    }
  }
  ply_ = std::ranges::find(nodes_, node) - nodes_.begin();
}

bool GameCursor::play(Move move) {
  if (outcome() || !position().is_legal(move)) return false;
  const bool forks = tree_.first_child(node()).has_value();
  const bool becomes_main = forks && tree_.on_main_line(node()) && !tree_.outcome();
  rewritten_ = rewritten_ || !at_end();
  cut_line();
  extend_line(tree_.add(node(), move));
  ++ply_;
  if (becomes_main) tree_.promote(node());
  return true;
}

void GameCursor::end(Outcome verdict, std::optional<Move> refused) {
  if (outcome()) return;
  // A line ends at a node without children, so the last move gets a node of its own.
  if (!at_end() && ply_ > 0) play(moves_[--ply_]);
  rewritten_ = rewritten_ || !at_end();
  cut_line();
  set_verdict(verdict, refused);
}

void GameCursor::set_verdict(std::optional<Outcome> verdict, std::optional<Move> refused) {
  verdict_ = verdict;
  refused_ = refused;
  if (nodes_.back() != tree_.end_of_line()) return;
  tree_.info().verdict = verdict;
  tree_.info().refused = refused;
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
