#include "ui/tree/outline.hpp"

#include <algorithm>

#include "analysis/searches/typed_tree_game.hpp"

namespace ply::ui {
namespace {

class TreeLayouter {
 public:
  TreeLayouter(const Replay& replay, const FoldState& folds, NodePositions& positions)
      : replay_(&replay), folds_(&folds), positions_(&positions) {}

  std::vector<Card> run() {
    place({replay_->root()}, 0, 0);
    for (std::size_t i = 1; i < cards_.size(); ++i) cards_[i].x += cards_[cards_[i].parent].x;
    if (folds_->one_line) centre_rows();
    return std::move(cards_);
  }

 private:
  struct Reach {
    float left = 0;
    float right = 0;
  };
  /// For each layer of a subtree, from its top down.
  using Contour = std::vector<Reach>;

  /// A long row slides to keep in the middle its open card, or else the one that matters most.
  void centre_rows() {
    std::map<int, std::vector<Card*>> rows;
    for (Card& card : cards_) rows[card.level].push_back(&card);
    const std::vector<SearchNodeId> lit = replay_->highlighted_path();
    const auto interest = [&](const Card* card) {
      const SearchNodeId id = card->subject.node;
      if (card->subject.kind != CardSubject::Kind::Node) return std::pair(0, SearchNodeId{0});
      if (folds_->open.contains(id)) return std::pair(3, id);
      if (std::ranges::count(lit, id) > 0) return std::pair(2, id);
      return std::pair(replay_->reached(id) ? 1 : 0, replay_->reached(id) ? id : 0);
    };
    for (const auto& [level, row] : rows) {
      const auto last = static_cast<float>(row.size() - 1);
      const float margin = std::min(last, kCardsAcross - 1) / 2;
      const auto focus =
          static_cast<float>(std::ranges::max_element(row, {}, interest) - row.begin());
      float x = -std::clamp(focus, margin, last - margin);
      for (Card* card : row) card->x = x++;
      if (row.front()->subject.kind == CardSubject::Kind::Playout) {
        row.front()->x = cards_[row.front()->parent].x;
      }
    }
  }

  std::vector<CardSubject> below(CardSubject subject) const {
    const SearchNodeId id = subject.node;
    std::vector<CardSubject> subjects;
    if (subject.kind == CardSubject::Kind::SkippedMove && replay_->typed() != nullptr) {
      for (const Move move : typed_node_of(*replay_, subject).moves()) {
        subjects.push_back({id, subject.kind, move});
      }
    }
    if (subject.kind != CardSubject::Kind::Node) return subjects;
    const Sampling* sampling = replay_->sampling();
    if (sampling != nullptr && sampling->has_played_out() && id == sampling->focus()) {
      return {{id, CardSubject::Kind::Playout}};
    }
    if (!folds_->open.contains(id) || !has_children(id)) return {};
    return sampling != nullptr ? below_sampled(id) : below_searched(id);
  }

  /// A sampled tree is shown as it has grown so far.
  bool has_children(SearchNodeId id) const {
    const SearchNodeId first = replay_->node(id).first_child;
    return first != kNoNode && (!replay_->samples() || replay_->reached(first));
  }

  std::vector<CardSubject> below_sampled(SearchNodeId id) const {
    std::map<Move, CardSubject> by_move;
    if (folds_->one_line) {
      for (const Move move : positions_->of(*replay_, {id}).position.legal_moves()) {
        by_move[move] = {id, CardSubject::Kind::UntriedMove, move};
      }
    }
    for (const SearchNodeId child : replay_->children(id)) {
      if (replay_->reached(child)) by_move[replay_->node(child).move] = {child};
    }
    std::vector<CardSubject> subjects;
    subjects.reserve(by_move.size());
    for (const auto& entry : by_move) subjects.push_back(entry.second);
    return subjects;
  }

  std::vector<CardSubject> below_searched(SearchNodeId id) const {
    std::vector<CardSubject> subjects;
    std::set<Move> searched;
    for (const SearchNodeId child : replay_->children(id)) {
      subjects.push_back({child});
      if (replay_->node(child).trial == Trial::None) searched.insert(replay_->node(child).move);
    }
    const RecordedNode& node = replay_->node(id);
    if (node.pruned > 0) subjects.push_back({id, CardSubject::Kind::PrunedMoves});
    if (node.skipped == 0) return subjects;
    const bool fanned =
        node.skipped == 1 || folds_->fanned.contains(id) || replay_->typed() != nullptr;
    if (!can_fan(node) || !fanned) {
      subjects.push_back({id, CardSubject::Kind::SkippedMoves});
      return subjects;
    }
    for (const Move move : positions_->of(*replay_, {id}).position.legal_moves()) {
      if (!searched.contains(move)) subjects.push_back({id, CardSubject::Kind::SkippedMove, move});
    }
    return subjects;
  }

  /// How far right of `row`'s origin `next` must stand to clear it.
  static float clearance(const Contour& row, const Contour& next) {
    constexpr float kBetweenCousins = 1.25f;
    float offset = 0;
    for (std::size_t layer = 0; layer < std::min(row.size(), next.size()); ++layer) {
      const float apart = layer == 0 ? 1 : kBetweenCousins;
      offset = std::max(offset, row[layer].right - next[layer].left + apart);
    }
    return offset;
  }

