#pragma once

#include <map>
#include <string>
#include <vector>

namespace ply {

/// One named part of an evaluation, for the side to move.
struct EvaluationTerm {
  std::string name;
  std::string help;
  int value = 0;
  /// Where on the board it is earned. Cells count row by row from the top left.
  std::map<int, double> cells;
};

/// An evaluation taken apart. The terms add up to the score.
struct Breakdown {
  int score = 0;
  std::vector<EvaluationTerm> terms;

  int sum() const;
  /// For an evaluation that is kept within `limit` of 0: adds a term for what that cuts off, if
  /// any.
  void note_limit(int limit);
};

}  // namespace ply
