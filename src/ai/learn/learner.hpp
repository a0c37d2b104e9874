#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/learn/memory.hpp"
#include "core/settings.hpp"

namespace ply::learn {

/// What a learner makes of one cell. Of one that it has not tried, nothing.
struct Opinion {
  std::optional<double> total;
  std::optional<Ending> expected;
  bool sure = false;  // of `expected`
  std::optional<double> q_value;
};

/// One use of Q-learning's rule, with its numbers:
/// after = before + alpha × (reward + gamma × best_next − before)
struct QUpdate {
  Observation board{};
  int cell = 0;
  /// The board at the same side's next turn. None if the game ended first.
  std::optional<Observation> next;
  Ending ending = Ending::Draw;  // for that side

  double alpha = 0;
  double gamma = 0;
  double reward = 0;
  double best_next = 0;
  double before = 0;
  double after = 0;
};

/// The game in which a learner is practising.
struct Practice {
  std::span<const Turn> so_far;
  bool alone = false;  // it plays both sides
};

/// Sees a board, picks any of its cells, and is told how the game ended. Nothing here gives it
/// the rules, the legal moves or a way to look ahead.
class Learner {
 public:
  virtual ~Learner() = default;

  virtual std::unique_ptr<Learner> clone() const = 0;
  /// Changes the settings, which apply at once to all that it remembers, Q-values apart.
  virtual void tune(const Settings& settings) = 0;

  /// The cells that it rates best, of which it plays any. Never empty.
  virtual CellSet favourites(Observation board) const = 0;
  /// The cell that it picks in training.
  virtual int explore(Observation board, const Practice& practice, Rng& rng) const = 0;
  virtual void learn(const Episode& game) = 0;

  virtual Opinion opinion(Observation board, int cell) const = 0;
  /// The credit that one turn received, in a game that it has just learned from.
  virtual Opinion credit_for(const Episode& game, std::size_t turn) const = 0;
  virtual std::size_t boards_known() const = 0;
  virtual const Memory& memory() const = 0;
  /// Those of the last game that it learned from, in order, if it learns by such updates.
  virtual std::span<const QUpdate> last_updates() const { return {}; }
};

/// The groups of a learner's settings.
inline constexpr const char* kRewardsGroup = "Rewards";
inline constexpr const char* kMethodGroup = "How it learns";
inline constexpr const char* kUpdateGroup = "Q-learning";
inline constexpr const char* kBoundsGroup = "Bounds";

/// The setting that chooses among the kinds of one player.
inline constexpr const char* kMethodKey = "method";

/// One way of learning. What it has learned means nothing to another kind.
struct LearnerKind {
  std::string id;      // names its file
  std::string method;  // empty if its player has only this kind
  std::string label;
  std::string help;
  /// The groups of its player's settings that it uses.
  std::vector<std::string_view> groups;
  /// It must be tuned before use.
  std::unique_ptr<Learner> (*create)(Memory) = nullptr;

  bool uses(std::string_view group) const {
    return group.empty() || std::ranges::find(groups, group) != groups.end();
  }
};

/// What a spec can name: one or more kinds that share a table of settings.
struct LearnerFamily {
  std::string name;
  std::string label;
  std::string help;
  SettingTable settings;
  std::vector<LearnerKind> kinds;
};

LearnerFamily reward_family();
LearnerFamily qlearn_family();
LearnerKind bounds_learner();

/// The cells still worth picking: not those known to be taken, unless that pays.
inline CellSet open_cells(CellSet refused, double illegal_reward) {
  if (illegal_reward > 0) return CellSet::all();
  return CellSet::where([&](int cell) { return !refused.has(cell); }).or_else(CellSet::all());
}

inline Setting symmetry_setting(bool initial) {
  return {"symmetry",
          "Symmetry",
          "Treats a board's rotations and mirror images as one board, so that every game counts "
          "up to eight times.",
          Switch{},
          initial,
          kMethodGroup};
}

}  // namespace ply::learn
