#include <algorithm>
#include <utility>

#include "ai/learn/learner.hpp"

namespace ply::learn {
namespace {

/// Tabular Q-learning. The opponent is part of the environment, so a step runs from one of a side's
/// turns to its next, and only the end of the game is rewarded.
class QLearner final : public Learner {
 public:
  explicit QLearner(Memory memory) : memory_(std::move(memory)) {}

  std::unique_ptr<Learner> clone() const override { return std::make_unique<QLearner>(*this); }

  void tune(const Settings& settings) override {
    rewards_ = {{settings.real("win"), settings.real("draw"), settings.real("loss"),
                 settings.real("illegal")}};
    alpha_ = settings.real("alpha");
    gamma_ = settings.real("gamma");
    epsilon_ = settings.real("epsilon");
    symmetry_ = settings.on("symmetry");
  }

  CellSet favourites(Observation board) const override { return row_of(board).best(); }

  int explore(Observation board, const Practice& /*practice*/, Rng& rng) const override {
    const Row row = row_of(board);
    return (rng.unit() < epsilon_ ? row.open : row.best()).pick(rng);
  }

  /// No board comes twice in a game, so updating afterwards, in the order of play, gives the very
  /// values that updating after each step would.
  void learn(const Episode& game) override {
    updates_.clear();
    for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
      if (game.turns[turn].own) updates_.push_back(update(game, turn));
    }
  }

  Opinion opinion(Observation board, int cell) const override {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    return {.q_value = memory_.at(canonical.board)[canonical.merged[cell]].q_value};
  }

  Opinion credit_for(const Episode& game, std::size_t turn) const override {
    const Turn& made = game.turns[turn];
    return made.own ? opinion(made.board, made.cell) : Opinion{};
  }

  std::size_t boards_known() const override { return memory_.boards().size(); }
  const Memory& memory() const override { return memory_; }
  std::span<const QUpdate> last_updates() const override { return updates_; }

 private:
  struct Row {
    std::array<double, kCells> values{};
    CellSet open;

    CellSet best() const {
      return open.best_by([&](int cell) { return values[cell]; });
    }
    double best_value() const {
      double top = -kLargestReward;
      for (int cell = 0; cell < kCells; ++cell) {
        if (open.has(cell)) top = std::max(top, values[cell]);
      }
      return top;
    }
  };

  Row row_of(Observation board) const {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    const BoardExperience& experiences = memory_.at(canonical.board);
    Row row;
    CellSet refused;
    for (int cell = 0; cell < kCells; ++cell) {
      const Experience& experience = experiences[canonical.merged[cell]];
      row.values[cell] = experience.q_value.value_or(0);
      if (experience.refused()) refused.add(cell);
    }
    row.open = open_cells(refused, rewards_[Ending::Illegal]);
    return row;
  }

  QUpdate update(const Episode& game, std::size_t turn) {
    QUpdate step{.board = game.turns[turn].board,
                 .cell = game.turns[turn].cell,
                 .ending = game.ending_for(turn),
                 .alpha = alpha_,
                 .gamma = gamma_};
    Experience seen;
    if (turn + 2 < game.turns.size()) {
      step.next = game.turns[turn + 2].board;
      step.best_next = row_of(game.turns[turn + 2].board).best_value();
    } else {
      step.reward = rewards_[step.ending];
      seen.endings[step.ending] = 1;
    }

    const CanonicalBoard canonical = canonical_of(step.board, symmetry_);
    Experience& experience = memory_[canonical.board][canonical.merged[step.cell]];
    experience.add(seen);
    step.before = experience.q_value.value_or(0);
    const double error = step.reward + gamma_ * step.best_next - step.before;
    // Only rounding could pass the limit.
    step.after = std::clamp(step.before + alpha_ * error, -kLargestReward, kLargestReward);
    experience.q_value = step.after;
    return step;
  }

  Memory memory_;  // by canonical board
  std::vector<QUpdate> updates_;
  PerEnding<double> rewards_;
  double alpha_ = 0;
  double gamma_ = 0;
  double epsilon_ = 0;
  bool symmetry_ = false;
};

SettingTable qlearn_settings() {
  constexpr RealRange kShare{0, 1};
  constexpr RealRange kReward{-kLargestReward, kLargestReward};
  SettingTable table{
      {kMethodKey, "Method",
       "textbook is Q-learning. bounds is not: it remembers where each move led, and backs up "
       "bounds as minimax does. They are two learners, each with its own settings and memory.",
       Choice{{"bounds", "textbook"}}, std::string("bounds")}};
  append(table,
         {{"alpha", "α, step size",
           "For textbook: how far a Q-value moves towards its target. At 1 it keeps only the "
           "latest, and at 0 it learns nothing.",
           kShare, 0.5},
          {"gamma", "γ, discount",
           "For textbook: what a reward is worth for each turn that it lies ahead. At 0 only a "
           "game's last move learns anything.",
           kShare, 0.9},
          {"epsilon", "ε, exploration",
           "For textbook: the share of its training moves that are random. The rest take the best "
           "Q-value.",
           kShare, 0.2}},
         kUpdateGroup);
  append(table,
         {{"win", "Win", "For textbook: the reward of its last move in a win.", kReward, 1.0},
          {"draw", "Draw", "For textbook: the reward of its last move in a draw.", kReward, 0.0},
          {"loss", "Loss", "For textbook: the reward of its last move in a loss.", kReward, -1.0},
          {"illegal", "Illegal move",
           "For textbook: the reward for a pick of a taken cell, which loses at once. It never "
           "picks that cell again, unless this is above 0.",
           kReward, -1.0}},
         kRewardsGroup);
  table.push_back({"generalise", "Generalise",
                   "For bounds: once cells with some mark have been refused on three boards and "
                   "never accepted, it stops trying such cells on any board.",
                   Switch{}, true, kBoundsGroup});
  table.push_back(symmetry_setting(true));
  table.back().presets = {{kMethodKey, "textbook", false}};
  return table;
}

}  // namespace

LearnerFamily qlearn_family() {
  const LearnerKind textbook{
      "qlearn-textbook",
      "textbook",
      "Q-learner",
      "Q-learning, as in the textbook. It moves each move's value a step towards the reward "
      "plus the best value at its next turn.",
      {kUpdateGroup, kRewardsGroup, kMethodGroup},
      [](Memory memory) -> std::unique_ptr<Learner> {
        return std::make_unique<QLearner>(std::move(memory));
      }};
  return {"qlearn",
          "Bounds or Q-learner",
          "Knows no rules either. By default it backs up bounds on each move's result, as minimax "
          "does. Only method=textbook is Q-learning.",
          qlearn_settings(),
          {textbook, bounds_learner()}};
}

}  // namespace ply::learn
