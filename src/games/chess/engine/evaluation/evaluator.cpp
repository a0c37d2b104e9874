#include "games/chess/engine/evaluation/evaluator.hpp"

#include "core/rng.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/evaluation/pawn_terms.hpp"
#include "games/chess/engine/evaluation/piece_terms.hpp"
#include "platform/cpu.hpp"

namespace ply::chess::engine {
namespace {

/// The phase falls from kFullPhase to 0 as pieces leave the board.
constexpr PerType<int> kPhaseOf{{0, 1, 1, 2, 4, 0}};
constexpr int kFullPhase = 24;
constexpr int kWholeShare = kFullPhase * kFullScale;

struct WeightSum {
  Tapered total;

  void add(Side side, int index, int times) {
    total.add(kWeights[index], side == kWhite ? times : -times);
  }
};

struct PatternCount {
  Trace trace;

  void add(Side side, int index, int times) {
    std::int16_t& counted = trace.counts[index];
    counted = static_cast<std::int16_t>(counted + (side == kWhite ? times : -times));
  }
};

template <class Sink>
void add_piece_square(Sink& sink, Piece piece, Square square, int times) {
  if (piece.type != PieceType::King) {
    sink.add(piece.side, term::kMaterial[index_of(piece.type)], times);
  }
  sink.add(piece.side, placement_index(piece, square), times);
}

/// Returns the phase.
template <class Sink>
int add_piece_squares(const Board& board, Sink& sink) {
  int phase = 0;
  for (const Square square : Squares(board.occupied())) {
    add_piece_square(sink, *board.piece_at(square), square, 1);
    phase += kPhaseOf[board.type_at(square)];
  }
  return phase;
}

/// Out of kWholeShare.
struct Shares {
  int early;
  int late;
};

Shares shares_of(const Board& board, int phase, Tapered total) {
  const int early = std::min(phase, kFullPhase);
  const int scale = winning_scale(board, total.late() > 0 ? kWhite : kBlack);
  // In an ending that is all but drawn, the middle-game values must not promise a win either.
  return {early * std::min(2 * scale, kFullScale), (kFullPhase - early) * scale};
}

}  // namespace

Evaluator::Accumulator Evaluator::accumulate(const Board& board) {
  WeightSum sum;
  const int phase = add_piece_squares(board, sum);
  return {sum.total, phase};
}

Evaluator::Accumulator Evaluator::after(const Accumulator& before, const Board& board, Move move) {
  const Side us = board.side_to_move();
  const PieceType moved = board.moved_by(move);
  const PieceType placed = kind_of(move) == MoveKind::Promotion ? promotion_of(move) : moved;
  WeightSum sum{before.placement};
  int phase = before.phase + kPhaseOf[placed] - kPhaseOf[moved];
  add_piece_square(sum, {us, moved}, from_of(move), -1);
  add_piece_square(sum, {us, placed}, landing_square(move), 1);
  if (const PieceType victim = board.captured_by(move); victim != PieceType::None) {
    add_piece_square(sum, {opponent(us), victim}, victim_square(move), -1);
    phase -= kPhaseOf[victim];
  } else if (kind_of(move) == MoveKind::Castling) {
    const Castling castling = castling_of(move);
    add_piece_square(sum, {us, PieceType::Rook}, castling.rook_from, -1);
    add_piece_square(sum, {us, PieceType::Rook}, castling.rook_to, 1);
  }
  return {sum.total, phase};
}

const Evaluator::PawnEntry& Evaluator::pawn_entry(const Board& board) {
  const Bitboard kings = board.pieces(PieceType::King);
  const Bitboard both = kings | board.pieces(PieceType::Pawn);
  const PerSide<Bitboard> pawns_and_kings{
      {both & board.pieces(kWhite), both & board.pieces(kBlack)}};
  PawnEntry& entry = pawn_cache_[mix(pawns_and_kings[kWhite] + 3 * pawns_and_kings[kBlack]) >>
                                 (64 - kPawnCacheBits)];
  if (entry.pawns_and_kings[kWhite] != pawns_and_kings[kWhite] ||
      entry.pawns_and_kings[kBlack] != pawns_and_kings[kBlack] || entry.kings != kings) {
    WeightSum sum;
    const Bitboard passers = add_pawn_terms(board, sum);
    entry = {pawns_and_kings, kings, passers, sum.total};
  }
  return entry;
}

int Evaluator::evaluate(const Board& board, const Accumulator& accumulator) {
  const int for_white = platform::with_fast_bits([&] {
    if (const auto value = known_value(board)) return *value;
    const PawnEntry& pawns = pawn_entry(board);
    WeightSum sum{accumulator.placement};
    sum.total.add(pawns.value);
    PieceTerms(board, sum).run(pawns.passers);
    const Shares shares = shares_of(board, accumulator.phase, sum.total);
    return (sum.total.early() * shares.early + sum.total.late() * shares.late) / kWholeShare;
  });
  return std::clamp(board.side_to_move() == kWhite ? for_white : -for_white, -kMaxEvaluation,
                    kMaxEvaluation);
}

std::optional<Trace> trace(const Board& board) {
  if (known_value(board)) return std::nullopt;
  PatternCount patterns;
  const int phase = add_piece_squares(board, patterns);
  PieceTerms(board, patterns).run(add_pawn_terms(board, patterns));

  Trace& found = patterns.trace;
  Tapered total;
  for (int index = 0; index < kWeightCount; ++index)
    total.add(kWeights[index], found.counts[index]);
  const Shares shares = shares_of(board, phase, total);
  found.early = static_cast<double>(shares.early) / kWholeShare;
  found.late = static_cast<double>(shares.late) / kWholeShare;
  found.phase = static_cast<double>(std::min(phase, kFullPhase)) / kFullPhase;
  return found;
}

}  // namespace ply::chess::engine