  /// Leaves each child's x relative to its parent.
  Contour place(CardSubject subject, std::size_t parent, int level) {
    const std::size_t own = cards_.size();
    const std::vector<CardSubject> subjects = below(subject);
    const bool has_more = subject.kind == CardSubject::Kind::Node && has_children(subject.node);
    cards_.push_back({subject, parent, level, 0, has_more && subjects.empty()});
    if (subjects.empty()) return {Reach{}};

    Contour row;
    std::vector<std::size_t> children;
    for (const CardSubject child : subjects) {
      children.push_back(cards_.size());
      const Contour next = place(child, own, level + 1);
      const float offset = clearance(row, next);
      cards_[children.back()].x = offset;
      for (std::size_t layer = 0; layer < next.size(); ++layer) {
        if (layer == row.size()) row.push_back({.left = next[layer].left + offset});
        row[layer].right = next[layer].right + offset;
      }
    }
    const float middle = row.front().right / 2;
    for (const std::size_t child : children) cards_[child].x -= middle;
    for (Reach& reach : row) reach = {reach.left - middle, reach.right - middle};
    row.insert(row.begin(), Reach{});
    return row;
  }

  const Replay* replay_;
  const FoldState* folds_;
  NodePositions* positions_;
  std::vector<Card> cards_;
};

}  // namespace

bool is_due(const Replay& replay, CardSubject subject) {
  switch (subject.kind) {
    case CardSubject::Kind::Node: return replay.reached(subject.node);
    case CardSubject::Kind::PrunedMoves: return replay.has_pruned(subject.node);
    case CardSubject::Kind::UntriedMove: return false;
    case CardSubject::Kind::Playout: return true;
    default: return replay.has_cut(subject.node);
  }
}

analysis::TypedTree typed_node_of(const Replay& replay, CardSubject subject) {
  const bool searched = subject.kind == CardSubject::Kind::Node;
  return replay.typed()->at(searched ? replay.node(subject.node).move : subject.move);
}

int size_of_stack(const Replay& replay, CardSubject stack) {
  const RecordedNode& node = replay.node(stack.node);
  return stack.kind == CardSubject::Kind::PrunedMoves ? node.pruned : node.skipped;
}

const NodePositions::NodePosition& NodePositions::of(const Replay& replay, CardSubject subject) {
  if (const auto found = positions_.find(subject); found != positions_.end()) return found->second;
  if (subject.kind == CardSubject::Kind::Playout) return playout(replay, 1);
  if (replay.typed() != nullptr) {
    const analysis::TypedTree node = typed_node_of(replay, subject);
    return positions_.emplace(subject, NodePosition{analysis::position_in(node), node.name()})
        .first->second;
  }

  const bool searched = subject.kind == CardSubject::Kind::Node;
  const SearchNodeId parent = searched ? replay.node(subject.node).parent : subject.node;
  if (parent == kNoNode) {
    const Position& root = replay.search().root;
    return positions_.emplace(subject, NodePosition{root, "", miniature_->pieces(root)})
        .first->second;
  }

  const Move move = searched ? replay.node(subject.node).move : subject.move;
  return positions_.emplace(subject, after(of(replay, {parent}), move)).first->second;
}

NodePositions::NodePosition NodePositions::after(const NodePosition& before, Move move) const {
  NodePosition shown =
      move == Move::None
          ? NodePosition{miniature_->after_pass(before.position), "pass"}
          : NodePosition{before.position.after(move), before.position.move_name(move)};
  shown.pieces = miniature_->pieces(shown.position);
  for (std::size_t cell = 0; cell < shown.pieces.size(); ++cell) {
    if (shown.pieces[cell] != before.pieces[cell]) shown.changed_cells.push_back(cell);
  }
  return shown;
}

const NodePositions::NodePosition& NodePositions::playout(const Replay& replay, float progress) {
  const Sampling& sampling = *replay.sampling();
  if (playout_.empty() || playout_iteration_ != sampling.iteration()) {
    playout_iteration_ = sampling.iteration();
    playout_ = {of(replay, {replay.recording().steps[playout_iteration_].node})};
    for (const Move move : sampling.playout_moves())
      playout_.push_back(after(playout_.back(), move));
  }
  return playout_[static_cast<std::size_t>(progress * static_cast<float>(playout_.size() - 1))];
}

const Miniature& no_miniature() {
  static const Miniature none;
  return none;
}

void NodePositions::trim() {
  constexpr std::size_t kMostPositions = 1500;
  if (positions_.size() > kMostPositions) positions_.clear();
}

bool can_fan(const RecordedNode& node) {
  return node.depth > 0 && !node.partial && node.pruned == 0;
}

FoldState unfold_layers(const Replay& replay, std::size_t most_cards) {
  FoldState folds;
  std::vector<SearchNodeId> layer{replay.root()};
  for (std::size_t cards = 1; !layer.empty();) {
    std::vector<SearchNodeId> next;
    for (const SearchNodeId id : layer) {
      for (const SearchNodeId child : replay.children(id)) next.push_back(child);
      if (cards + next.size() > most_cards) return folds;
    }
    folds.open.insert(layer.begin(), layer.end());
    cards += next.size();
    layer = std::move(next);
  }
  return folds;
}

std::vector<Card> lay_out(const Replay& replay, const FoldState& folds, NodePositions& positions) {
  return TreeLayouter(replay, folds, positions).run();
}

}  // namespace ply::ui
