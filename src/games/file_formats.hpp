#pragma once

#include "storage/collection.hpp"

namespace ply {

/// Reads PGN and the arcade's own saves, told apart by their content. Writes PGN for chess, and a
/// save for any other game.
const storage::FileFormats& file_formats();

}  // namespace ply
