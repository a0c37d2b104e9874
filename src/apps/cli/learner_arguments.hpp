#pragma once

#include "apps/cli/arguments.hpp"
#include "training/environment.hpp"

namespace ply::cli {

/// That of GAME. Throws InputError for a game that has no learners.
const learn::Environment& given_environment(const Arguments& arguments);

}  // namespace ply::cli
