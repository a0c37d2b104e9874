#include "storage/library/tables.hpp"

#include <fmt/format.h>

namespace ply::storage {
namespace {

constexpr std::int64_t kApplicationId = 0x506c7967;  // "Plyg"
constexpr std::int64_t kLibraryVersion = 1;

// The games' texts stand apart, so that a search reads only the short rows.
constexpr const char* kTables = R"(
CREATE TABLE games(
  id INTEGER PRIMARY KEY, token INTEGER NOT NULL, place INTEGER NOT NULL, date TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0, status INTEGER, game TEXT, first TEXT, second TEXT,
  human INTEGER, result TEXT, plies INTEGER, variations INTEGER, position TEXT, opening TEXT,
  comment TEXT, words TEXT);
CREATE INDEX games_by_place ON games(place);
CREATE INDEX waiting_games ON games(game, place) WHERE status = 0 AND NOT deleted;
CREATE TABLE texts(id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE streaks(game TEXT PRIMARY KEY, streak INTEGER NOT NULL, best INTEGER NOT NULL);
CREATE TABLE levels(
  game TEXT, level INTEGER, wins INTEGER NOT NULL, assisted_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL, losses INTEGER NOT NULL, fewest_moves INTEGER, PRIMARY KEY(game, level));
CREATE TABLE imported(file TEXT PRIMARY KEY);
CREATE TABLE reviews(
  id INTEGER PRIMARY KEY, line TEXT NOT NULL UNIQUE, game TEXT NOT NULL, side INTEGER,
  missed TEXT NOT NULL DEFAULT '', searched INTEGER NOT NULL DEFAULT 0);
CREATE TABLE review_values(
  review INTEGER, ply INTEGER, kind INTEGER, value INTEGER, margin INTEGER, margin_may_grow INTEGER,
  best_line TEXT, only_move INTEGER, PRIMARY KEY(review, ply)) WITHOUT ROWID;
CREATE TABLE puzzles(
  game TEXT, variant TEXT, position TEXT, solution TEXT, themes TEXT, origin TEXT, due INTEGER,
  days INTEGER, solved INTEGER, failed INTEGER, lesson TEXT, UNIQUE(game, variant, position));
)";

}  // namespace

bool has_tables(const sqlite::Connection& database) {
  // One statement, since another copy may be creating the tables.
  sqlite::Rows header = database.query(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
      "FROM pragma_application_id, pragma_user_version");
  header.next();
  const std::int64_t version = header.integer(1);
  if (version == 0 && header.integer(2) == 0) return false;
  if (header.integer(0) != kApplicationId)
    throw sqlite::Error("it is not a library of games", false);
  if (version > kLibraryVersion) {
    throw sqlite::Error(fmt::format("it is of version {}, from a newer Plyground", version), false);
  }
  return true;
}

void create_tables(const sqlite::Connection& database) {
  const std::string header = fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};",
                                         kApplicationId, kLibraryVersion);
  database.execute((header + kTables).c_str());
}

GameVersion write_game(const sqlite::Connection& database, GameVersion version,
                       const LibraryEntry& entry, const std::string& searchable,
                       const std::string& text) {
  auto id = database.integer("SELECT id FROM games WHERE id = ? AND token = ?",
                             {static_cast<std::int64_t>(version.id), version.token});
  const bool added = id == 0;
  if (added) {
    id = database.integer(
        "INSERT INTO games(token, place, date) VALUES(0, 0, date('now', 'localtime')) RETURNING "
        "id");
  }
  if (added || !entry.date.empty()) {
    database.run(
        "UPDATE games SET place = (SELECT max(place) + 1 FROM games), "
        "date = coalesce(nullif(?, ''), date), deleted = 0 WHERE id = ?",
        {entry.date, id});
  }
  const std::int64_t token = database.integer(
      "UPDATE games SET token = random(), status = ?, game = ?, first = ?, second = ?, human = ?, "
      "result = ?, plies = ?, variations = ?, position = ?, opening = ?, comment = ?, words = ? "
      "WHERE id = ? RETURNING token",
      {static_cast<std::int64_t>(entry.status), entry.game, entry.names[Side::First],
       entry.names[Side::Second], sqlite::or_null(entry.human), entry.result, entry.plies,
       entry.variations, entry.position, entry.opening, entry.comment, searchable, id});
  database.run("INSERT OR REPLACE INTO texts VALUES(?, ?)", {id, text});
  return {GameId{id}, token};
}

LadderRecords read_ladder(const sqlite::Connection& database) {
  LadderRecords records;
  for (auto rows = database.query("SELECT * FROM streaks JOIN levels USING(game)"); rows.next();) {
    const auto count = [&rows](int column) { return rows.optional_int(column).value_or(0); };
    LadderRecord& record = records[rows.text(0)];
    record.streak = count(1);
    record.best_streak = count(2);
    record.levels[count(3)] = {count(4), count(5), count(6), count(7), rows.optional_int(8)};
  }
  return records;
}

void write_ladder(const sqlite::Connection& database, const std::string& game,
                  const LadderRecord& record) {
  database.run("INSERT OR REPLACE INTO streaks VALUES(?, ?, ?)",
               {game, record.streak, record.best_streak});
  for (const auto& [number, level] : record.levels) {
    database.run("INSERT OR REPLACE INTO levels VALUES(?, ?, ?, ?, ?, ?, ?)",
                 {game, number, level.wins, level.assisted_wins, level.draws, level.losses,
                  sqlite::or_null(level.fewest_moves)});
  }
}

}  // namespace ply::storage
