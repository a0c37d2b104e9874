#pragma once

#include <optional>
#include <string>

namespace ply::test {

/// The path of a file kept under tests/.
std::string fixture(const std::string& name);

/// The path of a file of public test data, when PLYGROUND_TEST_DATA names a folder that has it.
std::optional<std::string> outside_data(const std::string& name);

}  // namespace ply::test
