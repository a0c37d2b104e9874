#include "games/connect4/solver/prover.hpp"

#include <algorithm>
#include <limits>

#include "games/connect4/solver/search_tracer.hpp"
#include "platform/cpu.hpp"

namespace ply::connect4 {
namespace {

constexpr int kFirstLatePly = 26;     // from here on, entries go to the thread's own table
constexpr int kLastStoredPly = 36;    // later positions are quicker to search than to look up
constexpr int kLastMirroredPly = 18;  // later ones seldom meet their mirror images
constexpr int kLastSharedPly = 22;    // later subtrees are too small for threads to divide
constexpr std::size_t kLateBuckets = 8192;
constexpr std::uint64_t kNodesBetweenPolls = 512;
constexpr int kUnproven = -Bounds::kLimit;

Cells table_key(Cells key, int ply) {
  return ply <= kLastMirroredPly ? std::min(key, mirrored(key)) : key;
}

Cells key_after(const Node& node, Cells cell) {
  return table_key(node.other + node.taken() + kBottomRow + cell, node.ply + 1);
}

/// Takes the next four moves out of `moves`. Where they run out, it repeats one.
Lanes take_lanes(Cells& moves) {
  const Cells first = lowest_cell(moves);
  const auto next = [&] {
    const Cells cell = lowest_cell(moves);
    moves ^= cell;
    return cell ? cell : first;
  };
  return Lanes{next(), next(), next(), next()};
}

/// The most that one of the moves is sure of without a search.
int sure_value(const Node& node, const Lookahead<Lanes>& moves) {
  const Lanes settled = all_if_none(moves.safe_replies) | all_if_none(moves.failure);
  if (!(settled[0] | settled[1] | settled[2] | settled[3])) return kUnproven;
  int best = kUnproven;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (!moves.safe_replies[lane]) return win_after(node.ply + 3);
    if (moves.failure[lane]) continue;
    best =
        std::max(best, follow_up_value(moves.own[lane], moves.threats[lane], moves.claimed[lane]));
  }
  return best;
}

}  // namespace

/// The moves that are left to search.
struct Prover::Candidates {
  static constexpr int kSlots = 2 * kLanes;
  static constexpr int kGone = std::numeric_limits<int>::min();

  /// The index of the best, which it removes; negative if none is left.
  int take() {
    int best = kGone;
    for (const int rank : ranks) best = std::max(best, rank);
    if (best == kGone) return -1;
    ranks[best & (kSlots - 1)] = kGone;
    return best & (kSlots - 1);
  }

  std::array<int, kSlots> ranks;  // each ends in its index
  std::array<Cells, kSlots> cells;
  std::array<Cells, kSlots> threats;
  int best_value;  // of the moves that have been ruled out
};

Prover::Prover(Instructions instructions, const OrderTable& order)
    : instructions_(instructions),
      order_(&order),
      late_buckets_(kLateBuckets),
      late_(late_buckets_) {}

void Prover::clear() {
  late_.clear();
  histories_ = {};
}

void Prover::begin(BoundsTable shared, Budget& budget, ThreadCoordinator* coordinator,
                   SearchTracer* tracer) {
  shared_ = shared;
  budget_ = &budget;
  coordinator_ = coordinator;
  tracer_ = tracer;
  counts_ = {.nodes = 1};  // the root
  next_poll_ = 0;
  abandoned_from_ = kNoPly;
}

Bounds Prover::known(const Node& node) const {
  const Bounds immediate = node.static_bounds();
  if (immediate.exact()) return immediate;
  return immediate & table_at(node.ply).find(table_key(node.key(), node.ply));
}

Bounds Prover::ask(const Node& node, int target) {
  const Bounds before = known(node);
  if (tracer_ && before.answers(target)) tracer_->look_up(node, target, before);
  if (before.answers(target) || stopped()) return before;
  const auto probe =
      instructions_ >= Instructions::Avx2 ? &Prover::probe_avx2 : &Prover::probe_portable;
  const int value = tracer_ ? probe_recorded(node, target) : (this->*probe)(node, target);
  return stopped() ? before : before & Bounds::from_answer(value, target);
}

const BoundsTable& Prover::table_at(int ply) const { return ply < kFirstLatePly ? shared_ : late_; }

