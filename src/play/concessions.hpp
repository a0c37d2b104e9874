#pragma once

#include <optional>

#include "play/game_module.hpp"
#include "rules/referee.hpp"

// When an AI gives a person the game, or half of it. It goes by the scores of its own last moves,
// and by `latest`, that of the move which it is about to play.
namespace ply {

/// Only a rated level resigns, and no beginner's: those are there to be mated.
bool resigns(const GameModule& game, const Referee& referee, const PlayerSpec& player,
             const std::optional<Score>& latest);

/// `latest` counts only if `side` is to move.
bool accepts_draw(const GameModule& game, const GameCursor& cursor, Side side,
                  const std::optional<Score>& latest = {});

}  // namespace ply
