#pragma once

#include <span>
#include <string>

#include "storage/collection.hpp"
#include "storage/library/library.hpp"

namespace ply::storage {

/// Some games of the library as the text of a new file: PGN if `path` ends in .pgn, and otherwise a
/// save, which holds damaged games too. Throws InputError for a game that PGN cannot hold.
std::string exported_text(Library& library, std::span<const GameId> ids, const FileFormats& formats,
                          const std::string& path);

}  // namespace ply::storage
