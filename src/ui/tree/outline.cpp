#include "ui/tree/outline.hpp"

#include <algorithm>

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
    }
  }

  std::vector<CardSubject> below(SearchNodeId id) const {
    std::vector<CardSubject> subjects;
    std::set<Move> searched;
    for (const SearchNodeId child : replay_->children(id)) {
      subjects.push_back({child});
      if (replay_->node(child).trial == Trial::None) searched.insert(replay_->node(child).move);
    }
    const RecordedNode& node = replay_->node(id);
    if (node.pruned > 0) subjects.push_back({id, CardSubject::Kind::PrunedMoves});
    if (node.skipped == 0) return subjects;
    if (!can_fan(node) || (node.skipped > 1 && !folds_->fanned.contains(id))) {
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
    const bool has_more = subject.kind == CardSubject::Kind::Node &&
                          replay_->node(subject.node).first_child != kNoNode;
    const bool open = has_more && folds_->open.contains(subject.node);
    cards_.push_back({subject, parent, level, 0, has_more && !open});
    if (!open) return {Reach{}};

    Contour row;
    std::vector<std::size_t> children;
    for (const CardSubject child : below(subject.node)) {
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
  if (subject.kind == CardSubject::Kind::Node) return replay.reached(subject.node);
  return subject.kind == CardSubject::Kind::PrunedMoves ? replay.has_pruned(subject.node)
                                                        : replay.has_cut(subject.node);
}

int size_of_stack(const Replay& replay, CardSubject stack) {
  const RecordedNode& node = replay.node(stack.node);
  return stack.kind == CardSubject::Kind::PrunedMoves ? node.pruned : node.skipped;
}

const NodePositions::NodePosition& NodePositions::of(const Replay& replay, CardSubject subject) {
  if (const auto found = positions_.find(subject); found != positions_.end()) return found->second;

  const bool searched = subject.kind == CardSubject::Kind::Node;
  const SearchNodeId parent = searched ? replay.node(subject.node).parent : subject.node;
  if (parent == kNoNode) {
    const Position& root = replay.search().root;
    return positions_.emplace(subject, NodePosition{root, "", miniature_->pieces(root)})
        .first->second;
  }

  const NodePosition& before = of(replay, {parent});
  const Move move = searched ? replay.node(subject.node).move : subject.skipped;
  NodePosition shown =
      move == Move::None
          ? NodePosition{miniature_->after_pass(before.position), "pass"}
          : NodePosition{before.position.after(move), before.position.move_name(move)};
  shown.pieces = miniature_->pieces(shown.position);
  for (std::size_t cell = 0; cell < shown.pieces.size(); ++cell) {
    if (shown.pieces[cell] != before.pieces[cell]) shown.changed_cells.push_back(cell);
  }
  return positions_.emplace(subject, std::move(shown)).first->second;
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
