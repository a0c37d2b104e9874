#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "ai/learn/learner.hpp"
#include "play/game_module.hpp"
#include "training/state_graph.hpp"

namespace ply::learn {

/// A game as learners see it. Any thread may use it.
class Environment {
 public:
  Environment(const GameModule& game, Observer observer) : game_(&game), observe_(observer) {}

  const GameModule& game() const { return *game_; }
  Observation observe(const Position& position) const { return observe_(position); }
  /// Built on first use, which takes some milliseconds.
  const StateGraph& graph() const;

  /// A learner of that kind, with its default settings.
  PlayerSpec spec_of(const LearnerKind& kind) const;
  /// The opponent of every exam, whoever the trainer, so that all curves can be compared.
  PlayerSpec examiner() const { return game_->parse_player("tactical"); }

 private:
  const GameModule* game_;
  Observer observe_;
  mutable std::once_flag built_;
  mutable std::unique_ptr<StateGraph> graph_;
};

/// In the order shown.
std::vector<const LearnerKind*> learner_kinds();
bool is_learner(const PlayerType& type);
/// The kind that a learner's settings choose. Its file may hold another, if they give no method.
const LearnerKind& kind_of(const PlayerSpec& learner);

/// Gives a game of nine cells its Environment, and the learners as players.
void add_learners(GameModule& game, Observer observe);

}  // namespace ply::learn
