#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/collection.hpp"
#include "storage/game_json.hpp"

namespace ply::storage {

/// Whether a new file of this name is PGN. Any other is a save.
bool names_pgn(std::string_view path);
/// Throws InputError unless PGN can hold games of this kind.
void require_pgn_holds(const GameModule& game, const FileFormats& formats);

/// What a file that others may see calls a player: its spec, but an outside engine's name alone,
/// since its path and options are the user's own business.
std::string exported_name(const PlayerSpec& player);

/// Gathers games into the text of a new file.
class GameExport {
 public:
  /// `path` chooses the format. `formats` must outlive it.
  GameExport(std::string_view path, const FileFormats& formats, Modules modules)
      : pgn_(names_pgn(path)), formats_(&formats), modules_(modules) {}

  /// Throws InputError for a game that the format cannot hold, and stays as it was.
  void add(GameTree game);
  /// Adds an entry of a save. A save takes a damaged one as it is written, for the user to mend.
  void add_entry(std::string entry);

  std::size_t size() const { return games_.size(); }
  /// Throws InputError for a save that would be too large to open.
  std::string text() const;

 private:
  bool pgn_;
  const FileFormats* formats_;
  Modules modules_;
  std::vector<std::string> games_;
};

/// Throws InputError if a save of this size could not be opened.
void check_save_size(std::size_t games, std::size_t bytes);

}  // namespace ply::storage
