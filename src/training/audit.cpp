#include "training/audit.hpp"

#include <functional>

#include "ai/player_instance.hpp"
#include "rules/referee.hpp"

namespace ply::learn {
namespace {

using Policy = std::function<CellSet(const StateGraph::State&)>;

/// Counts the ways to beat a player in one seat, visiting each position once.
class Auditor {
 public:
  struct Finding {
    std::int64_t lines = 0;
    int cost = 0;  // of the best example: its length, and more for a forfeit
    int cell = 0;  // the example's next move
  };

  Auditor(const StateGraph& graph, Side seat, const Policy& policy)
      : graph_(&graph), seat_(seat), policy_(&policy), findings_(graph.size()) {}

  /// `place` is null after an illegal move.
  Finding examine(const StateGraph::State* state) {
    constexpr int kForfeitCost = 100;
    if (!state) return {.lines = 1, .cost = kForfeitCost};
    if (state->outcome) return {.lines = state->outcome->winner == opponent(seat_) ? 1 : 0};
    std::optional<Finding>& known = findings_[state->index];
    if (known) return *known;

    const CellSet cells =
        state->position.side_to_move() == seat_
            ? (*policy_)(*state)
            : CellSet::where([&](int cell) { return state->next[cell] != nullptr; });
    Finding found;
    for (int cell = 0; cell < kCells; ++cell) {
      const Finding below = cells.has(cell) ? examine(state->next[cell]) : Finding{};
      if (below.lines == 0) continue;
      if (found.lines == 0 || below.cost + 1 < found.cost) {
        found.cost = below.cost + 1;
        found.cell = cell;
      }
      found.lines += below.lines;
    }
    known = found;
    return found;
  }

  /// There must be a losing line.
  LosingLine example() {
    Referee referee{GameCursor(graph_->start().position)};
    for (const StateGraph::State* state = &graph_->start(); !referee.cursor().outcome();) {
      const int cell = examine(state).cell;
      referee.play_or_forfeit(move_to(cell));
      state = state->next[cell];
    }
    return {seat_, referee.cursor()};
  }

 private:
  const StateGraph* graph_;
  Side seat_;
  const Policy* policy_;
  std::vector<std::optional<Finding>> findings_;
};

Audit audit_policy(const StateGraph& graph, const Policy& policy) {
  Audit result;
  int example_cost = 0;
  for (const Side seat : kSides) {
    Auditor auditor(graph, seat, policy);
    const Auditor::Finding finding = auditor.examine(&graph.start());
    result.losing_lines[seat] = finding.lines;
    if (finding.lines > 0 && (!result.example || finding.cost < example_cost)) {
      result.example = auditor.example();
      example_cost = finding.cost;
    }
  }
  return result;
}

}  // namespace

Audit audit(const Environment& environment, const Learner& learner) {
  return audit_policy(environment.graph(), [&](const StateGraph::State& state) {
    return learner.favourites(state.board);
  });
}

Audit audit_by_asking(const Environment& environment, const PlayerSpec& player,
                      std::uint64_t seed) {
  // One of n equally likely moves is then missed with a chance of about e^-12.
  constexpr int kRepeatsPerMove = 12;
  PlayerInstance instance;
  Rng seeds(seed);
  return audit_policy(environment.graph(), [&](const StateGraph::State& state) {
    const auto legal = std::ssize(state.position.legal_moves());
    CellSet cells;
    for (int found = 0, repeats = 0; found < legal && repeats < kRepeatsPerMove * (found + 1);) {
      const int cell =
          code_of(instance.decide(state.position, player, {.seed = seeds.next()}).move);
      repeats = cells.has(cell) ? repeats + 1 : 0;
      if (repeats == 0) ++found;
      cells.add(cell);
    }
    return cells;
  });
}

}  // namespace ply::learn
