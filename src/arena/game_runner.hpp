#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "ai/player_instance.hpp"
#include "arena/tournament.hpp"

namespace ply {

/// After a stop, the game is unfinished or its result is void.
SeriesGame play_game(const Tournament& tournament, const ScheduledGame& scheduled,
                     PerSide<PlayerInstance*> seats, const TournamentObserver& observer,
                     const std::stop_token& stop);

/// `plies` seeded random moves from the start that leave the game unfinished.
std::vector<Move> random_opening(const GameModule& game, int plies, std::uint64_t seed);

}  // namespace ply
