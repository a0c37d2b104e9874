#pragma once

#include "play/game_module.hpp"

namespace ply::chess {

const GameModule& game_module();

const analysis::AnalysisConfig& analysis_config();
std::vector<Rule> rules_in_words();

}  // namespace ply::chess
