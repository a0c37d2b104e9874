#pragma once

#include <string>

#include "cli/json.hpp"
#include "cli/table.hpp"
#include "match/arena.hpp"

namespace ply::cli {

Json tally_json(const Series& series, const Tally& tally);
Table tally_table(const Series& series, const Tally& tally);
/// Short enough to stand beside a progress bar.
std::string tally_note(const Series& series, const Tally& tally);

}  // namespace ply::cli
