#include "storage/library/export.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/game_file.hpp"

namespace ply::storage {

std::string exported_text(Library& library, std::span<const GameId> ids, const FileFormats& formats,
                          const std::string& path) {
  std::vector<std::string> texts;
  if (!lower_case(path).ends_with(".pgn")) {
    for (const GameId id : ids) texts.push_back(library.text(id));
    return file_text(texts);
  }
  for (const GameId id : ids) {
    const GameTree game = library.load(id).game;
    const GameModule& module = module_named(game.info().game, library.modules());
    if (formats.extension_of(module) != ".pgn") {
      throw InputError(
          fmt::format("PGN cannot hold games of {}; end the name in .json", module.title));
    }
    texts.push_back(formats.text_of(game));
  }
  return join(texts, "");
}

}  // namespace ply::storage
