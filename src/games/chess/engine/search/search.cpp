// The steps of a node: principal variation search, and quiescence beyond its horizon.

#include "games/chess/engine/search/searcher.hpp"

namespace ply::chess::engine {
namespace {

int history_bonus(int depth) { return std::min(220 * depth - 90, 2000); }

/// Out of kFullScale. What was learnt in other positions must not make a drawn ending look won.
int trust_in_correction(const Board& board, Value evaluation) {
  if (evaluation == 0) return 0;
  const Bitboard officers =
      board.pieces(PieceType::Knight) | board.diagonal_sliders() | board.straight_sliders();
  if (several(officers & (officers - 1))) return kFullScale;
  const Side us = board.side_to_move();
  return std::min(2 * winning_scale(board, evaluation > 0 ? us : opponent(us)), kFullScale);
}

}  // namespace

Value Searcher::search_root(std::span<RootMove> moves, int depth, Value alpha, Value beta) {
  if (!tracer_) return search_root_moves<false>(moves, depth, alpha, beta);
  tracer_.enter(Move::None, 0, depth, alpha, beta, nodes());
  tracer_->prune(Omission::Unconsidered, left_out_);
  tracer_->prune(Omission::Listed, frame(0).board.moves().size() - left_out_ - moves.size());
  for (const RootMove& root : moves) tracer_->add_root_bonus(root.move, root.bias);
  const Value value = search_root_moves<true>(moves, depth, alpha, beta);
  tracer_->leave(value, budget_->stopped());
  return value;
}

template <bool Recorded>
Value Searcher::search_root_moves(std::span<RootMove> moves, int depth, Value alpha, Value beta) {
  root_depth_ = depth;
  Node node{frame(0).board, 0, depth, alpha, beta, Expect::Principal};
  node.recent = recent_moves(0);
  evaluate(node);
  const Threats threats(node.board);

  for (auto root = moves.begin(); root != moves.end() && alpha < beta; ++root) {
    const std::uint64_t nodes_before = nodes();
    node.alpha = shifted(alpha, -root->bias);
    node.beta = shifted(beta, -root->bias);
    ++node.moves_seen;
    play(0, root->move);
    const Value value =
        shifted(search_move<Recorded>(node, candidate_of(node, threats, root->move), depth - 1),
                root->bias);
    root->nodes += nodes() - nodes_before;
    if (budget_->stopped()) break;

    node.best = std::max(node.best, value);
    if (value <= alpha) continue;
    alpha = root->value = value;
    root->line.assign(1, root->move);
    root->line.insert(root->line.end(), frame(1).line.begin(), frame(1).line.end());
    std::rotate(moves.begin(), root, root + 1);
    if (Recorded) tracer_->improve();
    if (Recorded && alpha >= beta) tracer_->cut(moves.end() - root - 1);
  }
  return node.best;
}

template <bool Recorded>
Value Searcher::search(int ply, int depth, Value alpha, Value beta, Expect expect, Move excluded) {
  // 1. Stop at a draw, a limit, or where no mate could be faster than one already found.
  Node node{frame(ply).board, ply, std::min(depth, kMaxPly), alpha, beta, expect, excluded};
  if (const auto value = ends_here<Recorded>(node)) return *value;

  // 2. Use what an earlier search found here.
  if (excluded == Move::None && table_settles(node)) {
    return because<Recorded>(ValueSource::TableHit, node.known.value);
  }

  // 3. Judge the position as it stands.
  evaluate(node);
  if (excluded == Move::None) review_last_move(node);
  frame(ply + 1).killers = kNoKillers;
  frame(ply + 2).cutoffs = 0;

  // 4. Away from the best line, look for a cheap proof that the position is too good or too bad.
  if (!node.principal() && !node.board.in_check() && excluded == Move::None) {
    if (const auto value = prune_node<Recorded>(node)) return *value;
  }

  // 5. A node that should have a good move, and remembers none, has not mattered so far.
  if (uses_.reductions && node.depth >= 4 && expect != Expect::All &&
      node.known.move == Move::None && excluded == Move::None) {
    --node.depth;
  }

  // 6. Search the moves, and learn from the result.
  return search_moves<Recorded>(node);
}

template <bool Recorded>
Value Searcher::search_moves(Node& node) {
  const Threats threats(node.board);
  MovePicker picker(node.board, history_, node.known.move, threats, node.recent,
                    frame(node.ply).killers);
  Tried tried;
  node.sparse = needs_every_move(node.board);
  for (Move move = picker.next(); move != Move::None; move = picker.next()) {
    if (move == node.excluded) continue;
    table_.prefetch(node.board.likely_hash_after(move));
    ++node.moves_seen;

    // a. Skip a late move that shows no promise.
    const Candidate candidate = candidate_of(node, threats, move);
    if (const auto why = reason_to_prune(node, candidate, threats, picker); why != Omission::None) {
      if (Recorded) tracer_->prune(why);
      continue;
    }

    // b. Look further at the only good move, and at a sound check.
    const std::optional<int> extra = extension<Recorded>(node, threats, move);
    if (!extra) return because<Recorded>(ValueSource::MultiCut, node.beta);

    // c. Play it and search the reply.
    play(node.ply, move);
    frame(node.ply).played_route = candidate.route;
    if (*extra > 1) ++frame(node.ply + 1).double_extensions;
    const Value value = search_move<Recorded>(node, candidate, node.depth - 1 + *extra);
    if (budget_->stopped()) return 0;

    // d. Stop at a move so good that the opponent will avoid this position.
    if (raises_cutoff<Recorded>(node, move, value)) break;
    if (tried.size() < 32) tried.push_back(move);
  }

  if (node.moves_seen == 0) {
    if (node.excluded != Move::None) return node.alpha;
    return because<Recorded>(ValueSource::GameOver, node.board.in_check() ? mated_in(node.ply) : 0);
  }
  if (Recorded) {
    tracer_.close(node.board, node.moves_seen, picker, node.best >= node.beta, Omission::Late);
  }
  reward_moves(node, threats, tried);
  if (node.excluded == Move::None) remember(node);
  return node.best;
}

/// The first move gets the full window. The others need only be shown no better, the late ones by
/// a shallower search; one that surprises is searched again.
template <bool Recorded>
Value Searcher::search_move(const Node& node, const Candidate& candidate, int depth) {
  const int ply = node.ply + 1;
  const auto scout = [&](int plies, Expect expect) {
    return -visit<Recorded>(ply, candidate.move, plies, -node.alpha - 1, -node.alpha, expect,
                            plies < depth);
  };
  const Expect opposite = node.expect == Expect::Cut ? Expect::All : Expect::Cut;
  const bool first = node.moves_seen == 1;

  Value value = 0;
  if (uses_.reductions && node.depth >= 2 && node.moves_seen > (node.ply == 0 ? 2 : 1)) {
    const int reduced = std::min(std::max(depth - reduction(node, candidate), 1), depth);
    frame(node.ply).reduced_by = depth - reduced;
    value = scout(reduced, Expect::Cut);
    frame(node.ply).reduced_by = 0;
    if (value > node.alpha && reduced < depth) {
      if (node.ply > 0 && value > node.best + 60 + 2 * depth) ++depth;
      if (node.ply > 0 && value < node.best + depth) --depth;
      if (reduced < depth) value = scout(depth, opposite);
    }
  } else if (!first || !node.principal()) {
    value = scout(depth, opposite);
  }
  if (node.principal() && (first || value > node.alpha)) {
    value =
        -visit<Recorded>(ply, candidate.move, depth, -node.beta, -node.alpha, Expect::Principal);
  }
  return value;
}

template <bool Recorded>
Value Searcher::quiesce(int ply, Value alpha, Value beta, Expect expect) {
  Node node{frame(ply).board, ply, 0, alpha, beta, expect};
  if (const auto value = ends_here<Recorded>(node)) return *value;
  if (table_settles(node)) return because<Recorded>(ValueSource::TableHit, node.known.value);
  evaluate(node);

  // Unless in check, the side to move may decline every capture.
  if (!node.board.in_check()) {
    node.best = node.estimate;
    node.alpha = std::max(node.alpha, node.best);
    if (Recorded) tracer_->stand_pat(node.best);
  }
  if (node.best < node.beta) quiesce_moves<Recorded>(node);
  if (budget_->stopped()) return 0;
  if (node.best == -kUnbounded) return because<Recorded>(ValueSource::GameOver, mated_in(ply));

  table_.store(node.board.hash(), ply,
               {node.best_move, node.best, node.raw_evaluation, 0,
                node.best >= node.beta ? Bound::Lower : Bound::Upper, node.known.was_principal});
  return node.best;
}

template <bool Recorded>
void Searcher::quiesce_moves(Node& node) {
  const Board& board = node.board;
  const Move known = node.known.move;
  static constexpr Threats kIgnored;
  MovePicker picker =
      board.in_check() ? MovePicker(board, history_, known, kIgnored, node.recent, kNoKillers)
                       : MovePicker(board, history_, is_noisy(board, known) ? known : Move::None);

  const std::uint64_t nodes_before = nodes();
  for (Move move = picker.next(); move != Move::None; move = picker.next()) {
    table_.prefetch(board.likely_hash_after(move));
    if (const auto why = reason_to_skip_capture(node, move); why != Omission::None) {
      if (Recorded) tracer_->prune(why);
      continue;
    }
    ++node.moves_seen;
    play(node.ply, move);
    const Value value =
        -visit<Recorded>(node.ply + 1, move, 0, -node.beta, -node.alpha, node.expect);
    if (budget_->stopped()) return;
    if (raises_cutoff<Recorded>(node, move, value)) break;
    // One way out of check is enough to show that it is not mate.
    if (is_mated(node.best)) continue;
    if (budget_->ends_quiescence(nodes() - nodes_before)) break;
    if (board.in_check() && !needs_every_move(board)) picker.skip_quiets();
  }
  if (Recorded) {
    tracer_.close(board, node.moves_seen, picker, node.best >= node.beta,
                  board.in_check() ? Omission::SpareEscape : Omission::None);
  }
}

template <bool Recorded>
std::optional<Value> Searcher::ends_here(Node& node) {
  if (node.principal()) frame(node.ply).line.clear();
  if (budget_->stopped() || is_draw(node.ply)) {
    if (Recorded)
      tracer_->explain(node.board.outcome() ? ValueSource::GameOver : ValueSource::Repetition);
    return 0;
  }
  if (node.ply >= kMaxPly) return raw_evaluation(node.ply);

  node.alpha = std::max(node.alpha, mated_in(node.ply));
  node.beta = std::min(node.beta, mate_in(node.ply + 1));
  if (node.alpha >= node.beta) return because<Recorded>(ValueSource::TooSlow, node.alpha);
  node.recent = recent_moves(node.ply);
  return std::nullopt;
}

bool Searcher::table_settles(Node& node) {
  ++counts_.table_probes;
  const auto found = table_.find(node.board.hash(), node.ply);
  if (!found) return false;
  ++counts_.table_hits;
  node.known = *found;

  // The table does not know how near the fifty-move rule is.
  if (!node.principal() && found->depth >= node.depth && found->decides(node.beta) &&
      node.board.halfmove_clock() < Board::kFiftyMovePlies - 10) {
    return true;
  }
  if (found->move != Move::None && !is_legal(node.board, found->move)) node.known.move = Move::None;
  return false;
}

void Searcher::evaluate(Node& node) {
  Value& evaluation = frame(node.ply).evaluation;
  if (node.board.in_check()) {
    evaluation = kNoValue;
    return;
  }
  if (node.excluded == Move::None) {
    node.raw_evaluation =
        node.known.evaluation != kNoValue ? node.known.evaluation : raw_evaluation(node.ply);
    node.slots = Corrections::slots_of(node.board, node.recent);
    // An advantage that makes no progress fades towards the fifty-move draw.
    const int progress = 250 - std::min(node.board.halfmove_clock(), Board::kFiftyMovePlies);
    evaluation = node.raw_evaluation * progress / 250;
    node.correction = corrections_.correction(node.slots) *
                      trust_in_correction(node.board, node.raw_evaluation) / kFullScale;
    evaluation += node.correction;
  }
  const bool table_is_better = node.known.decides(evaluation) && !is_mate(node.known.value);
  node.estimate = table_is_better ? node.known.value : evaluation;

  const Value before = frame(node.ply - 2).evaluation;
  const Value earlier = before != kNoValue ? before : frame(node.ply - 4).evaluation;
  node.improving = earlier == kNoValue || evaluation > earlier;
}

/// How the evaluation has changed says whether the move that led here was as it had seemed.
void Searcher::review_last_move(Node& node) {
  const Frame& before = frame(node.ply - 1);
  const Value evaluation = frame(node.ply).evaluation;
  if (evaluation == kNoValue || before.evaluation == kNoValue) return;
  const int gain = -evaluation - before.evaluation;  // for the side that moved
  if (before.played_route) {
    history_.reward_route(*before.played_route, std::clamp(10 * gain, -1200, 1200) + 250);
  }
  if (before.reduced_by >= 3 && gain > 0) ++node.depth;
  if (before.reduced_by >= 1 && node.depth >= 2 && gain < -100) --node.depth;
}

template <bool Recorded>
bool Searcher::raises_cutoff(Node& node, Move move, Value value) {
  node.best = std::max(node.best, value);
  if (value <= node.alpha) return false;
  node.alpha = value;
  node.best_move = move;
  if (Recorded) tracer_->improve();
  Frame& here = frame(node.ply);
  if (node.principal()) {
    here.line.clear();
    here.line.push_back(move);
    for (const Move reply : frame(node.ply + 1).line) here.line.push_back(reply);
  }
  if (value < node.beta) return false;

  ++counts_.cutoffs;
  if (node.moves_seen == 1) ++counts_.first_move_cutoffs;
  if (node.depth > 0) ++here.cutoffs;
  return true;
}

void Searcher::reward_moves(const Node& node, const Threats& threats, const Tried& tried) {
  const int bonus = history_bonus(node.depth + (node.best > node.beta + 75 ? 1 : 0));
  if (node.best_move == Move::None) {
    // Nothing here was good enough, which speaks for the move that led here.
    if (const auto route = frame(node.ply - 1).played_route; route && node.expect != Expect::All) {
      history_.reward_route(*route, bonus / 2);
      history_.reward_reply(node.recent[1], node.recent[0], bonus / 2);
    }
    return;
  }
  if (node.best < node.beta) return;

  const bool quiet = !is_noisy(node.board, node.best_move);
  if (quiet) {
    Killers& killers = frame(node.ply).killers;
    if (killers[0] != node.best_move) killers = {node.best_move, killers[0]};
    history_.reward_quiet(node.board, threats, node.recent, node.best_move, bonus);
  } else {
    history_.reward_noisy(node.board, node.best_move, bonus);
  }
  for (const Move move : tried) {
    if (is_noisy(node.board, move)) {
      history_.reward_noisy(node.board, move, -bonus);
    } else if (quiet) {
      history_.reward_quiet(node.board, threats, node.recent, move, -bonus);
    }
  }
}

void Searcher::remember(const Node& node) {
  TableEntry table_entry{node.best_move, node.best,    node.raw_evaluation,
                         node.depth,     Bound::Exact, node.was_principal()};
  if (node.best >= node.beta) table_entry.bound = Bound::Lower;
  if (node.best_move == Move::None) table_entry.bound = Bound::Upper;
  table_.store(node.board.hash(), node.ply, table_entry);

  // A capture changes the position too much to show that its evaluation was wrong.
  const Value evaluation = frame(node.ply).evaluation;
  const bool by_capture = node.best_move != Move::None && is_noisy(node.board, node.best_move);
  if (!node.board.in_check() && !by_capture && table_entry.decides(evaluation)) {
    corrections_.learn(node.slots, node.best - evaluation, node.depth);
  }
}

template Value Searcher::search<false>(int, int, Value, Value, Expect, Move);
template Value Searcher::search<true>(int, int, Value, Value, Expect, Move);
template Value Searcher::quiesce<false>(int, Value, Value, Expect);
template Value Searcher::quiesce<true>(int, Value, Value, Expect);

}  // namespace ply::chess::engine
