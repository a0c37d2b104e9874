#include "games/chess/tune/starting_values.hpp"

#include <cmath>

namespace ply::chess::engine {
namespace {

using tune::Weight;
using Guess = std::function<Weight(int)>;

// Firm enough that a few thousand games give smooth tables.
constexpr double kPull = 0.003;
constexpr double kSmoothing = 0.01;

Guess each(double early, double late) {
  return [=](int /*index*/) { return Weight{early, late}; };
}

Guess listed(std::vector<Weight> weights) {
  return [weights = std::move(weights)](int index) { return weights[index]; };
}

/// From nothing at index `from` to the given values at `to`, ever more steeply.
Guess rising(double early, double late, int from = 1, int to = 6) {
  return [=](int index) {
    const double share = std::pow(std::max(index - from, 0) / static_cast<double>(to - from), 2);
    return Weight{early * share, late * share};
  };
}

/// The first few squares matter most, and `usual` is worth nothing.
Guess mobility(double early, double late, int usual) {
  return [=](int squares) {
    const double gain = std::sqrt(squares + 1) - std::sqrt(usual + 1);
    return Weight{early * gain, late * gain};
  };
}

/// Per step beyond three, up to five.
Guess king_steps(double late) {
  return [=](int steps) { return Weight{0, late * (std::min(steps, 5) - 3)}; };
}

TermGuess placement(std::string_view name, PieceType type, Weight for_centre, Weight per_rank) {
  const Guess guess = [=](int index) {
    const int rank = index / kWingFiles;
    const int central = 3 - centre_distance(square_at(index % kWingFiles, rank));
    return Weight{for_centre.early * central + per_rank.early * (rank - 2),
                  for_centre.late * central + per_rank.late * (rank - 2)};
  };
  return {
      name, {term::kPlacement[index_of(type) * kWingSquares], kWingSquares}, guess, Shape::Wing};
}

Weight shelter(int index) {
  const int rank = index % kRanks;
  return {rank == 0 ? -20.0 : std::max(30.0 - 12 * rank, -15.0), 0};
}

Weight storm(int index) {
  const int rank = index % kRanks;
  return {rank == 0 ? 0 : std::min(8.0 * (rank - 5), 0.0), 0};
}

}  // namespace

int TermGuess::row_length() const {
  if (shape == Shape::Wing) return kWingFiles;
  return row > 0 ? row : term.size;
}

std::vector<TermGuess> term_guesses() {
  using namespace term;
  using enum PieceType;
  using enum Shape;
  return {
      {"material", kMaterial,
       listed({{80, 110}, {330, 340}, {340, 360}, {460, 620}, {1000, 1150}})},
      placement("pawn squares", Pawn, {3, 0}, {2, 4}),
      placement("knight squares", Knight, {8, 8}, {3, 0}),
      placement("bishop squares", Bishop, {3, 3}, {0, 0}),
      placement("rook squares", Rook, {2, 0}, {2, 2}),
      placement("queen squares", Queen, {0, 5}, {0, 3}),
      placement("king squares", King, {-10, 10}, {-12, 4}),
      {"tempo", kTempo, each(15, 10)},
      {"bishop pair", kBishopPair, each(25, 55)},
      {"piece with pawns", kPieceWithPawns, each(0, 0)},
      {"knight mobility", kKnightMobility, mobility(25, 30, 4), Curves},
      {"bishop mobility", kBishopMobility, mobility(22, 30, 6), Curves},
      {"rook mobility", kRookMobility, mobility(12, 28, 6), Curves},
      {"queen mobility", kQueenMobility, mobility(10, 25, 11), Curves},
      {"outpost", kOutpost, each(20, 10)},
      {"minor behind pawn", kMinorBehindPawn, each(5, 5)},
      {"minor far from king", kMinorFarFromKing, each(-3, 0)},
      {"bishop pawns", kBishopPawns, each(-2, -5)},
      {"long diagonal", kLongDiagonal, each(12, 0)},
      {"rook file", kRookFile, listed({{12, 5}, {30, 5}})},
      {"space", kSpace, each(3, 0)},
      {"isolated", kIsolated, listed({{-5, -8}, {-14, -14}})},
      {"backward", kBackward, listed({{-3, -5}, {-14, -12}})},
      {"doubled", kDoubled, each(-8, -20)},
      {"phalanx", kPhalanx, rising(60, 90, 0), Curves},
      {"supported", kSupported, rising(45, 45, -1), Curves},
      {"candidate", kCandidate, rising(25, 60), Curves},
      {"passer", kPasser, rising(70, 130), Curves},
      {"passer blocked", kPasserBlocked, rising(-10, -30), Curves},
      {"passer safe step", kPasserSafeStep, rising(10, 50), Curves},
      {"passer free path", kPasserFreePath, rising(20, 130), Curves},
      {"passer own king", kPasserOwnKing, king_steps(-5), Curves},
      {"passer enemy king", kPasserEnemyKing, king_steps(10), Curves},
      {"passer rook behind", kPasserRookBehind, each(5, 15)},
      {"passer unstoppable", kPasserUnstoppable, each(0, 250)},
      {"shelter", kShelter, shelter, Curves, kRanks},
      {"storm", kStorm, storm, Curves, kRanks},
      {"blocked storm", kBlockedStorm, each(0, 0), Curves},
      {"king far from pawns", kKingFarFromPawns, each(0, -8)},
      {"castling right", kCastlingRight, each(25, 0)},
      {"king zone hits", kKingZoneHits, each(4, 0)},
      {"safe check", kSafeCheck, each(30, 5)},
      {"unsafe check", kUnsafeCheck, each(6, 0)},
      {"weak king square", kWeakKingSquare, each(6, 0)},
      {"king flank", kKingFlank, listed({{2, 0}, {-2, 0}})},
      {"king pressure", kKingPressure, rising(300, 100, 1, 19), Curves},
      {"pawn threat", kPawnThreat, each(55, 35)},
      {"minor threat", kMinorThreat, listed({{5, 12}, {20, 25}, {20, 25}, {50, 30}, {45, 30}})},
      {"rook threat", kRookThreat, listed({{0, 15}, {15, 25}, {15, 25}, {0, 0}, {50, 30}})},
      {"king threat", kKingThreat, each(10, 30)},
      {"hanging", kHanging, each(12, 15)},
      {"push threat", kPushThreat, each(15, 12)},
      {"queen harried", kQueenHarried, each(10, 5)},
      {"restricted", kRestricted, each(3, 1)},
  };
}

tune::Prior starting_values() {
  tune::Prior prior{.pull = kPull, .smoothing = kSmoothing};
  for (const TermGuess& run : term_guesses()) {
    const int row = run.row_length();
    for (int index = 0; index < run.term.size; ++index) {
      prior.weights.push_back(run.guess(index));
      if (run.shape != Shape::Separate && index % row > 0) {
        prior.ties.push_back({run.term[index - 1], run.term[index]});
      }
      if (run.shape == Shape::Wing && index >= row) {
        prior.ties.push_back({run.term[index - row], run.term[index]});
      }
    }
  }
  return prior;
}

}  // namespace ply::chess::engine
