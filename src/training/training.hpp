#pragma once

#include <functional>
#include <stop_token>
#include <variant>

#include "training/learner_snapshot.hpp"

namespace ply::learn {

inline constexpr int kMaxTrainingGames = 100'000'000;
inline constexpr int kExamGames = 1000;

struct Itself {};
/// Whom a learner trains against. A second learner explores and learns too, but only a copy.
using Trainer = std::variant<Itself, PlayerSpec, LearnerSnapshot>;

struct Training {
  Trainer trainer;
  int games = 0;
  std::uint64_t seed = 0;
};

/// The seats alternate. About twenty times a second `on_progress` is given the learner so far,
/// which it may retune. A stop loses only the game under way. Throws what the trainer throws.
LearnerSnapshot train(const Environment& environment, LearnerSnapshot snapshot,
                      const Training& training,
                      const std::function<void(LearnerSnapshot&)>& on_progress = {},
                      const std::stop_token& stop = {});

/// The learner plays its best against the examiner, from both seats, and learns nothing.
/// The same learner always gets the same results.
PerEnding<int> run_exam(const Environment& environment, const Learner& learner,
                        int games = kExamGames);

/// How a learner's next training game begins.
struct Pairing {
  const StateGraph::State* start;
  Side side;  // the learner's
};
Pairing next_pairing(const Environment& environment, bool drills, std::int64_t games_played,
                     Rng& rng);
bool wants_drills(const Settings& settings);

/// Turns an episode into the other player's view of it.
void change_sides(Episode& game);

}  // namespace ply::learn
