#pragma once

#include <string>
#include <string_view>

#include "play/ladder_record.hpp"

namespace ply::storage {

/// Throws InputError.
LadderRecords parse_records(std::string_view text);
std::string records_text(const LadderRecords& records);

}  // namespace ply::storage
