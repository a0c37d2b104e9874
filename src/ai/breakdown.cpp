#include "ai/breakdown.hpp"

#include <algorithm>

namespace ply {

int Breakdown::sum() const {
  int total = 0;
  for (const EvaluationTerm& term : terms) total += term.value;
  return total;
}

void Breakdown::note_limit(int limit) {
  const int cut = std::clamp(sum(), -limit, limit) - sum();
  if (cut == 0) return;
  terms.push_back({"Limit", "An estimate is capped, so that it is never taken for a win.", cut});
}

}  // namespace ply
