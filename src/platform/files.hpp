#pragma once

#include <filesystem>
#include <string_view>

namespace ply::platform {

/// Replaces a regular file in one step that outlasts a power cut, and keeps its permissions and the
/// symbolic links to it. Appends to anything else: a pipe, a device, or an open descriptor such as
/// /dev/stdout, wherever that leads. Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Clears a folder of what write_file() had begun in processes that were killed.
void remove_stale_temporaries(const std::filesystem::path& folder);

}  // namespace ply::platform
