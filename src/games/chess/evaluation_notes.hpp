#pragma once

#include <cstdint>
#include <vector>

#include "ai/breakdown.hpp"
#include "games/chess/bitboard.hpp"

namespace ply::chess {

/// A square as a Breakdown counts cells.
constexpr int cell_index(Square square) { return relative_square(kBlack, square); }

/// Collects the terms of the textbook evaluation as it is worked out.
class EvaluationNotes {
 public:
  enum class Term : std::uint8_t {
    Material,
    BishopPair,
    PieceSquares,
    KingSquare,
    KingShelter,
    DoubledPawns,
    IsolatedPawns,
    PassedPawns,
    RookFiles,
    RookOnSeventh,
    MopUp,
  };

  explicit EvaluationNotes(Side to_move);

  /// `side` earns `points`, which `squares` share.
  void add(Term term, Side side, int points, Bitboard squares);
  const std::vector<EvaluationTerm>& terms() const { return terms_; }

 private:
  Side to_move_;
  std::vector<EvaluationTerm> terms_;
};

}  // namespace ply::chess
