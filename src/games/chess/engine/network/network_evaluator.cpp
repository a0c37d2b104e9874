#include "games/chess/engine/network/network_evaluator.hpp"

#include <algorithm>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/evaluation/evaluator.hpp"

// The loops over neurons are written so that compilers turn them into vector instructions. They are
// exact, so every processor gets the same values.
namespace ply::chess::engine {
namespace {

constexpr Network::Row kNoRow{};
/// What a fully active neuron gives.
constexpr int kFullActivity = 4096;

/// A sum that overflows wraps around, and so comes right again when the input is taken away.
void exchange_rows(Network::Row& sums, const Network::Row& before, const Network::Row& added,
                   const Network::Row& removed) {
  PLYGROUND_INDEPENDENT_STEPS
  for (int neuron = 0; neuron < Network::kNeurons; ++neuron) {
    sums[neuron] = static_cast<std::int16_t>(before[neuron] + added[neuron] - removed[neuron]);
  }
}

/// Each neuron is clipped to between 0 and 1, squared and weighted.
int weighted_activity(const Network::Row& sums, const Network::Row& weights) {
#ifdef __wasm_simd128__
  // WebAssembly's only high product is rounded, so the bit that rounded it up is taken off again.
  v128_t totals = wasm_i32x4_splat(0);
  for (int neuron = 0; neuron < Network::kNeurons; neuron += 8) {
    const v128_t positive = wasm_i16x8_max(wasm_v128_load(&sums[neuron]), wasm_i16x8_splat(0));
    const v128_t clipped = wasm_i16x8_min(positive, wasm_i16x8_splat(Network::kOne));
    const v128_t raised = wasm_i16x8_shl(clipped, 5);
    const v128_t rounded = wasm_i16x8_q15mulr_sat(raised, wasm_i16x8_shl(clipped, 4));
    const v128_t excess = wasm_u16x8_shr(wasm_i16x8_mul(raised, raised), 15);
    totals = wasm_i32x4_add(totals, wasm_i32x4_dot_i16x8(wasm_i16x8_sub(rounded, excess),
                                                         wasm_v128_load(&weights[neuron])));
  }
  return wasm_i32x4_extract_lane(totals, 0) + wasm_i32x4_extract_lane(totals, 1) +
         wasm_i32x4_extract_lane(totals, 2) + wasm_i32x4_extract_lane(totals, 3);
#else
  Network::Row squares;
  PLYGROUND_INDEPENDENT_STEPS
  for (int neuron = 0; neuron < Network::kNeurons; ++neuron) {
    const std::int16_t sum = sums[neuron];
    const std::int16_t positive = sum > 0 ? sum : std::int16_t{0};
    const std::int16_t clipped = positive < Network::kOne ? positive : std::int16_t{Network::kOne};
    const auto raised = static_cast<std::int16_t>(clipped << 5);
    squares[neuron] = static_cast<std::int16_t>((raised * raised) >> 16);
  }
  // In one loop with the above, GCC would multiply in 32 bits.
  int total = 0;
  PLYGROUND_INDEPENDENT_STEPS
  for (int neuron = 0; neuron < Network::kNeurons; ++neuron)
    total += squares[neuron] * weights[neuron];
  return total;
#endif
}

}  // namespace

NetworkEvaluator::NetworkEvaluator(std::shared_ptr<const Network> network, int last_ply,
                                   platform::Instructions instructions)
    : network_(std::move(network)), instructions_(instructions) {
  Accumulators empty;
  empty.fill({.sums = network_->biases});
  latest_.assign(last_ply + 3, empty);
}

const NetworkEvaluator::Accumulator& NetworkEvaluator::accumulate(const PieceMap& pieces,
                                                                  Viewpoint viewpoint, int ply) {
  const int slot = viewpoint.index();
  Accumulator& result = latest_[ply + 2][slot];

  // The parent is nearest, unless the search had no need to evaluate it.
  const auto distance = [&](const Accumulator* other) {
    return std::popcount(pieces.differences(other->pieces));
  };
  const Accumulator* nearest = &latest_[ply + 1][slot];
  if (distance(nearest) > 2) {
    for (const Accumulator* other : {&result, &latest_[ply][slot]}) {
      if (distance(other) < distance(nearest)) nearest = other;
    }
  }

  const PieceMap before = nearest->pieces;
  const Bitboard changed = pieces.differences(before);
  Bitboard added = changed & pieces.occupied();
  Bitboard removed = changed & before.occupied();
  int direct = nearest->direct;
  const auto take_row = [&](Bitboard& squares, const PieceMap& map, int sign) {
    if (!squares) return &kNoRow;
    const int input = viewpoint.input(map, first_square(squares));
    squares &= squares - 1;
    direct += sign * network_->direct[input];
    return &network_->rows[input];
  };
  for (const Network::Row* sums = &nearest->sums;; sums = &result.sums) {
    exchange_rows(result.sums, *sums, *take_row(added, pieces, 1), *take_row(removed, before, -1));
    if (!(added | removed)) break;
  }
  result.pieces = pieces;
  result.direct = direct;
  return result;
}

int NetworkEvaluator::output(const Board& board, int ply) {
  return platform::with_instructions(instructions_, [&] {
    const PieceMap pieces(board);
    const Side us = board.side_to_move();
    const Accumulator& ours = accumulate(pieces, Viewpoint::of(board, us), ply);
    const Accumulator& theirs = accumulate(pieces, Viewpoint::of(board, opponent(us)), ply);
    const std::int64_t log_odds =
        std::int64_t{kFullActivity} * (ours.direct - theirs.direct + network_->tempo) +
        weighted_activity(ours.sums, network_->outputs[0]) +
        weighted_activity(theirs.sums, network_->outputs[1]);
    return static_cast<int>(log_odds * kPointsForOddsOfE /
                            (std::int64_t{kFullActivity} * Network::kOne));
  });
}

int NetworkEvaluator::evaluate(const Board& board, int ply) {
  const Side us = board.side_to_move();
  int value = 0;
  if (const auto known = known_value(board)) {
    value = us == kWhite ? *known : -*known;
  } else {
    value = output(board, ply);
    value = value * winning_scale(board, value > 0 ? us : opponent(us)) / kFullScale;
  }
  return std::clamp(value, -kMaxEvaluation, kMaxEvaluation);
}

}  // namespace ply::chess::engine
