#pragma once

#include "play/game_module.hpp"

namespace ply::othello {

const GameModule& game_module();

const analysis::AnalysisConfig& analysis_config();

}  // namespace ply::othello