Bounds Prover::look_up(Cells key, int ply, int target) {
  const Bounds bounds = table_at(ply).find(key);
  ++counts_.table_probes;
  counts_.table_hits += bounds.answers(target) ? 1 : 0;
  return bounds;
}

void Prover::note_cutoff(const Node& node, Cells cell, bool first) {
  ++counts_.cutoffs;
  counts_.first_move_cutoffs += first ? 1 : 0;
  histories_[node.ply % 2].note(cell, node.safe_moves());
}

[[gnu::noinline]] void Prover::poll() {
  const auto limit = static_cast<std::uint64_t>(budget_->limits().nodes);
  next_poll_ = std::min(counts_.nodes + kNodesBetweenPolls, limit);
  if (budget_->spent(counts_.nodes)) abandoned_from_ = kEveryPly;
  if (!coordinator_) return;
  // Another thread may have answered a question that this one is still deep inside.
  for (int ply = 0; ply <= std::min(kLastSharedPly, abandoned_from_ - 1); ++ply) {
    const auto [key, target] = open_questions_[ply];
    if (key != 0 && shared_.find(key).answers(target)) abandoned_from_ = ply;
  }
}

template <auto Probe>
int Prover::play_forced(const Node& node, Cells cell, int target) {
  const auto move = Lookahead<Cells>::of(node, cell);
  if (!move.safe_replies) return win_after(node.ply + 3);
  if (target > win_after(node.ply + 5)) return win_after(node.ply + 5);
  if (!move.failure) {
    const int value = follow_up_value(move.own, move.threats, move.claimed);
    if (value >= target) return value;
  }
  if (node.ply < kLastStoredPly && several(move.safe_replies)) {
    const Bounds reply = look_up(key_after(node, cell), node.ply + 1, 1 - target);
    if (reply.answers(1 - target)) {
      if (kRecords<Probe>) tracer_->look_up(node.after(cell), 1 - target, reply);
      return -reply.answer(1 - target);
    }
  }
  return -(this->*Probe)(node.after(cell, move.threats), 1 - target);
}

/// Ranks the moves and looks them up. Returns the most that the table shows one to be worth.
template <bool Recorded>
int Prover::gather(const Node& node, std::span<const Lookahead<Lanes>> batches, int count,
                   int target, Candidates& moves) {
  const bool stored = node.ply < kLastStoredPly;
  std::array<Cells, Candidates::kSlots> keys;
  if (stored) {
    for (int i = 0; i < count; ++i) {
      keys[i] = key_after(node, batches[i / kLanes].cell[i % kLanes]);
      table_at(node.ply + 1).prefetch(keys[i]);
    }
  }

  // The entries arrive from memory meanwhile.
  const OrderWeights& weights = (*order_)[order_stage(node.ply, target)];
  moves.ranks.fill(Candidates::kGone);
  moves.best_value = kUnproven;
  for (int first = 0; first < count; first += kLanes) {
    const Lookahead<Lanes>& batch = batches[first / kLanes];
    const auto features = order_features(node, batch);
    for (int i = first; i < std::min(count, first + kLanes); ++i) {
      moves.cells[i] = batch.cell[i - first];
      moves.threats[i] = batch.threats[i - first];
      const auto feature = [&](int index) { return features[index][i - first]; };
      const int rank = move_rank(weights, moves.cells[i], feature) +
                       histories_[node.ply % 2].rank(weights, moves.cells[i]);
      moves.ranks[i] = rank * Candidates::kSlots + i;
    }
  }
  if (!stored) return kUnproven;

  for (int i = 0; i < count; ++i) {
    if (!several(batches[i / kLanes].safe_replies[i % kLanes])) continue;
    const Bounds value = -look_up(keys[i], node.ply + 1, 1 - target);
    if (Recorded && value.answers(target)) {
      tracer_->look_up(node.after(moves.cells[i]), 1 - target, -value);
    }
    if (value.lower >= target) return value.lower;
    if (value.upper >= target) continue;
    moves.ranks[i] = Candidates::kGone;
    moves.best_value = std::max(moves.best_value, value.upper);
  }
  return kUnproven;
}

template <auto Probe>
int Prover::try_in_turn(const Node& node, Candidates& moves, int target) {
  int best = moves.best_value;
  bool first = true;
  for (int i = moves.take(); i >= 0 && abandoned_from_ > node.ply;
       i = moves.take(), first = false) {
    const int value = -(this->*Probe)(node.after(moves.cells[i], moves.threats[i]), 1 - target);
    if (value >= target) {
      note_cutoff(node, moves.cells[i], first);
      return value;
    }
    best = std::max(best, value);
  }
  return best;
}

