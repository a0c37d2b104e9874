#pragma once

#include <string>
#include <string_view>

namespace ply::chess {

/// The FEN in a text as people copy it: in quotes, a FEN tag or a web address, with underscores or
/// percent escapes, or as an EPD line. parse_fen() checks it. Throws InputError for an address
/// without one.
std::string bare_fen(std::string_view text);

/// Whether a text is meant as a position, sound or not, rather than as moves.
bool looks_like_fen(std::string_view text);

}  // namespace ply::chess
