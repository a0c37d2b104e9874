#pragma once

#include "play/game_module.hpp"

namespace ply::connect4 {

const GameModule& game_module();

const analysis::AnalysisConfig& analysis_config();

/// `casual`, which errs as a beginner does: by not noticing a line.
PlayerType casual_type();

}  // namespace ply::connect4
