#pragma once

#include <memory>
#include <optional>
#include <string>

#include "storage/collection.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

/// Opens a file of games, showing progress. Throws InputError.
std::shared_ptr<const storage::Collection> given_file(const std::string& path,
                                                      const std::optional<std::string>& encoding,
                                                      const Streams& streams);

void print_warning(const Streams& streams, std::string_view warning);

}  // namespace ply::cli
