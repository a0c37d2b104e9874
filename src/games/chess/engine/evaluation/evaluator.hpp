#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/chess/board.hpp"
#include "games/chess/engine/evaluation/terms.hpp"

namespace ply::chess::engine {

/// No evaluation is further from 0, so none is mistaken for a mate.
inline constexpr int kMaxEvaluation = 20'000;

/// All that the search knows of evaluation: it carries an Accumulator from move to move, and asks
/// for a value. One thread uses each evaluator.
class Evaluator {
 public:
  /// What is cheaper to update after a move than to work out again.
  struct Accumulator {
    Tapered placement;  // with material, for White
    int phase = 0;

    bool operator==(const Accumulator&) const = default;
  };

  static Accumulator accumulate(const Board& board);
  /// `board` and `before` are as they were before the move. A null move changes nothing.
  static Accumulator after(const Accumulator& before, const Board& board, Move move);

  /// For the side to move, in hundredths of a pawn.
  int evaluate(const Board& board, const Accumulator& accumulator);

 private:
  struct PawnEntry {
    PerSide<Bitboard> pawns_and_kings;
    Bitboard kings = 0;
    Bitboard passers = 0;
    Tapered value;
  };

  static constexpr int kPawnCacheBits = 13;

  const PawnEntry& pawn_entry(const Board& board);

  std::vector<PawnEntry> pawn_cache_ = std::vector<PawnEntry>(1 << kPawnCacheBits);
};

/// An evaluation taken apart for tuning. White's value is the sum of each weight times its count,
/// the two values of a weight taken in these shares.
struct Trace {
  std::array<std::int16_t, kWeightCount> counts{};
  double early = 0;
  double late = 0;
  /// What `early` would be if no ending were scaled down; `late` would be the rest.
  double phase = 0;
};

/// None where the weights have no say.
std::optional<Trace> trace(const Board& board);

}  // namespace ply::chess::engine
