// Where the search looks less, or more, than its depth says. Margins are hundredths of a pawn.

#include "games/chess/domain.hpp"
#include "games/chess/engine/search/searcher.hpp"

namespace ply::chess::engine {
namespace {

/// Beyond this the game is won, and only the way matters: no margin can be trusted.
constexpr int kDecided = 1850;

/// What a capture may gain in position, besides its victim.
constexpr int kCaptureMargin = 180;

/// Reductions are summed in fractions of a ply.
constexpr int kOnePly = 1024;

/// 32 times the natural logarithm, by the trapezium rule, so that it is the same on any platform.
constexpr auto kLogarithms = [] {
  std::array<int, 64> table{};
  double sum = -0.05;
  for (int n = 2; n < 64; ++n) {
    sum += 0.5 / (n - 1) + 0.5 / n;
    table[n] = static_cast<int>(32 * sum);
  }
  return table;
}();

/// The later the move and the deeper the search, the more it is reduced.
int usual_reduction(int depth, int moves_seen, bool quiet) {
  const int product = kLogarithms[std::min(depth, 63)] * kLogarithms[std::min(moves_seen, 63)];
  return quiet ? 820 + product * 43 / 100 : 100 + product * 32 / 100;
}

}  // namespace

template <bool Recorded>
std::optional<Value> Searcher::prune_node(Node& node) {
  if (is_mate(node.beta) || risks_zugzwang(node.board)) return std::nullopt;

  // Reverse futility: so far ahead that the plies left are unlikely to lose it.
  const int margin = std::max(80 * (node.depth - (node.improving ? 1 : 0)), 25);
  if (uses_.reverse_futility && node.depth <= 8 && node.estimate - margin >= node.beta) {
    return because<Recorded>(ValueSource::FarAhead, (node.estimate + node.beta) / 2);
  }

  // Razoring: so far behind that only a capture could help. But what was given up with check may
  // have been given for a quiet mate.
  const bool just_checked = frame(node.ply - 1).board.in_check();
  if (uses_.razoring && !just_checked && node.depth <= 3 &&
      node.estimate + 185 + 245 * node.depth <= node.alpha && std::abs(node.alpha) < kDecided) {
    const Value value = on_trial<Recorded>(Trial::Razoring, [&] {
      return quiesce<Recorded>(node.ply, node.alpha, node.beta, node.expect);
    });
    if (value <= node.alpha) return because<Recorded>(ValueSource::FarBehind, value);
  }

  if (const auto value = try_null_move<Recorded>(node)) return value;
  return try_good_captures<Recorded>(node);
}

/// A position that is still too good after a null move would be better yet after a real one.
template <bool Recorded>
std::optional<Value> Searcher::try_null_move(Node& node) {
  if (!uses_.null_move || node.depth < 3 || node.estimate < node.beta ||
      node.recent[0] == kNoPieceTo ||
      frame(node.ply).evaluation < node.beta + 125 - 25 * node.depth ||
      !Domain::allows_null_move(node.board)) {
    return std::nullopt;
  }
  const int depth =
      node.depth - 4 - node.depth / 4 - std::min((node.estimate - node.beta) / 240, 3);
  play_null_move(node.ply);
  const Value value = -visit<Recorded>(node.ply + 1, Move::None, depth, -node.beta, -node.alpha,
                                       node.expect == Expect::Cut ? Expect::All : Expect::Cut);
  if (value < node.beta) return std::nullopt;
  // In zugzwang a real move is worse. Where that is likely, or would hide a deep line, a shallower
  // search of the real moves takes the place of the cutoff.
  const bool few_pieces =
      piece_material(node.board, node.board.side_to_move()) <= kPieceValues[PieceType::Rook];
  if (node.depth >= (few_pieces ? 6 : 12)) {
    node.depth -= 4 + node.depth / 4;
    return std::nullopt;
  }
  ++counts_.null_move_cuts;
  return because<Recorded>(ValueSource::NullMove, is_mate(value) ? node.beta : value);
}

/// ProbCut: a capture that wins by a wide margin in a shallow search would win in a deep one.
template <bool Recorded>
std::optional<Value> Searcher::try_good_captures(const Node& node) {
  const Value mark = node.beta + 230;
  const int depth = node.depth - 4;
  if (!uses_.probcut || depth < 1 || (node.known.depth > depth && node.known.value < mark))
    return std::nullopt;

  MovePicker picker(node.board, history_, Move::None);
  for (Move move = picker.next(); move != Move::None; move = picker.next()) {
    if (!exchange_gains(node.board, move, material_for_score(mark - frame(node.ply).evaluation)))
      continue;
    play(node.ply, move);
    const Value value = on_trial<Recorded>(Trial::ProbCut, [&] {
      const Value quiescence_value =
          -visit<Recorded>(node.ply + 1, move, 0, -mark, 1 - mark, Expect::All);
      if (quiescence_value < mark) return quiescence_value;
      return -visit<Recorded>(node.ply + 1, move, depth, -mark, 1 - mark, Expect::All);
    });
    if (budget_->stopped()) return 0;
    if (value < mark) continue;
    table_.store(node.board.hash(), node.ply,
                 {move, value, node.raw_evaluation, depth + 1, Bound::Lower, node.was_principal()});
    return because<Recorded>(ValueSource::ProbCut, value);
  }
  return std::nullopt;
}

Omission Searcher::reason_to_prune(const Node& node, const Candidate& candidate,
                                   const Threats& threats, MovePicker& picker) const {
  // Until some move escapes mate, every one counts.
  if (is_mated(node.best) || node.sparse) return Omission::None;
  const auto unless_it_gains = [&](int least) {
    return !uses_.exchange_pruning || exchange_gains(node.board, candidate.move, least)
               ? Omission::None
               : Omission::LosesMaterial;
  };
  const auto is_calm = [&] {
    return !node.board.in_check() && !threats.gives_check(node.board, candidate.move);
  };
  // Futility: too far behind for a move that gains no more than this.
  const auto cannot_catch_up = [&](int most) {
    return uses_.futility && frame(node.ply).evaluation + most <= node.alpha &&
           std::abs(node.alpha) < kDecided;
  };
  if (!candidate.quiet) {
    if (node.depth > 8) return Omission::None;
    const int gain = material_gain(node.board, candidate.move) * 3 / 2;
    if (node.depth <= 4 && is_calm() && cannot_catch_up(gain + 185 + 150 * node.depth)) {
      return Omission::Futile;
    }
    return unless_it_gains(-95 * node.depth - candidate.history / 64);
  }

  // Late-move pruning: enough quiet moves have failed.
  if (uses_.late_move_pruning &&
      node.moves_seen >= (4 + node.depth * node.depth) / (node.improving ? 1 : 2)) {
    picker.skip_quiets();
  }

  const int reduced = usual_reduction(node.depth, node.moves_seen, true) - candidate.history / 10;
  const int depth = std::max(node.depth - reduced / kOnePly, 0);
  if (is_calm()) {
    if (depth <= 7 && cannot_catch_up(110 + 105 * depth)) {
      picker.skip_quiets();
      return Omission::Futile;
    }
    if (uses_.late_move_pruning && node.depth <= 4 && candidate.history < -3500 * node.depth)
      return Omission::BadHistory;
  }
  if (!contains(threats.attacked, to_of(candidate.move))) return Omission::None;
  return unless_it_gains(-25 * depth * depth);
}

Omission Searcher::reason_to_skip_capture(Node& node, Move move) const {
  if (node.board.in_check()) return Omission::None;
  // After two captures have failed, only taking back is worth a look.
  const bool takes_back = to_of(move) == node.recent[0] % kSquareCount;
  if (uses_.late_move_pruning && node.moves_seen >= 2 && !takes_back) return Omission::Late;

  const Value hope = frame(node.ply).evaluation + kCaptureMargin;
  if (!uses_.futility || hope > node.alpha || exchange_gains(node.board, move, 1)) {
    return Omission::None;
  }
  node.best = std::max(node.best, hope);
  return Omission::Futile;
}

template <bool Recorded>
std::optional<int> Searcher::extension(const Node& node, const Threats& threats, Move move) {
  if (!uses_.extensions) return 0;
  const TableEntry& known = node.known;
  if (move == known.move && node.depth >= 6 && known.depth >= node.depth - 3 && known.at_least() &&
      !is_mate(known.value) && node.ply < 2 * root_depth_) {
    return singular_extension<Recorded>(node);
  }
  const bool checks = node.ply < root_depth_ && threats.gives_check(node.board, move);
  return checks && exchange_gains(node.board, move, 0) ? 1 : 0;
}

/// The table's move is singular when a shallow search finds every other clearly worse.
template <bool Recorded>
std::optional<int> Searcher::singular_extension(const Node& node) {
  const Value mark = node.known.value - node.depth * 7 / 4;
  const Value others = on_trial<Recorded>(Trial::Rivals, [&] {
    return search<Recorded>(node.ply, (node.depth - 1) / 2, mark - 1, mark,
                            node.expect == Expect::Cut ? Expect::Cut : Expect::All,
                            node.known.move);
  });
  if (others < mark) {
    const bool by_far = !node.principal() && others < mark - 24;
    return by_far && frame(node.ply).double_extensions < 6 ? 2 : 1;
  }
  if (mark >= node.beta && !node.principal()) return std::nullopt;
  return node.known.value >= node.beta || node.expect == Expect::Cut ? -1 : 0;
}

/// Late-move reduction, for a move that has just been played.
int Searcher::reduction(const Node& node, const Candidate& candidate) const {
  const Frame& next = frame(node.ply + 1);
  const Move known = node.known.move;
  int plies = usual_reduction(node.depth, node.moves_seen, candidate.quiet);
  plies -= candidate.history / 10;
  if (node.was_principal()) plies -= kOnePly;
  if (node.expect == Expect::Cut) plies += kOnePly * 3 / 2;
  if (std::abs(node.correction) > 50) plies -= kOnePly / 2;
  if (!node.improving) plies += kOnePly * 2 / 3;
  if (next.board.in_check()) plies -= kOnePly;
  if (node.ply > 0 && next.cutoffs > 3) plies += kOnePly * 2 / 3;
  if (candidate.move == frame(node.ply).killers[0]) plies -= kOnePly;
  if (candidate.quiet && known != Move::None && is_noisy(node.board, known))
    plies += kOnePly * 2 / 3;
  return plies / kOnePly;
}

template std::optional<Value> Searcher::prune_node<false>(Node&);
template std::optional<Value> Searcher::prune_node<true>(Node&);
template std::optional<int> Searcher::extension<false>(const Node&, const Threats&, Move);
template std::optional<int> Searcher::extension<true>(const Node&, const Threats&, Move);

}  // namespace ply::chess::engine
