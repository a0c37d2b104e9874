#pragma once

#include <string>

#include "arena/series.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {

Json tally_json(const Series& series, const Tally& tally);
Table tally_table(const Series& series, const Tally& tally);
/// Short enough to stand beside a progress bar.
std::string tally_note(const Series& series, const Tally& tally);

}  // namespace ply::cli
