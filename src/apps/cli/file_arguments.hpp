#pragma once

#include <memory>
#include <string>

#include "apps/cli/command.hpp"
#include "storage/collection.hpp"

namespace ply::cli {

Parameter encoding_parameter();

/// Opens a file of games in the --encoding given, showing progress. Throws InputError.
std::shared_ptr<const storage::Collection> given_file(const std::string& path,
                                                      const Arguments& arguments,
                                                      const Streams& streams);

/// Whether an earlier run has left something at `path` to resume from.
bool was_begun(const std::string& path);

void print_warning(const Streams& streams, std::string_view warning);

}  // namespace ply::cli
