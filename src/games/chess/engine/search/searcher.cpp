#include "games/chess/engine/search/searcher.hpp"

namespace ply::chess::engine {

void Searcher::begin(const Position& position, const Style& style, Budget& budget,
                     Recorder* recorder) {
  tracer_ = SearchTracer(recorder);
  budget_ = &budget;
  eval_noise_ = style.eval_noise;
  uses_ = style.techniques;
  if (!style.network) {
    network_.reset();
  } else if (!network_ || network_->network() != style.network) {
    network_.emplace(style.network, kMaxPly);
  }
  nodes_ = 0;
  counts_ = {};
  deepest_ply_ = 0;
  left_out_ = 0;

  const auto earlier = position.earlier_hashes();
  hashes_.assign(earlier.begin(), earlier.end());
  root_index_ = static_cast<int>(earlier.size());
  hashes_.resize(earlier.size() + kMaxPly + 1, position.hash());

  for (Frame& each : frames_) each.killers = kNoKillers;
  frame(0).board = position.state<Board>();
  frame(0).accumulator = Evaluator::accumulate(frame(0).board);
}

std::vector<RootMove> Searcher::root_moves() {
  const Board& board = frame(0).board;
  const Move known = table_.find(board.hash(), 0).value_or(TableEntry{}).move;
  const Threats threats(board);
  MovePicker picker(board, history_, is_legal(board, known) ? known : Move::None, threats,
                    recent_moves(0), kNoKillers);
  std::vector<RootMove> moves;
  for (Move move = picker.next(); move != Move::None; move = picker.next()) moves.push_back({move});
  return moves;
}

SearchCounts Searcher::counts() const {
  SearchCounts all = counts_;
  all.nodes = nodes();
  return all;
}

void Searcher::play(int ply, Move move) {
  Frame& here = frame(ply);
  Frame& next = frame(ply + 1);
  next.board = here.board;
  next.board.play(move);
  table_.prefetch(next.board.hash());
  if (!network_) next.accumulator = Evaluator::after(here.accumulator, here.board, move);
  here.played = piece_to_of(here.board, move);
  here.played_route.reset();
  arrive(ply + 1);
}

void Searcher::play_null_move(int ply) {
  Frame& here = frame(ply);
  Frame& next = frame(ply + 1);
  next.board = here.board;
  next.board.play_null_move();
  table_.prefetch(next.board.hash());
  next.accumulator = here.accumulator;
  here.played = kNoPieceTo;
  here.played_route.reset();
  arrive(ply + 1);
}

void Searcher::arrive(int ply) {
  hashes_[root_index_ + ply] = frame(ply).board.hash();
  frame(ply).double_extensions = frame(ply - 1).double_extensions;
  deepest_ply_ = std::max(deepest_ply_, ply);
  if (!budget_->spent(nodes())) nodes_.store(nodes() + 1, std::memory_order_relaxed);
}

bool Searcher::is_draw(int ply) const {
  const Board& board = frame(ply).board;
  if (board.halfmove_clock() >= Board::kFiftyMovePlies) {
    return !board.in_check() || board.has_moves();
  }
  if (!board.pieces(PieceType::Pawn) && board.insufficient_material()) return true;

  // What was repeated once within the search can be repeated again. A position of the game itself
  // draws only by the rule, on its third visit.
  const int here = root_index_ + ply;
  bool seen = false;
  for (int back = 4; back <= std::min(board.reversible_plies(), here); back += 2) {
    if (hashes_[here - back] != board.hash()) continue;
    if (back < ply || seen) return true;
    seen = true;
  }
  return false;
}

Value Searcher::raw_evaluation(int ply) {
  const Frame& here = frame(ply);
  const Value value = network_ ? network_->evaluate(here.board, ply)
                               : evaluator_.evaluate(here.board, here.accumulator);
  if (!eval_noise_.active()) return value;
  return std::clamp(eval_noise_.applied_to(value, here.board), -kMaxEvaluation, kMaxEvaluation);
}

RecentMoves Searcher::recent_moves(int ply) const {
  return {frame(ply - 1).played, frame(ply - 2).played, frame(ply - 4).played};
}

Searcher::Candidate Searcher::candidate_of(const Node& node, const Threats& threats,
                                           Move move) const {
  if (is_noisy(node.board, move)) return {move, false, history_.noisy(node.board, move)};
  return {move, true, history_.quiet(node.board, threats, node.recent, move),
          MoveHistory::quiet_index(node.board, threats, move)};
}

}  // namespace ply::chess::engine
