#include "games/othello/engine/breakdown.hpp"

#include "games/othello/engine/engine.hpp"

namespace ply::othello::engine {

Breakdown breakdown_of(const Weights& weights, Discs discs) {
  std::vector<EvaluationTerm> terms{
      {"Corners", "The nine squares of each corner."},
      {"Corner wings", "Five squares by two, from each corner along each of its edges."},
      {"Edges", "Each edge, with its two X-squares."},
      {"Rows and columns", "Each of those that is not an edge."},
      {"Diagonals", "Each of four squares or more."},
      {"Mobility", "How many moves each side has, and who is due to move last."}};
  constexpr std::array<std::size_t, kShapes.size()> kTermOfShape{0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4};

  const int empties = count(discs.empty());
  const std::int8_t* phase = weights.phase(empties);
  const auto add = [](EvaluationTerm& term, int weight, Squares squares) {
    term.value += weight;
    for (const int square : Each{squares})
      term.cells[square] += 100.0 * weight / kDisc / count(squares);
  };
  const Fillings fillings(discs);
  for (int pattern = 0; pattern < kPatternCount; ++pattern) {
    Squares squares = 0;
    for (int square = 0; square < kSquareCount; ++square) {
      if (kLayout.place_values[square][pattern] != 0) squares |= bit(square);
    }
    add(terms[kTermOfShape[kLayout.shapes[pattern]]],
        phase[kLayout.offsets[pattern] + fillings[pattern]], squares);
  }
  for (const bool of_mover : {true, false}) {
    const Squares moves = legal_squares(of_mover ? discs : discs.passed());
    add(terms.back(), phase[mobility_index(of_mover, count(moves), empties)], moves);
  }

  // The running total is rounded and not each term, so that they add up exactly.
  for (int total = 0; EvaluationTerm& term : terms) {
    const int before = points_of(total);
    total += term.value;
    term.value = points_of(total) - before;
  }
  Breakdown breakdown{points_of(weights.estimate(discs)), std::move(terms)};
  breakdown.note_limit(points_of(kBestValue - 1));
  return breakdown;
}

}  // namespace ply::othello::engine
