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

  std::vector<const PlayerType*> learner_types() const;
  /// The opponent of every exam, whoever the trainer, so that all curves can be compared.
  PlayerSpec examiner() const { return game_->parse_player("tactical"); }

 private:
  const GameModule* game_;
  Observer observe_;
  mutable std::once_flag built_;
  mutable std::unique_ptr<StateGraph> graph_;
};

/// Null for a player that does not learn.
const LearnerKind* kind_of(const PlayerType& type);

/// Gives a game of nine cells its Environment, and the learners as players.
void add_learners(GameModule& game, Observer observe);

}  // namespace ply::learn
