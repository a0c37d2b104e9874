#pragma once

#include <string>
#include <vector>

#include "ai/player.hpp"

// The lines that tell a GUI about a search.
namespace ply::uci {

/// One for each variation, with its score and line.
std::vector<std::string> result_lines(const SearchReport& report, int deepest_ply);
/// The work done so far.
std::string progress_line(const SearchReport& report);
std::string best_move_line(const Decision& decision);

/// The node count and speed of the engine's benchmark, which it runs.
std::string bench_line();

}  // namespace ply::uci
