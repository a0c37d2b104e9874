#pragma once

#include "cli/arguments.hpp"
#include "match/learn/course.hpp"

namespace ply::cli {

/// That of GAME. Throws InputError for a game that has no learners.
const learn::Course& given_course(const Arguments& arguments);

}  // namespace ply::cli
