#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "ui/board/miniature.hpp"
#include "ui/tree/replay.hpp"

// Which of a recording's nodes are on show, and where.
namespace ply::ui {

/// What a card stands for.
struct CardSubject {
  enum class Kind : std::uint8_t {
    Node,
    SkippedMove,   ///< One that a cut-off at `node` spared; in a typed tree, or any below it.
    SkippedMoves,  ///< All of them, in a stack.
    PrunedMoves,   ///< All that `node` left out for other reasons, in a stack.
    UntriedMove,   ///< One that sampling has not added below `node`.
    Playout,       ///< The game that this iteration plays from `node`.
  };

  SearchNodeId node = kNoNode;
  Kind kind = Kind::Node;
  Move move = Move::None;

  bool is_stack() const { return kind == Kind::SkippedMoves || kind == Kind::PrunedMoves; }
  auto operator<=>(const CardSubject&) const = default;
};

/// Whether the replay has come to it.
bool is_due(const Replay& replay, CardSubject subject);
/// The number of moves that the card stands for.
int size_of_stack(const Replay& replay, CardSubject stack);

/// The replay is of a typed tree.
analysis::TypedTree typed_node_of(const Replay& replay, CardSubject subject);

/// A recording keeps only moves. This plays them, for the few nodes that are looked at.
class NodePositions {
 public:
  struct NodePosition {
    Position position;
    std::string move_name;  ///< Of the move that led there; empty at the root.
    std::vector<std::string> pieces;
    std::vector<std::size_t> changed_cells;
  };

  explicit NodePositions(const Miniature& miniature) : miniature_(&miniature) {}

  const Miniature& miniature() const { return *miniature_; }
  /// The position of a card that is not a stack. It lasts until `trim`.
  const NodePosition& of(const Replay& replay, CardSubject subject);
  /// The position that lies `progress`, from 0 to 1, along the playout of the replay's iteration.
  /// It lasts until another iteration's is asked for.
  const NodePosition& playout(const Replay& replay, float progress);
  /// Forgets them all if they have grown many.
  void trim();

 private:
  NodePosition after(const NodePosition& before, Move move) const;

  const Miniature* miniature_;
  std::map<CardSubject, NodePosition> positions_;
  std::vector<NodePosition> playout_;
  std::uint32_t playout_iteration_ = 0;
};

/// For a typed tree, which has no board.
const Miniature& no_miniature();

struct FoldState {
  std::set<SearchNodeId> open;
  /// The nodes whose skipped moves are shown one by one.
  std::set<SearchNodeId> fanned;
  /// Only one line is open, so that each layer is a single row.
  bool one_line = false;
};

/// Of a row of one line, this many cards are kept near the middle, and the rest run off the sides.
inline constexpr float kCardsAcross = 9;

/// False where only some moves were candidates, as the recording does not say which.
bool can_fan(const RecordedNode& node);
/// As many whole layers as make a tree that can still be drawn.
FoldState unfold_layers(const Replay& replay, std::size_t most_cards);

struct Card {
  CardSubject subject;
  std::size_t parent = 0;  ///< Among the cards. The root, which comes first, is its own.
  int level = 0;
  float x = 0;  ///< In the widths of a card and its gap. The root's is 0.
  bool folded = false;
};

/// Each subtree comes as close to its neighbours as its outline allows, under a centred parent;
/// the rows of one line are centred under the root instead.
/// A parent comes before its children, and a layer's cards run from left to right.
std::vector<Card> lay_out(const Replay& replay, const FoldState& folds, NodePositions& positions);

}  // namespace ply::ui
