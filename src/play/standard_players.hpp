#pragma once

#include <cstdint>
#include <memory>

#include "ai/search/drivers.hpp"
#include "ai/search/monte_carlo.hpp"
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
  bool captures;
  bool endless;
};

void add_standard_players(GameModule& game, const PlayerFactories& make,
                          const SearchDefaults& defaults);

template <class P, class... Arguments>
std::unique_ptr<Player> make_player(Arguments... arguments) {
  return std::make_unique<P>(arguments...);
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
                        .monte_carlo = make_player<MonteCarloPlayer<D>, int>,
                        .evaluation = D::Evaluation::settings(),
                        .captures = Capturing<D>,
                        .endless = !BoundedLength<typename D::State>},
                       defaults);
}

}  // namespace ply
