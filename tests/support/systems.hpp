#pragma once

#include <doctest/doctest.h>

#include "platform/process.hpp"
#include "platform/system.hpp"

/// Decorators for the tests that not every system can run. They show as skipped there.
namespace ply::test {

/// For a mock that is a shell script.
inline doctest::skip needs_shell() { return {platform::kOnWindows}; }
/// Elsewhere, scripts/test installs it.
inline doctest::skip needs_python() { return {platform::kOnWindows && !platform::find_python()}; }

}  // namespace ply::test
