#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

#include "ai/search/value.hpp"
#include "rules/move.hpp"

namespace ply {

using SearchNodeId = std::uint32_t;
inline constexpr SearchNodeId kNoNode = std::numeric_limits<SearchNodeId>::max();

/// How a node came by its value.
enum class ValueSource : std::uint8_t {
  Searched,    ///< From its moves, all of them.
  Cutoff,      ///< From a move that was too good for the rest to matter.
  GameOver,    ///< From the rules.
  Repetition,  ///< A draw, the position having occurred before.
  Estimate,    ///< From the evaluation, at the depth limit.
  TableHit,    ///< From the transposition table.
  NullMove,    ///< Even a null move was too good.
  Stopped,     ///< It has none: the search ran out of time or nodes.

  // The shortcuts of a selective search, which are good guesses.
  FarAhead,   ///< Reverse futility: the plies left are unlikely to lose such a lead.
  FarBehind,  ///< Razoring: only a capture could have helped, and none did.
  ProbCut,    ///< A capture won by a wide margin in a shallow search.
  MultiCut,   ///< The table's move is too good, and so is another.
  Futile,     ///< Past the depth limit, no capture could gain enough.

  // The shortcuts of a solver, which are proofs.
  TooSlow,       ///< No win from here could come soon enough to matter.
  Trap,          ///< A move leaves no safe reply.
  FollowUp,      ///< A fixed answer to every move is enough.
  StaticBounds,  ///< The next move of each side bounds it enough.
};

/// Why a move was left out, when no cut-off spared it.
enum class Omission : std::uint8_t {
  None,
  Late,           ///< A quiet move, after enough others.
  Futile,         ///< It seems unable to catch up.
  BadHistory,     ///< Its history score is low.
  LosesMaterial,  ///< In the exchange on its square.
  SpareEscape,    ///< Another way out of a check has been found.
  Listed,         ///< An earlier pass made it one of the best lines.
  LosesAtOnce,    ///< It lets the opponent end the game.
  RuledOut,       ///< It is known to fall short, or mirrors a move that does.
  Unconsidered,   ///< It is not among the player's candidates.
};

/// A cheap search of some moves, made to decide how to search the node. It gives it no value.
enum class Trial : std::uint8_t {
  None,
  Razoring,  ///< Can a capture save it?
  ProbCut,   ///< Does a capture win by a wide margin?
  Rivals,    ///< Is any move nearly as good as the table's?
};

/// One visit to a position. As in the search, its values are for the side to move there.
struct RecordedNode {
  SearchNodeId parent = kNoNode;
  SearchNodeId first_child = kNoNode;
  SearchNodeId next_sibling = kNoNode;
  std::uint32_t first_step = 0;
  std::uint32_t last_step = 0;
  std::uint32_t size = 1;  ///< The nodes counted from here down, recorded or not.
  Move move = Move::None;  ///< None at a root, and after a null move.
  std::int16_t alpha = -kInfinity;
  std::int16_t beta = kInfinity;
  std::int16_t value = 0;
  /// Past the depth limit, the evaluation that the mover may settle for instead of capturing.
  std::int16_t stand_pat = -kInfinity;
  std::int8_t depth = 0;  ///< Plies left to search.
  std::uint8_t level = 0;
  std::uint8_t skipped = 0;     ///< The moves that a cut-off spared.
  std::uint8_t pruned = 0;      ///< The moves left out for other reasons.
  std::uint16_t omissions = 0;  ///< A bit for each of those reasons.
  ValueSource value_source = ValueSource::Searched;
  Trial trial = Trial::None;  ///< The trial of its parent's that it was part of.
  bool partial = false;       ///< Some of its children did not fit in the recording.
  bool improves : 1 = false;  ///< When it returned, it became its parent's best move.
  bool reduced : 1 = false;   ///< As a late move, it got less depth.
  bool counted : 1 = true;
  /// It lies under a root move that is played if it equals the best so far. To tell a tie from a
  /// worse value, that move is handed a bound one short of the best.
  bool wins_ties : 1 = false;

