#pragma once

#include <string>
#include <string_view>

#include "match/ladder/record.hpp"

namespace ply::ladder {

/// Throws InputError.
Records parse_records(std::string_view text);
std::string records_text(const Records& records);

}  // namespace ply::ladder
