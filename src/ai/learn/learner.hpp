#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "ai/learn/memory.hpp"
#include "core/settings.hpp"

namespace ply::learn {

/// What a learner makes of one cell. One that it has not tried has neither a total nor an ending.
struct Opinion {
  std::optional<double> total;
  std::optional<Ending> expected;
  bool sure = false;  // of `expected`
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
  /// Changes the settings, which apply at once to all that it remembers.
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
};

struct LearnerKind {
  std::string name;
  std::string label;
  std::string help;
  SettingTable settings;
  /// It must be tuned before use.
  std::unique_ptr<Learner> (*create)(Memory) = nullptr;
};

/// The groups of a learner's settings.
inline constexpr const char* kRewardsGroup = "Rewards";
inline constexpr const char* kMethodGroup = "How it learns";

LearnerKind reward_learner();
LearnerKind q_learner();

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
