#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "ai/search/drivers.hpp"
#include "ai/search/monte_carlo.hpp"
#include "ai/search/playouts.hpp"
#include "ai/search/tree_search.hpp"
#include "ai/simple_players.hpp"
#include "play/game_module.hpp"

namespace ply {

/// The limits that suit a game's size.
struct SearchDefaults {
  std::int64_t tree_depth = kNoLimit;
  std::int64_t alphabeta_depth = kNoLimit;
  std::int64_t textbook_timeout_ms = kNoLimit;
  std::int64_t deepening_timeout_ms = kNoLimit;
  std::int64_t table_mb = 1;
};

/// The generic players, compiled for one game.
struct PlayerFactories {
  using Create = std::unique_ptr<Player> (*)();

  Create random;
  Create tactical;
  Create minimax;
  Create alphabeta_tree;
  std::unique_ptr<Player> (*driven)(Driver);
  std::unique_ptr<Player> (*monte_carlo)(int score_scale);
  SettingTable evaluation;
  Breakdown (*evaluate)(const Position&, const Settings&);
  bool captures;
  bool endless;
};

void add_standard_players(GameModule& game, const PlayerFactories& make,
                          const SearchDefaults& defaults);

template <class P, class... Arguments>
std::unique_ptr<Player> make_player(Arguments... arguments) {
  return std::make_unique<P>(arguments...);
}

template <SearchDomain D>
Breakdown breakdown_of(const Position& position, const Settings& settings) {
  const auto& state = position.state<typename D::State>();
  const typename D::Evaluation evaluate(settings);
  const int estimate = evaluate(state);
  Breakdown breakdown{std::clamp(estimate, -kLargestEstimate, kLargestEstimate)};
  if constexpr (HasTerms<typename D::Evaluation, typename D::State>) {
    breakdown.terms = evaluate.terms(state);
  } else {
    breakdown.terms.push_back({"Evaluation", "It has no parts to show.", estimate});
  }
  breakdown.note_limit(kLargestEstimate);
  return breakdown;
}

/// Adds the human and the players that every game has. Set the game's id and score_scale first.
template <SearchDomain D>
void add_standard_players(GameModule& game, const SearchDefaults& defaults) {
  add_standard_players(game,
                       {.random = make_player<RandomPlayer<typename D::State>>,
                        .tactical = make_player<TacticalPlayer<D>>,
                        .minimax = make_player<TreePlayer<D, Pruning::None>>,
                        .alphabeta_tree = make_player<TreePlayer<D, Pruning::AlphaBeta>>,
                        .driven = make_player<AlphaBetaPlayer<D>, Driver>,
                        .monte_carlo = make_player<MonteCarloPlayer<Playouts<D>>, int>,
                        .evaluation = D::Evaluation::settings(),
                        .evaluate = breakdown_of<D>,
                        .captures = Capturing<D>,
                        .endless = !BoundedLength<typename D::State>},
                       defaults);
}

}  // namespace ply
