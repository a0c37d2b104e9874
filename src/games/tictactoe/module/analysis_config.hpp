#pragma once

#include "analysis/analysis_config.hpp"

namespace ply::tictactoe {

const analysis::AnalysisConfig& analysis_config();

}  // namespace ply::tictactoe
