#pragma once

#include <memory>

#include "storage/collection.hpp"
#include "storage/source_text.hpp"

namespace ply::chess::pgn {

/// The games in a text, which may be none. Once stopped, it is incomplete. Throws InputError when
/// there are too many.
std::shared_ptr<const storage::Collection> open_games(storage::SourceText source,
                                                      const GameModule& chess,
                                                      const storage::OpenOptions& options);

}  // namespace ply::chess::pgn
