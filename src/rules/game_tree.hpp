#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/game_clock.hpp"
#include "rules/position.hpp"
#include "rules/score.hpp"

namespace ply {

/// Names a node for as long as its tree lives. Copies of a tree share their ids.
enum class NodeId : std::uint32_t { Root = 0 };  // NOLINT(performance-enum-size): any number

/// A mark on a move, numbered as PGN's annotation glyphs are: 1 is "!", 2 is "?".
using Glyph = std::uint8_t;

/// What is known of a move and the position that it reaches. The root's are about the start.
struct Notes {
  std::string comment;
  /// Stands before the move, and introduces the variation that the move begins.
  std::string lead_in;
  std::vector<Glyph> marks;
  /// Each side's seconds left. The side to move's are those at which it moved, or stands now.
  PerSide<std::optional<double>> clocks;
  /// What the move is worth to the side that played it, and the search that found so.
  std::optional<Score> score;
  int depth = 0;
  std::optional<double> thinking_seconds;

  bool operator==(const Notes&) const = default;
};

/// Names and values, as in PGN: "White", "Event", "Date".
using Tags = std::vector<std::pair<std::string, std::string>>;

/// What is known of a game as a whole.
struct GameInfo {
  /// The id of the game whose rules it follows.
  std::string game;
  Tags tags;
  /// Player specs. One that is empty is not known.
  PerSide<std::string> players;
  /// Set when the clocks on the nodes can be run on.
  std::optional<TimeControl> time_control;
  /// A recorded end of the main line, such as a resignation. It overrides the board's.
  std::optional<Outcome> verdict;
  /// The move that was tried, where the verdict is for an illegal one.
  std::optional<Move> refused;
  /// The node that was on the board, unless that was the end of the main line.
  std::optional<NodeId> bookmark;
  /// Whether a human had help, and whether the game counts for the ladder.
  bool assisted = false;
  bool ranked = false;

  /// Empty when there is no such tag.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);

  bool operator==(const GameInfo&) const = default;
};

/// The record of a game of any kind: its moves, their variations, and the notes on each.
/// A node's first child continues its line, and the others begin variations. It holds no position
/// but the start, so it is cheap to build and to copy; GameCursor plays through it.
class GameTree {
 public:
  /// Moves are legal, here and in add(), but a variation may also have null moves. A record may
  /// play on past a draw by rule.
  explicit GameTree(Position start, std::span<const Move> main_line = {});

  const Position& start() const { return start_; }
  const GameInfo& info() const { return info_; }
  GameInfo& info() { return info_; }

  /// The root has neither a move nor a parent.
  Move move(NodeId node) const { return at(node).move; }
  NodeId parent(NodeId node) const { return at(node).parent; }
  std::optional<NodeId> first_child(NodeId node) const { return linked(at(node).first_child); }
  std::optional<NodeId> next_sibling(NodeId node) const { return linked(at(node).next_sibling); }
  std::vector<NodeId> children(NodeId node) const;
  /// The first child that plays `move`.
  std::optional<NodeId> child_with(NodeId node, Move move) const;
  /// Rises whenever a node is added, moved, removed or annotated.
  std::uint64_t revision() const { return revision_; }
  /// The id that the next node will get. Ids rise as nodes are added.
  NodeId next_id() const { return static_cast<NodeId>(nodes_.size()); }

  const Notes& notes(NodeId node) const { return notes_[at(node).notes]; }
  /// The reference lasts until another node is annotated.
  Notes& annotate(NodeId node);

  /// Adds a last child, even where another has the same move.
  NodeId add(NodeId parent, Move move);
  /// Makes a node its parent's first child.
  void promote(NodeId node);
  /// Promotes a node and all before it, so that the main line passes through it.
  void make_main_line(NodeId node);
  /// Takes a node other than the root out of the tree, with all that follows it.
  void remove(NodeId node);
  /// Puts a removed node back, with all that followed it, behind `place` of its parent's children.
  void restore(NodeId node, std::size_t place);
  /// Forgets the clocks of every node.
  void clear_clocks();

  /// The nodes from the root to `node`, both included.
  std::vector<NodeId> path_to(NodeId node) const;
  std::vector<Move> moves_to(NodeId node) const;
  Position position_at(NodeId node) const;
  /// The last node of the line that goes on from `node`; from the root, of the main line.
  NodeId end_of_line(NodeId node = NodeId::Root) const;
  bool on_main_line(NodeId node) const;
  /// A node and all that follows it, in every variation, in the order of a depth-first walk.
  std::vector<NodeId> subtree(NodeId node = NodeId::Root) const;

  std::vector<Move> main_line() const { return moves_to(end_of_line()); }
  Position final_position() const { return position_at(end_of_line()); }
  /// Of the main line: its verdict, or else what its last position shows.
  std::optional<Outcome> outcome() const;

 private:
  /// The root is nobody's child or sibling, so a link to it means that there is none.
  struct Node {
    Move move = Move::None;
    NodeId parent = NodeId::Root;
    NodeId first_child = NodeId::Root;
    NodeId last_child = NodeId::Root;
    NodeId next_sibling = NodeId::Root;
    std::uint32_t notes = 0;
  };

  static std::optional<NodeId> linked(NodeId link) {
    return link == NodeId::Root ? std::nullopt : std::optional(link);
  }
  const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
  Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }

  Position start_;
  GameInfo info_;
  std::vector<Node> nodes_;
  std::vector<Notes> notes_;  // the first is blank, and shared by all nodes without notes
  std::uint64_t revision_ = 0;
};

}  // namespace ply
