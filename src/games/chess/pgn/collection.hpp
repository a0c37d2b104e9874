#pragma once

#include <memory>

#include "match/saved/collection.hpp"
#include "match/saved/source_text.hpp"

namespace ply::chess::pgn {

/// The games in a text, which may be none. Once stopped, it is incomplete. Throws InputError when
/// there are too many.
std::shared_ptr<const saved::Collection> open_games(saved::SourceText source,
                                                    const GameModule& chess,
                                                    const saved::OpenOptions& options);

}  // namespace ply::chess::pgn
