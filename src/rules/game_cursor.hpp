#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "rules/game_tree.hpp"

namespace ply {

/// A GameTree on a board: one line through it, that line's positions, and a ply along the line.
class GameCursor {
 public:
  /// At the tree's bookmark, or else at the end of its main line.
  explicit GameCursor(GameTree tree);
  explicit GameCursor(Position start, std::span<const Move> moves = {})
      : GameCursor(GameTree(std::move(start), moves)) {}

  const GameTree& tree() const { return tree_; }
  GameInfo& info() { return tree_.info(); }
  Notes& annotate(std::size_t ply) { return tree_.annotate(nodes_[ply]); }
  void clear_clocks() { tree_.clear_clocks(); }

  /// The whole line, also beyond the cursor. Move i is played from position_at(i).
  std::span<const Move> moves() const { return moves_; }
  NodeId node_at(std::size_t ply) const { return nodes_[ply]; }
  const Position& position_at(std::size_t ply) const { return positions_[ply]; }
  const Notes& notes_at(std::size_t ply) const { return tree_.notes(nodes_[ply]); }
  /// The result at the end of the line, wherever the cursor is.
  std::optional<Outcome> final_outcome() const { return outcome_at(moves_.size()); }
  bool on_main_line() const { return tree_.on_main_line(nodes_.back()); }

  /// The number of moves on the board.
  std::size_t ply() const { return ply_; }
  bool at_end() const { return ply_ == moves_.size(); }
  NodeId node() const { return nodes_[ply_]; }
  const Position& position() const { return positions_[ply_]; }
  std::optional<Outcome> outcome() const { return outcome_at(ply_); }
  /// The moves on the board as a game of their own, without notes.
  GameTree so_far() const { return GameTree(tree_.start(), moves().first(ply_)); }

  /// The tree, with the cursor as its bookmark.
  GameTree bookmarked() const;

  void seek(std::size_t ply);
  /// Goes to any node, and takes the line through it unless the present line has it.
  void go_to(NodeId node);

  /// Plays on from the cursor. No line is lost: in an unfinished game the moves that followed
  /// become a variation, and in a finished one the new move does. False, with nothing changed, when
  /// the move is illegal or the game is over.
  bool play(Move move);
  /// Ends the line at the cursor for a reason that is not on the board, unless it is over.
  /// `refused` is the illegal move that was the reason, if one was.
  void end(Outcome verdict, std::optional<Move> refused = {});
  /// Takes back what end() did.
  void reopen() { set_verdict({}, {}); }
  std::optional<Move> refused() const { return refused_; }
  /// Whether play ever went on from an earlier move.
  bool rewritten() const { return rewritten_; }

 private:
  std::optional<Outcome> outcome_at(std::size_t ply) const;
  void set_verdict(std::optional<Outcome> verdict, std::optional<Move> refused);
  void cut_line();
  void extend_line(NodeId node);

  GameTree tree_;
  std::vector<NodeId> nodes_;  // these two have the start first, so they are one longer than moves_
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::size_t ply_ = 0;
  // How the line ended off the board. The tree records that only for the main line.
  std::optional<Outcome> verdict_;
  std::optional<Move> refused_;
  bool rewritten_ = false;
};

}  // namespace ply
