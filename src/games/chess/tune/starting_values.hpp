#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "ai/tune/fit.hpp"
#include "games/chess/engine/evaluation/terms.hpp"

namespace ply::chess::engine {

/// Which weights of a term are neighbours, and so should stay alike.
enum class Shape : std::uint8_t { Separate, Curves, Wing };

/// A run of weights, with a plain guess at each.
struct TermGuess {
  std::string_view name;
  Term term;
  std::function<tune::Weight(int)> guess;
  Shape shape = Shape::Separate;
  int row = 0;  // the length of each curve, where there are several

  int row_length() const;
};

/// Covers every weight, in order.
std::vector<TermGuess> term_guesses();

/// The guesses as the fitter takes them. Every fit starts here, not from the last one's result.
tune::Prior starting_values();

}  // namespace ply::chess::engine
