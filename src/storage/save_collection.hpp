#pragma once

#include <memory>

#include "storage/collection.hpp"
#include "storage/game_file.hpp"
#include "storage/source_text.hpp"

namespace ply::storage {

/// One game as the text of a new file, in whichever format suits it.
using GameWriter = std::string (*)(const SavedGame&);

/// The games in one of the arcade's own files. Once stopped, it is incomplete. Throws as
/// split_games() does.
std::shared_ptr<const Collection> open_saves(SourceText source, Modules modules, GameWriter write,
                                             const OpenOptions& options);

}  // namespace ply::storage
