#pragma once

#include <memory>

#include "storage/collection.hpp"
#include "storage/game_file.hpp"
#include "storage/source_text.hpp"

namespace ply::storage {

GameSummary summary_of(const GameTree& game, Modules modules);

/// The games in one of the arcade's own files. Once stopped, it is incomplete. Throws as
/// split_games() does.
std::shared_ptr<const Collection> open_saves(SourceText source, Modules modules,
                                             const OpenOptions& options);

}  // namespace ply::storage
