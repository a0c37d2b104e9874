#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/ladder_record.hpp"
#include "storage/library/entry.hpp"
#include "storage/library/sqlite.hpp"

namespace ply::storage {

/// A game of the library as it was when it was read or written. Writing through a version that is
/// out of date adds a game, so two copies that change one game keep one each.
struct GameVersion {
  GameId id = GameId::None;
  std::int64_t token = 0;  // random, and new with each write
};

struct LibraryGame {
  GameTree game;
  GameStatus status;
  GameVersion version;
};

struct LibraryQuery {
  enum class Filter : std::uint8_t { All, Unfinished, Won, Drawn, Lost, Analysis, Deleted };

  /// Each of them must occur in a game's players, tags, comments, first moves, result or date.
  std::string words;
  /// A game's id. Empty for all.
  std::string game;
  Filter filter = Filter::All;

  bool operator==(const LibraryQuery&) const = default;
};

/// Every game that a person has played or analysed, and the ladder, in library.sqlite; see
/// docs/data-folder.md. Each call waits for the disk, and each write is one transaction. A call
/// that fails throws std::runtime_error and changes nothing, and may be tried again.
class Library {
 public:
  /// Touches no file. With an empty `folder` the library is only in memory.
  Library(const std::filesystem::path& folder, Modules modules);

  const std::filesystem::path& path() const { return path_; }
  Modules modules() const { return modules_; }

  /// For start-up: takes in the files of release 1.0.0 that it has not yet, and returns what is
  /// wrong with any. Until this or another write, they are read afresh from where they are.
  std::vector<std::string> import_old_files();

  /// Newest first.
  std::vector<GameId> find(const LibraryQuery& query = {});
  /// The games that the lobby offers, newest first.
  std::vector<GameId> waiting(int most_of_each_game);
  /// The id of the newest entry's game. Empty if there is none.
  std::string newest_game();
  LibraryEntry entry(GameId id);
  /// Throws InputError for a game that is damaged.
  LibraryGame load(GameId id);
  /// The game's entry in a file of games, even if it is damaged.
  std::string text(GameId id);

  /// `to_front` makes it the newest, and dates it today.
  GameVersion store(GameVersion version, const GameTree& game, GameStatus status, bool to_front);
  /// Takes a game out of the lobby.
  void put_away(GameId id);
  /// A deleted game is only hidden, so that it can be restored at any time.
  void set_deleted(GameId id, bool deleted);

  LadderRecords ladder();
  void add_result(const std::string& game, const LadderResult& result);

  using Work = std::function<void(const sqlite::Connection&)>;
  /// For the tables that other files of this folder look after.
  void read(const Work& work);
  void write(const Work& work);

 private:
  void reporting_errors(const std::function<void()>& work);
  const sqlite::Connection& file(bool create);

  std::filesystem::path path_;
  Modules modules_;
  std::optional<sqlite::Connection> file_;
  std::optional<sqlite::Connection> in_memory_;  // read while there is no file
  bool damaged_ = false;
};

}  // namespace ply::storage
