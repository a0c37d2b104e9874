#pragma once

#include <string>

#include "analysis/analysis.hpp"
#include "play/game_module.hpp"

namespace ply::analysis {

/// "column 4", "Nf3"
std::string move_phrase(const GameModule& game, const Position& position, Move move);
/// move_phrase(), written to start a sentence.
std::string move_title(const GameModule& game, const Position& position, Move move);

/// One or two sentences on a move: its claims, then its score. Empty when it has neither.
std::string explain(const GameModule& game, const Position& position, const MoveValue& value);

}  // namespace ply::analysis
