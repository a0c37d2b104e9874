#pragma once

#include <string>
#include <string_view>

namespace ply {

/// A user's text as one quoted field. Text that a spreadsheet would run as a formula gets an
/// apostrophe in front.
std::string csv_field(std::string_view text);

}  // namespace ply
