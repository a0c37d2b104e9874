#include <utility>

#include "ai/learn/learner.hpp"

namespace ply::learn {
namespace {

/// Keeps a total for each board and cell: the endings that followed it, times their rewards.
class RewardLearner final : public Learner {
 public:
  explicit RewardLearner(Memory memory) : memory_(std::move(memory)) {}

  std::unique_ptr<Learner> clone() const override { return std::make_unique<RewardLearner>(*this); }

  void tune(const Settings& settings) override {
    rewards_ = {{settings.real("win"), settings.real("draw"), settings.real("loss"),
                 settings.real("illegal")}};
    const std::string& explore = settings.text("explore");
    random_share_ = explore == "random" ? 1 : 0;
    if (explore == "epsilon") random_share_ = settings.real("epsilon");
    credits_all_ = settings.text("credit") == "all";
    if (std::exchange(symmetry_, settings.on("symmetry")) != symmetry_) pool_all();
  }

  CellSet favourites(Observation board) const override {
    const Row row = row_of(board);
    const CellSet good =
        CellSet::where([&](int cell) { return row.tried.has(cell) && row.totals[cell] >= 0; });
    const CellSet untried = CellSet::where([&](int cell) { return !row.tried.has(cell); });
    return (good & row.open).or_else(untried).or_else(row.open).best_by([&](int cell) {
      return row.totals[cell];
    });
  }

  int explore(Observation board, const Practice& /*practice*/, Rng& rng) const override {
    if (rng.unit() >= random_share_) return favourites(board).pick(rng);
    const Row row = row_of(board);
    const CellSet hopeful = CellSet::where([&](int cell) {
      return !row.tried.has(cell) || row.totals[cell] > rewards_[Ending::Illegal];
    });
    return (hopeful & row.open).or_else(row.open).pick(rng);
  }

  void learn(const Episode& game) override {
    for (std::size_t index = 0; index < game.turns.size(); ++index) {
      if (!is_credited(game, index)) continue;
      const Turn& turn = game.turns[index];
      Experience experience;
      experience.endings[game.ending_for(index)] = 1;
      memory_[turn.board][turn.cell].add(experience);
      if (symmetry_) pool(turn.board, turn.cell, experience);
    }
  }

  Opinion opinion(Observation board, int cell) const override {
    const Row row = row_of(board);
    return row.tried.has(cell) ? Opinion{.total = row.totals[cell]} : Opinion{};
  }

  Opinion credit_for(const Episode& game, std::size_t turn) const override {
    return is_credited(game, turn) ? Opinion{.total = rewards_[game.ending_for(turn)]} : Opinion{};
  }

  std::size_t boards_known() const override { return known().boards().size(); }
  const Memory& memory() const override { return memory_; }

 private:
  struct Row {
    std::array<double, kCells> totals{};
    CellSet tried;
    CellSet open;
  };

  const Memory& known() const { return symmetry_ ? pooled_ : memory_; }

  Row row_of(Observation board) const {
    const CanonicalBoard canonical = canonical_of(board, symmetry_);
    const BoardExperience& experiences = known().at(canonical.board);
    Row row;
    CellSet refused;
    for (int cell = 0; cell < kCells; ++cell) {
      const Experience& experience = experiences[canonical.cells[cell]];
      if (!experience.tried()) continue;
      row.tried.add(cell);
      if (experience.refused()) refused.add(cell);
      for (const Ending ending : kEndings) {
        row.totals[cell] += experience.endings[ending] * rewards_[ending];
      }
    }
    row.open = open_cells(refused, rewards_[Ending::Illegal]);
    return row;
  }

  bool is_credited(const Episode& game, std::size_t turn) const {
    const bool sides_last = turn + 2 >= game.turns.size();
    return game.turns[turn].own &&
           (sides_last || (credits_all_ && game.ending_for(turn) != Ending::Illegal));
  }

  void pool(Observation board, int cell, const Experience& experience) {
    const CanonicalBoard canonical = canonical_of(board, true);
    pooled_[canonical.board][canonical.cells[cell]].add(experience);
  }

  void pool_all() {
    pooled_ = {};
    if (!symmetry_) return;
    for (const Observation board : memory_.boards()) {
      for (int cell = 0; cell < kCells; ++cell) pool(board, cell, memory_.at(board)[cell]);
    }
  }

  Memory memory_;
  Memory pooled_;  // memory_ by canonical board, while symmetry is on
  PerEnding<double> rewards_;
  double random_share_ = 1;  // the share of training moves that are random
  bool credits_all_ = true;
  bool symmetry_ = false;
};

SettingTable reward_settings() {
  constexpr RealRange kRange{-kLargestReward, kLargestReward};
  SettingTable table;
  append(table,
         {{"win", "Win", "Added to each of its moves in a game that it wins.", kRange, 2.0},
          {"draw", "Draw", "Added to each of its moves in a drawn game.", kRange, 1.0},
          {"loss", "Loss", "Added to each of its moves in a game that it loses.", kRange, -1.0},
          {"illegal", "Illegal move",
           "Added to a pick of a taken cell, which loses at once. It never picks that cell again, "
           "unless this is above 0. In training it also avoids any cell whose total has sunk this "
           "low.",
           kRange, -10.0}},
         kRewardsGroup);
  append(table,
         {{"explore", "Exploration",
           "How it picks in training: at random, greedily as it does in play, or a mix of the two.",
           Choice{{"random", "greedy", "epsilon"}}, std::string("random")},
          {"epsilon", "Epsilon", "The share of random picks when exploration is epsilon.",
           RealRange{0, 1}, 0.2},
          {"credit", "Credit", "Whether a game's reward goes to all its moves or only to the last.",
           Choice{{"all", "last"}}, std::string("all")},
          symmetry_setting(false),
          {"drill", "Drills", "Starts every training game one move from a win or a loss.", Switch{},
           false}},
         kMethodGroup);
  return table;
}

}  // namespace

LearnerFamily reward_family() {
  const LearnerKind kind{
      "reward",
      "",
      "Reward learner",
      "Knows no rules. It adds a reward to its moves after each game, and plays the cell with "
      "the best total.",
      {kRewardsGroup, kMethodGroup},
      [](Memory memory) -> std::unique_ptr<Learner> {
        return std::make_unique<RewardLearner>(std::move(memory));
      }};
  return {kind.id, kind.label, kind.help, reward_settings(), {kind}};
}

}  // namespace ply::learn