  bool omits(Omission why) const { return (omissions >> static_cast<int>(why) & 1) != 0; }
};

/// How a search looks at a node.
struct VisitKind {
  /// Whether its count of nodes has this visit. Some count neither a second visit nor a look-up.
  bool counted = true;
  bool reduced = false;
};

struct RecordedStep {
  enum class Kind : std::uint8_t {
    Enter,    ///< Only of a node that has children.
    Cut,      ///< Its remaining moves are skipped.
    Prune,    ///< Without a cut-off, some of its moves have been left out.
    Settle,   ///< Its value goes to its parent.
    Playout,  ///< A game is played out from it.
  };

  SearchNodeId node = 0;
  Kind kind = Kind::Enter;
};

struct RecordedPlayout {
  double reward = 0;  ///< For the side to move at the root: from 0 for a loss to 1 for a win.
  std::size_t moves_end = 0;  ///< In Recording::playout_moves, where the next one's begin.
};

/// What a search did, in order.
struct Recording {
  enum class Method : std::uint8_t {
    Minimax,
    AlphaBeta,
    Proving,  ///< Alpha-beta to the end of the game, by yes-or-no questions alone.
    Sampling,
  };

  Method method = Method::AlphaBeta;
  std::vector<RecordedNode> nodes;
  std::vector<RecordedStep> steps;
  /// Of a search that samples: one for each step.
  std::vector<RecordedPlayout> playouts;
  std::vector<Move> playout_moves;
  /// Of a search that a network guides: one for each node.
  std::vector<float> priors;
  /// One for each pass: a deepening search visits the root many times.
  std::vector<SearchNodeId> roots;
  /// What a weakened player adds to the value of each move at the root, unless it is decisive.
  std::map<Move, Value> bonuses;
  std::size_t counted = 0;  ///< Of `nodes`. Uncut, it is the search's own count.
  bool cut_short = false;
};

/// Builds a Recording from what a search reports. It takes its nodes' memory at the start. When
/// nearly full it keeps only the top layers, so that the root's moves and their values are still
/// there.
class Recorder {
 public:
  /// Room for the whole minimax tree of a game of nine moves.
  static constexpr std::size_t kMostNodes = 600'000;
  /// A playout passes through several nodes, and a replay has to follow it through each.
  static constexpr std::size_t kNodesPerPlayout = 6;

  explicit Recorder(std::size_t most_nodes = kMostNodes);

  void set_method(Recording::Method method) { recording_.method = method; }

  // For a depth-first search. Those between `enter` and `leave` speak of the node entered.
  void enter(Move move, int depth, Value alpha, Value beta, VisitKind visit_kind = {});
  /// Until it is set back to None, the children belong to this trial, and what is said of the node
  /// itself is ignored.
  void set_trial(Trial trial) { path_.back().trial = trial; }
  /// Whether the next children of the root are RecordedNode::wins_ties.
  void set_wins_ties(bool wins_ties) { wins_ties_ = wins_ties; }
  void explain(ValueSource value_source);
  void stand_pat(Value estimate);
  /// The child just left is the best so far.
  void improve();
  void cut(std::size_t skipped);
  void prune(Omission why, std::size_t moves = 1);
  void leave(Value value, bool stopped);
  void add_root_bonus(Move move, Value bonus);

  // For a sampling search, whose nodes are numbered in the order of their making, the root being 0.
  void grow(SearchNodeId parent, Move move);
  /// Of the node that has just been grown.
  void add_prior(float prior);
  /// The moves come first, and `play_out` ends their playout.
  void add_playout_move(Move move);
  void play_out(SearchNodeId from, double reward);

  Recording finish() { return std::move(recording_); }

 private:
  struct Visit {
    SearchNodeId node = kNoNode;  // none if it did not fit
    SearchNodeId last_child = kNoNode;
    std::uint64_t visited_before = 0;
    Trial trial = Trial::None;
  };

  /// Null if it did not fit, and during a trial.
  RecordedNode* current();
  std::uint32_t next_step() const { return static_cast<std::uint32_t>(recording_.steps.size()); }
  bool has_room() const;
  bool has_room_for_playout();

  std::size_t most_nodes_;
  Recording recording_;
  std::vector<Visit> path_;
  SearchNodeId last_left_ = kNoNode;
  std::uint64_t visited_ = 0;
  bool wins_ties_ = false;
};

}  // namespace ply
