#pragma once

#include "analysis/analysis_config.hpp"

namespace ply::chess {

const analysis::AnalysisConfig& analysis_config();

}  // namespace ply::chess
