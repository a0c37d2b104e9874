#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "arena/tally.hpp"
#include "play/game_module.hpp"

namespace ply::analysis {

/// One of several players that are put to the same position.
struct Entrant {
  std::string title;
  PlayerSpec spec;
  std::optional<Decision> decision{};
  std::string failure{};  ///< Why there is no decision, such as a tree that does not fit.
};

Entrant entrant_of(const PlayerSpec& spec);

/// `minimax`, `alphabeta-tree` and `alphabeta` at one depth, trying moves in the textbook's order.
std::vector<Entrant> textbook_searches(const GameModule& game);
/// `deepening` with all its heuristics, without each of them in turn, and without any ordering.
std::vector<Entrant> heuristics_in_turn(const GameModule& game);

/// Of up to seven runs, fewer if they are slow, the one whose time is the median.
Decision median_run(const std::function<Decision()>& run, const std::stop_token& stop = {});
/// As decide_afresh, but a search that ends before its timeout gives its median run.
Decision decide_for_timing(const PlayerSpec& spec, const Position& position,
                           const SearchControl& control);

/// What tells an entrant from the first of its kind: "killers=off". That one gets its whole spec.
std::string distinction_of(std::span<const Entrant> entrants, std::size_t index);

/// What the results show, in a few sentences. Empty until at least two are in.
std::string conclusion_of(std::span<const Entrant> entrants);

/// A row for each entrant that has decided.
std::string comparison_csv(const Position& position, std::span<const Entrant> entrants);
/// A row for each game, given the tally after each.
std::string series_csv(const PlayerSpec& player, const PlayerSpec& rival,
                       std::span<const Tally> tallies);

}  // namespace ply::analysis
