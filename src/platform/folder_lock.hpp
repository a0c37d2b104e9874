#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

namespace ply::platform {

/// Excludes others who lock the folder, until the result is destroyed or the process dies. It
/// leaves no file behind. None if the folder is still locked after `wait`; a file system that has
/// no locks always grants one.
std::optional<Descriptor> lock_folder(const std::filesystem::path& folder,
                                      std::chrono::milliseconds wait);

}  // namespace ply::platform
