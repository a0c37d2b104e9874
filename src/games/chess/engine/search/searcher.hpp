#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/limits.hpp"
#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"
#include "games/chess/engine/search/move_picker.hpp"
#include "games/chess/engine/search/search_tracer.hpp"
#include "games/chess/engine/search/style.hpp"
#include "games/chess/engine/search/table.hpp"

namespace ply::chess::engine {

struct RootMove {
  Move move = Move::None;
  int bias = 0;            // added to its value, to vary or weaken the choice
  Value value = kNoValue;  // with the bias, from when it was last the best
  std::vector<Move> line;
  std::uint64_t nodes = 0;  // spent on it
};

/// One thread's alpha-beta search, with what it has learnt. It takes megabytes: keep it on the
/// heap. search.cpp has the steps of a node, pruning.cpp the ways to search less or more, and
/// searcher.cpp the bookkeeping. The steps are compiled twice, so that a search that is not
/// `Recorded` pays nothing for those that are.
class alignas(64) Searcher {
 public:
  explicit Searcher(Table& table) : table_(table) {}

  /// Sets the root. `budget` must last until the next call, and so must `recorder`, if any.
  void begin(const Position& position, const Style& style, Budget& budget,
             Recorder* recorder = nullptr);
  /// The root's legal moves, the likeliest first.
  std::vector<RootMove> root_moves();
  /// For the recording: this many of those are not to be searched at all.
  void leave_out(std::size_t moves) { left_out_ = static_cast<int>(moves); }

  /// Searches these moves of the root and brings the best to the front, even when the budget runs
  /// out part of the way. The value means nothing then.
  Value search_root(std::span<RootMove> moves, int depth, Value alpha, Value beta);

  /// Any thread may ask.
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  SearchCounts counts() const;
  int deepest_ply() const { return deepest_ply_; }

 private:
  /// What a node is expected to be: on the best line, refuted by one move, or by none.
  enum class Expect : std::uint8_t { Principal, Cut, All };

  /// One ply of the line being searched.
  struct Frame {
    Board board;
    Evaluator::Accumulator accumulator;  // not kept up for a network
    Value evaluation = kNoValue;         // corrected; none in check
    PieceTo played = kNoPieceTo;
    std::optional<int> played_route;  // in the history, of a quiet move before the horizon
    int reduced_by = 0;               // plies, while the move played is searched less deeply
    int double_extensions = 0;
    int cutoffs = 0;  // since the grandparent was entered
    Killers killers = kNoKillers;
    MoveList<kMaxPly + 1> line;
  };

  /// What the steps of one node share.
  struct Node {
    const Board& board;
    int ply;
    int depth;
    Value alpha;
    Value beta;
    Expect expect;
    Move excluded = Move::None;  // left out, to see whether it is the only good move

    TableEntry known;  // from the table, its move legal
    RecentMoves recent{};
    Corrections::Slots slots{};
    Value raw_evaluation = kNoValue;
    Value estimate = kNoValue;  // the evaluation, improved by the table
    int correction = 0;
    bool improving = false;  // on two plies ago
    bool sparse = false;     // any one move may decide, so none is left out
    Value best = -kUnbounded;
    Move best_move = Move::None;
    int moves_seen = 0;

    bool principal() const { return expect == Expect::Principal; }
    bool was_principal() const { return principal() || known.was_principal; }
  };

  /// A move about to be searched.
  struct Candidate {
    Move move;
    bool quiet;
    int history;
    std::optional<int> route;  // of a quiet move, in the history
  };

  /// The moves that failed before the best was found.
  using Tried = MoveList<32>;