/// All threads take the first move together, as it is likely to settle the question. They divide
/// the rest.
template <auto Probe>
int Prover::try_in_parallel(const Node& node, Candidates& moves, int target) {
  const Cells key = table_key(node.key(), node.ply);
  open_questions_[node.ply] = {key, target};
  std::array<int, 2 * Candidates::kSlots> queue;
  int size = 0;
  for (int i = moves.take(); i >= 0; i = moves.take()) queue[size++] = i;

  const bool first_is_open = moves.best_value == kUnproven;
  if (first_is_open) {
    // Each thread has its own history, and so may have put another move first.
    const auto is_taken = [&](int i) {
      return coordinator_->is_busy(key_after(node, moves.cells[i]));
    };
    auto* taken = std::find_if(queue.data(), queue.data() + size, is_taken);
    if (taken != queue.data() + size) std::rotate(queue.data(), taken, taken + 1);
  }

  int best = moves.best_value;
  const int fresh = size;
  for (int turn = 0; turn < size && best < target && abandoned_from_ > node.ply; ++turn) {
    const int i = queue[turn];
    const Cells next_key = key_after(node, moves.cells[i]);
    const Bounds value = -table_at(node.ply + 1).find(next_key);
    if (value.answers(target)) {
      best = std::max(best, value.answer(target));
    } else if ((turn > 0 || !first_is_open) && turn < fresh && coordinator_->is_busy(next_key)) {
      queue[size++] = i;
    } else {
      coordinator_->enter(next_key);
      const Node next = node.after(moves.cells[i], moves.threats[i]);
      best = std::max(best, -(this->*Probe)(next, 1 - target));
      coordinator_->leave(next_key);
      if (best >= target) note_cutoff(node, moves.cells[i], turn == 0);
    }
  }
  open_questions_[node.ply] = {};
  if (abandoned_from_ != node.ply) return best;

  abandoned_from_ = kNoPly;
  const Bounds answered = shared_.find(key);
  return answered.answers(target) ? answered.answer(target) : (this->*Probe)(node, target);
}

template <auto Probe>
int Prover::visit(const Node& node, int target) {
  if (counts_.nodes >= next_poll_) poll();
  if (abandoned_from_ <= node.ply) return 0;
  ++counts_.nodes;
  Cells safe = node.safe_moves();
  if (!several(safe)) return play_forced<Probe>(node, safe, target);

  const int count = std::popcount(safe);
  std::array<Lookahead<Lanes>, 2> batches;
  int sure = kUnproven;
  for (auto* batch = batches.data(); safe; ++batch) {
    *batch = Lookahead<Lanes>::of(node, take_lanes(safe));
    sure = std::max(sure, sure_value(node, *batch));
    if (sure >= target) return sure;
  }
  if (target > win_after(node.ply + 5)) return win_after(node.ply + 5);

  const std::uint64_t nodes_before = counts_.nodes;
  Candidates moves;
  int value = gather<kRecords<Probe>>(node, batches, count, target, moves);
  if (value < target) {
    value = coordinator_ && node.ply <= kLastSharedPly ? try_in_parallel<Probe>(node, moves, target)
                                                       : try_in_turn<Probe>(node, moves, target);
  }
  if (node.ply <= kLastStoredPly && abandoned_from_ > node.ply) {
    table_at(node.ply).store(table_key(node.key(), node.ply), Bounds::from_answer(value, target),
                             counts_.nodes - nodes_before);
  }
  return value;
}

[[gnu::flatten, gnu::noinline]] int Prover::probe_portable(const Node& node, int target) {
  return visit<&Prover::probe_portable>(node, target);
}

[[gnu::flatten, gnu::noinline, PLYGROUND_AVX2]] int Prover::probe_avx2(const Node& node,
                                                                       int target) {
  return visit<&Prover::probe_avx2>(node, target);
}

int Prover::probe_recorded(const Node& node, int target) {
  if (counts_.nodes >= next_poll_) poll();
  if (stopped()) return 0;
  tracer_->enter(node, target);
  const int value = visit<&Prover::probe_recorded>(node, target);
  tracer_->leave(value, stopped());
  return value;
}

}  // namespace ply::connect4
