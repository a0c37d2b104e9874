#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "ai/search/recording.hpp"
#include "play/game_module.hpp"

// Single searches by fresh players, made to be looked at rather than played.
namespace ply::analysis {

/// `control` starts after the player has set up its tables. Throws what the player throws.
Decision decide_afresh(const PlayerSpec& spec, const Position& position,
                       const SearchControl& control);

/// The players that tell a Recorder what they do, from simple to strong.
std::vector<const PlayerType*> recordable_players(const GameModule& game);
bool is_recordable(const PlayerSpec& spec);
/// Whether it is a Monte Carlo search, whose nodes are iterations.
bool is_sampling(const PlayerSpec& spec);

/// `spec`, set to search every position itself: see PlayerType::handover_key.
PlayerSpec without_handover(PlayerSpec spec);

bool orders_moves(const Settings& settings);
/// Switches every way of ordering moves off, or back to its default.
void set_move_ordering(Settings& settings, bool on);

struct RecordedSearch {
  Position root;
  PlayerSpec spec;
  Decision decision;
  Recording recording;
};

struct SeededPosition {
  Position position;
  std::uint64_t seed = 0;
};

/// Searches on one thread. The player first takes the `earlier` turns, if it can do so quickly, and
/// so knows what it knew in a game. Throws what the player throws.
RecordedSearch record_search(const PlayerSpec& spec, const Position& position, std::uint64_t seed,
                             const std::stop_token& stop = {},
                             std::size_t most_nodes = Recorder::kMostNodes,
                             std::span<const SeededPosition> earlier = {});

}  // namespace ply::analysis
