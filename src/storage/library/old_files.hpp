#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "storage/library/library.hpp"

// Takes the games and the ladder of release 1.0.0 into the library. Its files are only read.
namespace ply::storage {

/// With the numbered files that 1.0.0 wrote while one of its own was damaged, oldest first.
std::vector<std::filesystem::path> old_files_in(const std::filesystem::path& folder);
std::vector<std::filesystem::path> files_to_import(const sqlite::Connection& database,
                                                   const std::filesystem::path& folder);
/// Imports each file once. Returns a sentence on each that cannot be read, which is left for later.
std::vector<std::string> import_files(const sqlite::Connection& database,
                                      const std::filesystem::path& folder, Modules modules);

/// The text of a records.json. Throws InputError.
LadderRecords parse_records(std::string_view text);

}  // namespace ply::storage
