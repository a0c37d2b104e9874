#include "play/standard_players.hpp"

#include "ai/outside/agent.hpp"
#include "platform/system.hpp"

namespace ply {
namespace {

void add_simple_players(GameModule& game, const PlayerFactories& make) {
  game.players.push_back({"human", "Human", "You, with the mouse or the keyboard."});
  game.players.push_back({"random", "Random", "Plays any legal move.", {}, make.random});
  game.players.push_back({"tactical",
                          "Tactical",
                          make.captures
                              ? "Mates in one if it can, else takes the biggest piece, else plays "
                                "at random."
                              : "Wins at once if it can, else blocks a win, else plays at random.",
                          {},
                          make.tactical});
}

/// `own` holds what sets one search apart from the others.
SettingTable search_settings(const PlayerFactories& make, std::int64_t depth,
                             std::int64_t timeout_ms, SettingTable own) {
  SettingTable table{depth_setting(depth), timeout_setting(timeout_ms)};
  append(table, std::move(own));
  append(table, {nodes_setting(), threads_setting(1)}, "Limits and style");
  append(table, scoring_settings(), "Limits and style");
  append(table, make.evaluation, "Evaluation weights");
  return table;
}

void add_textbook_searches(GameModule& game, const PlayerFactories& make,
                           const SearchDefaults& defaults) {
  const SettingTable tree = search_settings(make, defaults.tree_depth, defaults.textbook_timeout_ms,
                                            {tree_size_setting()});
  game.players.push_back({"minimax", "Minimax",
                          "Builds the whole tree in memory, scores its leaves, and backs the "
                          "values up: each side takes the move that is best for itself.",
                          tree, make.minimax});
  game.players.push_back(
      {"alphabeta-tree", "Alpha-beta on a built tree",
       "Builds the same whole tree as minimax, then skips the branches that "
       "cannot matter. It visits far fewer nodes, but the building is not saved.",
       tree, make.alphabeta_tree});
  game.players.push_back(
      {"alphabeta", "Alpha-beta",
       "Builds, scores and prunes in one pass, so a pruned branch is never even built. It finds "
       "the same value as minimax.",
       search_settings(make, defaults.alphabeta_depth, defaults.textbook_timeout_ms, {}),
       std::bind_front(make.driven, Driver::OnePass)});
}

void add_deepening_searches(GameModule& game, const PlayerFactories& make,
                            const SearchDefaults& defaults) {
  SettingTable own{table_size_setting(defaults.table_mb)};
  append(own, Techniques::settings(make.captures));
  const SettingTable table = search_settings(make, kNoLimit, defaults.deepening_timeout_ms, own);
  game.players.push_back({"deepening", "Iterative deepening",
                          "Alpha-beta to depth 1, 2, 3 and so on until a limit is reached. Each "
                          "depth tells the next which moves to try first.",
                          table, std::bind_front(make.driven, Driver::Deepening)});
  game.players.push_back({"pvs", "Principal variation",
                          "Iterative deepening that searches the first move in full, and only "
                          "checks that each of the others is no better.",
                          table, std::bind_front(make.driven, Driver::Pvs)});
  game.players.push_back({"mtdf", "MTD(f)",
                          "Iterative deepening that closes in on the value with yes-or-no "
                          "searches, relying on the table not to repeat work.",
                          table, std::bind_front(make.driven, Driver::Mtdf)});
}

void add_monte_carlo(GameModule& game, const PlayerFactories& make) {
  SettingTable table = monte_carlo_settings(make.endless);
  append(table, make.evaluation, "Evaluation weights");
  game.players.push_back({"mcts", "Monte Carlo tree search",
                          "Plays many quick games, more of them after the moves that do well, and "
                          "chooses the move that it tried most.",
                          table, std::bind_front(make.monte_carlo, game.score_scale)});
  game.players.back().sampling = true;
}

}  // namespace

void add_standard_players(GameModule& game, const PlayerFactories& make,
                          const SearchDefaults& defaults) {
  add_simple_players(game, make);
  const std::size_t first_search = game.players.size();
  add_textbook_searches(game, make, defaults);
  add_deepening_searches(game, make, defaults);
  add_monte_carlo(game, make);
  for (std::size_t i = first_search; i < game.players.size(); ++i) {
    game.players[i].recordable = true;
    game.players[i].evaluate = make.evaluate;
    if (platform::kRunsPrograms) outside::add_evaluator(game.players[i], game.id);
  }
  if (platform::kRunsPrograms) game.players.push_back(outside::agent_type(game.id));
}

}  // namespace ply