  // search.cpp
  template <bool Recorded>
  Value search_root_moves(std::span<RootMove> moves, int depth, Value alpha, Value beta);
  template <bool Recorded>
  Value search(int ply, int depth, Value alpha, Value beta, Expect expect,
               Move excluded = Move::None);
  template <bool Recorded>
  Value search_moves(Node& node);
  template <bool Recorded>
  Value search_move(const Node& node, const Candidate& candidate, int depth);
  template <bool Recorded>
  Value quiesce(int ply, Value alpha, Value beta, Expect expect);
  template <bool Recorded>
  void quiesce_moves(Node& node);
  template <bool Recorded>
  std::optional<Value> ends_here(Node& node);
  bool table_settles(Node& node);
  void evaluate(Node& node);
  void review_last_move(Node& node);
  template <bool Recorded>
  bool raises_cutoff(Node& node, Move move, Value value);
  void reward_moves(const Node& node, const Threats& threats, const Tried& tried);
  void remember(const Node& node);

  // pruning.cpp
  template <bool Recorded>
  std::optional<Value> prune_node(Node& node);
  template <bool Recorded>
  std::optional<Value> try_null_move(Node& node);
  template <bool Recorded>
  std::optional<Value> try_good_captures(const Node& node);
  Omission reason_to_prune(const Node& node, const Candidate& candidate, const Threats& threats,
                           MovePicker& picker) const;
  /// Beyond the horizon. What a futile capture might have reached counts towards the best.
  Omission reason_to_skip_capture(Node& node, Move move) const;
  /// The plies to add to a move, or none when finding out shows that several refute the node.
  template <bool Recorded>
  std::optional<int> extension(const Node& node, const Threats& threats, Move move);
  template <bool Recorded>
  std::optional<int> singular_extension(const Node& node);
  int reduction(const Node& node, const Candidate& candidate) const;

  // searcher.cpp
  void play(int ply, Move move);
  void play_null_move(int ply);
  void arrive(int ply);
  bool is_draw(int ply) const;
  Value raw_evaluation(int ply);
  RecentMoves recent_moves(int ply) const;
  Candidate candidate_of(const Node& node, const Threats& threats, Move move) const;

  /// Searches the position at `ply`, to which `move` has led. At the horizon only captures count.
  template <bool Recorded>
  Value visit(int ply, Move move, int depth, Value alpha, Value beta, Expect expect,
              bool reduced = false) {
    const bool noted = Recorded && !budget_->stopped();
    if (noted) tracer_.enter(move, ply, depth, alpha, beta, nodes(), reduced);
    const Value value = depth > 0 ? search<Recorded>(ply, depth, alpha, beta, expect)
                                  : quiesce<Recorded>(ply, alpha, beta, expect);
    if (noted) tracer_->leave(value, budget_->stopped());
    return value;
  }

  template <bool Recorded>
  Value because(ValueSource value_source, Value value) {
    if (Recorded) tracer_->explain(value_source);
    return value;
  }

  /// Runs `work`, a search that only helps to decide how to search the node.
  template <bool Recorded>
  Value on_trial(Trial trial, auto work) {
    if (Recorded) tracer_->set_trial(trial);
    const Value value = work();
    if (Recorded) tracer_->set_trial(Trial::None);
    return value;
  }

  static constexpr int kFramesBeforeRoot = 4;
  Frame& frame(int ply) { return frames_[ply + kFramesBeforeRoot]; }
  const Frame& frame(int ply) const { return frames_[ply + kFramesBeforeRoot]; }

  Table& table_;
  Budget* budget_ = nullptr;
  EvalNoise eval_noise_;
  Techniques uses_;
  std::atomic<std::uint64_t> nodes_ = 0;
  SearchCounts counts_;
  int root_depth_ = 0;
  int deepest_ply_ = 0;
  std::vector<std::uint64_t> hashes_;  // of the game so far, then of the line being searched
  int root_index_ = 0;                 // in hashes_
  int left_out_ = 0;
  std::array<Frame, kFramesBeforeRoot + kMaxPly + 3> frames_;
  Evaluator evaluator_;
  std::optional<NetworkEvaluator> network_;  // in its place
  MoveHistory history_;
  Corrections corrections_;
  SearchTracer tracer_;
};

}  // namespace ply::chess::engine
