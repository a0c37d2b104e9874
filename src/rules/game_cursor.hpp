#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "rules/game_tree.hpp"

namespace ply {

/// A GameTree on a board: one line through it, that line's positions, and a ply along the line.
/// Nothing done through it changes a finished game's main line or result.
class GameCursor {
 public:
  /// A line that was deleted, and can be put back.
  struct Deletion {
    NodeId first;
    std::size_t place;  ///< Among its alternatives.
    std::size_t moves;
  };

  /// At the tree's bookmark, or else at the end of its main line.
  explicit GameCursor(GameTree tree);
  explicit GameCursor(Position start, std::span<const Move> moves = {})
      : GameCursor(GameTree(std::move(start), moves)) {}

  const GameTree& tree() const { return tree_; }
  GameInfo& info() { return tree_.info(); }
  Notes& annotate(std::size_t ply) { return tree_.annotate(nodes_[ply]); }
  Notes& annotate(NodeId node) { return tree_.annotate(node); }
  void clear_clocks() { tree_.clear_clocks(); }

  /// The whole line, also beyond the cursor. Move i is played from position_at(i).
  std::span<const Move> moves() const { return moves_; }
  NodeId node_at(std::size_t ply) const { return nodes_[ply]; }
  const Position& position_at(std::size_t ply) const { return positions_[ply]; }
  const Notes& notes_at(std::size_t ply) const { return tree_.notes(nodes_[ply]); }
  /// The result at the end of the line, wherever the cursor is.
  std::optional<Outcome> final_outcome() const { return outcome_at(moves_.size()); }
  bool on_main_line() const { return tree_.on_main_line(nodes_.back()); }
  /// Whether the game came with a result, or has been played to one.
  bool finished() const { return finished_; }
  /// Says that the main line is only analysis, which may change even though it ends the game.
  void treat_as_unfinished() { finished_ = false; }
  /// Whether the cursor is on the main line of a finished game.
  bool fixed() const { return finished_ && tree_.on_main_line(node()); }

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
  /// Goes to any node, and takes the line that goes on from it.
  void follow(NodeId node);

  /// Plays on from the cursor. No line is lost: in an unfinished game the moves that followed
  /// become a variation, and in a finished one the new move does. False, with nothing changed, when
  /// the move is illegal or the game is over.
  bool play(Move move);
  /// Ends the line at the cursor for a reason that is not on the board, unless it is over.
  /// `refused` is the illegal move that was the reason, if one was.
  void end(Outcome verdict, std::optional<Move> refused = {});
  /// Lets play go on where a verdict ended the line. After the main line's, that takes a variation
  /// which repeats the last move.
  void reopen();
  std::optional<Move> refused() const { return refused_; }
  /// Whether play ever went on from an earlier move.
  bool rewritten() const { return rewritten_; }

  /// Follows a move that the tree has, and adds any other behind its alternatives. False, with
  /// nothing changed, when the move is illegal or the board shows the game to be over.
  bool explore(Move move);
  // These edit the line at the cursor, and do nothing unless their `can_` function agrees.
  bool can_promote() const;
  /// Moves the nearest variation that holds the cursor one place up among its alternatives.
  void promote();
  bool can_make_main_line() const;
  void make_main_line();
  bool can_delete() const;
  /// Deletes the move on the board with all that follows it, and steps back.
  void delete_from_here();
  /// The latest is last.
  std::span<const Deletion> deletions() const { return deletions_; }
  /// Puts the latest deletion back, and goes to it.
  void undo_deletion();
  void forget_deletions() { deletions_.clear(); }

 private:
  std::optional<Outcome> outcome_at(std::size_t ply) const;
  /// The first move of the innermost variation that holds the cursor; the root for none.
  NodeId variation_start() const;
  std::size_t place_of(NodeId node) const;
  /// Nobody may pass in a main line.
  bool has_null_move(NodeId through) const;
  void forget_passing_deletions();
  void take_line(NodeId through);
  void adopt_line();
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
  bool finished_ = false;
  std::vector<Deletion> deletions_;
};

}  // namespace ply
