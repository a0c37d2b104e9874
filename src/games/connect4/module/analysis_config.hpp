#pragma once

#include "analysis/analysis_config.hpp"

namespace ply::connect4 {

const analysis::AnalysisConfig& analysis_config();

}  // namespace ply::connect4
