#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "storage/collection.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

/// Opens a file of games, showing progress. Throws InputError.
std::shared_ptr<const storage::Collection> given_file(const std::string& path,
                                                      const std::optional<std::string>& encoding,
                                                      const Streams& streams);

/// Prints the first few of what an export left out or changed, and then throws InputError if there
/// is any.
void report_export_losses(const Streams& streams, std::span<const std::string> losses,
                          std::size_t written, std::size_t games);

}  // namespace ply::cli
