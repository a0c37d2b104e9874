#pragma once

#include <string>
#include <vector>

#include "terminal/command.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {

/// `tune chess --habits`: fits the levels' habits to files of rated games, writes them to `path`,
/// and prints how like people the levels play with them.
void fit_chess_habits(const std::vector<std::string>& files, const std::string& path,
                      Outputs& outputs, const Context& context);

}  // namespace ply::cli
