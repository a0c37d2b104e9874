#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/zero/trainer.hpp"
#include "play/game_module.hpp"
#include "training/zero/config.hpp"

namespace ply::zero {

inline constexpr std::string_view kPlayerName = "zero";
/// The groups of the settings that only training uses.
inline constexpr const char* kTrainingGroup = "How it learns";
inline constexpr const char* kRewardsGroup = "Rewards in training";
inline constexpr std::int64_t kUsualSimulations = 600;
inline constexpr std::int64_t kMostGames = 1'000'000'000'000;

struct LossPoint {
  std::int64_t games = 0;
  Loss loss;
};

struct Exam {
  std::int64_t games = 0;  // of training before it
  /// The highest level that it holds to an even score, plus how near it comes to the next.
  double level = 0;
  /// The share of its moves that keep the proven result: by the policy alone, and after a search.
  double instinct = 0;
  double conclusion = 0;
};

/// A network with the settings, totals and curves of its training. Copies are cheap.
struct Run {
  /// Has played no game. `player` is a zero.
  Run(const GameModule& of, const PlayerSpec& player, std::uint64_t first_seed);

  /// Takes the training settings that `player` gives.
  void retune(const Settings& player);
  TrainingOptions options() const;
  /// The exam at which it first reached its highest whole level. Null before it reaches level 1.
  const Exam* latest_milestone() const;

  const GameModule* game;
  /// Only its training settings are ever given.
  PlayerSpec spec;
  std::uint64_t seed;
  std::shared_ptr<const Network> network;
  std::int64_t games = 0;
  double seconds = 0;
  // Both by rising games.
  std::vector<LossPoint> losses;
  std::vector<Exam> exams;
};

bool is_zero(const PlayerSpec& player);

/// As `zero` with those settings would, but with this network.
Decision decide(const GameModule& game, const Network& network, const Position& position,
                const Settings& settings, const SearchControl& control);

/// The loss nearest before so many games, or else the first. Null if there is none.
const Loss* loss_at(const Run& run, std::int64_t games);
/// A row for each exam.
std::string exams_csv(const Run& run);

}  // namespace ply::zero
