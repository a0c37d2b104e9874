#include "storage/library/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "storage/library/old_files.hpp"
#include "storage/library/tables.hpp"

namespace ply::storage {
namespace {

sqlite::Value value_of(GameId id) { return static_cast<std::int64_t>(id); }

std::string_view condition_of(LibraryQuery::Filter filter) {
  using enum LibraryQuery::Filter;
  switch (filter) {
    case Unfinished: return "NOT deleted AND result = '*' AND status != 2";
    case Won: return "NOT deleted AND result = CASE human WHEN 0 THEN '1-0' WHEN 1 THEN '0-1' END";
    case Lost: return "NOT deleted AND result = CASE human WHEN 0 THEN '0-1' WHEN 1 THEN '1-0' END";
    case Drawn: return "NOT deleted AND result = '1/2-1/2'";
    case Analysis: return "NOT deleted AND (status = 2 OR variations > 0 OR comment != '')";
    case Deleted: return "deleted";
    default: return "NOT deleted";
  }
}

sqlite::Rows row_of(const sqlite::Connection& database, std::string_view sql, GameId id) {
  sqlite::Rows row = database.query(sql, {value_of(id)});
  if (!row.next()) throw InputError("the library has no such game");
  return row;
}

/// A status that is not known is the least trusted one.
GameStatus status_numbered(std::int64_t number) {
  return number == 0 || number == 1 ? static_cast<GameStatus>(number) : GameStatus::Analysis;
}

}  // namespace

Library::Library(const std::filesystem::path& folder, Modules modules)
    : path_(folder.empty() ? folder : platform::full_path(folder) / "library.sqlite"),
      modules_(modules) {}

std::vector<std::string> Library::import_old_files() {
  std::vector<std::string> troubles;
  bool wanted = false;
  if (!old_files_in(path_.parent_path()).empty()) {
    read([&](const auto& database) {
      wanted = !file_ || !files_to_import(database, path_.parent_path()).empty();
    });
  }
  if (wanted) {
    write([&](const auto& database) {
      troubles = import_files(database, path_.parent_path(), modules_);
    });
  }
  return troubles;
}

std::vector<GameId> Library::find(const LibraryQuery& query) {
  constexpr std::size_t kMostWords = 32;
  std::string sql = fmt::format("SELECT id FROM games WHERE {} AND (?1 = '' OR game = ?1)",
                                condition_of(query.filter));
  std::vector<sqlite::Value> values{query.game};
  for (const std::string_view word : split(query.words)) {
    if (values.size() > kMostWords) break;
    values.emplace_back(lower_case(word));
    sql += fmt::format(" AND (instr(words, ?{0}) OR instr(date, ?{0}))", values.size());
  }
  std::vector<GameId> ids;
  read([&](const auto& database) {
    for (auto rows = database.query(sql + " ORDER BY place DESC", values); rows.next();) {
      ids.push_back(GameId{rows.integer(0)});
    }
  });
  return ids;
}

std::vector<GameId> Library::waiting(int most_of_each_game) {
  std::map<std::int64_t, GameId, std::greater<>> by_place;
  read([&](const auto& database) {
    for (const GameModule* module : modules_) {
      auto rows = database.query(
          "SELECT place, id FROM games WHERE game = ? AND status = 0 AND NOT deleted "
          "ORDER BY place DESC LIMIT ?",
          {module->id, most_of_each_game});
      while (rows.next()) by_place[rows.integer(0)] = GameId{rows.integer(1)};
    }
  });
  std::vector<GameId> ids;
  ids.reserve(by_place.size());
  for (const auto& [place, id] : by_place) ids.push_back(id);
  return ids;
}

std::string Library::newest_game() {
  std::string game;
  read([&](const auto& database) {
    auto row = database.query("SELECT game FROM games WHERE NOT deleted ORDER BY place DESC");
    if (row.next()) game = row.text(0);
  });
  return game;
}

LibraryEntry Library::entry(GameId id) {
  LibraryEntry entry{id};
  read([&](const auto& database) {
    const sqlite::Rows row =
        row_of(database,
               "SELECT status, date, game, first, second, human, result, plies, "
               "variations, position, opening, comment FROM games WHERE id = ?",
               id);
    entry = {.id = id,
             .status = status_numbered(row.integer(0)),
             .date = row.text(1),
             .game = row.text(2),
             .names = {{row.text(3), row.text(4)}},
             .result = row.text(6),
             .plies = row.optional_int(7).value_or(0),
             .variations = row.optional_int(8).value_or(0),
             .position = row.text(9),
             .opening = row.text(10),
             .comment = row.text(11)};
    if (const auto human = row.optional_int(5)) entry.human = kSides[*human == 0 ? 0 : 1];
  });
  return entry;
}

LibraryGame Library::load(GameId id) {
  std::optional<LibraryGame> loaded;
  read([&](const auto& database) {
    const sqlite::Rows row = row_of(
        database, "SELECT text, status, token FROM games JOIN texts USING(id) WHERE id = ?", id);
    loaded = {
        parse_game(row.text(0), modules_), status_numbered(row.integer(1)), {id, row.integer(2)}};
  });
  return std::move(loaded).value();
}

std::string Library::text(GameId id) {
  std::string text;
  read([&](const auto& database) {
    text = row_of(database, "SELECT text FROM texts WHERE id = ?", id).text(0);
  });
  return text;
}

GameVersion Library::store(GameVersion version, const GameTree& game, GameStatus status,
                           bool to_front) {
  const GameModule& module = module_named(game.info().game, modules_);
  const std::string text = game_text(game);
  LibraryEntry entry = entry_of(game, module);
  entry.status = status;
  // Its moves may have been made for both sides, or by a stranger, so its result is not the user's.
  if (status == GameStatus::Analysis) entry.human.reset();
  if (to_front) entry.date = today('-');
  const std::string searchable = searchable_text(entry, game, module);
  GameVersion written;
  write([&](const auto& database) {
    written = write_game(database, version, entry, searchable, text);
  });
  return written;
}

void Library::put_away(GameId id) {
  write([id](const auto& database) {
    database.run("UPDATE games SET status = max(status, 1) WHERE id = ?", {value_of(id)});
  });
}

void Library::set_deleted(GameId id, bool deleted) {
  write([&](const auto& database) {
    database.run("UPDATE games SET deleted = ?, status = max(status, 1) WHERE id = ?",
                 {deleted ? 1 : 0, value_of(id)});
  });
}

LadderRecords Library::ladder() {
  LadderRecords records;
  read([&](const auto& database) { records = read_ladder(database); });
  return records;
}

void Library::add_result(const std::string& game, const LadderResult& result) {
  write([&](const auto& database) {
    LadderRecord record = read_ladder(database)[game];
    record.add(result);
    write_ladder(database, game, record);
  });
}

void Library::read(const Work& work) {
  reporting_errors([&] {
    if (std::filesystem::exists(path_) && has_tables(file(false))) {
      work(*file_);
      return;
    }
    file_.reset();
    if (!in_memory_) {
      create_tables(in_memory_.emplace());
      import_files(*in_memory_, path_.parent_path(), modules_);
    }
    work(*in_memory_);
  });
}

void Library::write(const Work& work) {
  if (path_.empty()) {
    read(work);
    return;
  }
  reporting_errors([&] {
    damaged_ = damaged_ && std::filesystem::exists(path_);
    if (damaged_) throw sqlite::Error("it is damaged", true);
    std::filesystem::create_directories(path_.parent_path());
    const sqlite::Connection& database = file(true);
    sqlite::Transaction transaction(database);
    if (!has_tables(database)) {
      create_tables(database);
      import_files(database, path_.parent_path(), modules_);
    }
    work(database);
    transaction.commit();
  });
}

void Library::reporting_errors(const std::function<void()>& work) {
  const auto failure = [this](std::string_view cause) {
    file_.reset();  // by the next call the file may have been mended, or moved away
    return std::runtime_error(fmt::format("cannot use {}: {}", in_quotes(path_.string()), cause));
  };
  try {
    work();
  } catch (const sqlite::Error& error) {
    damaged_ = damaged_ || error.damaged;
    throw failure(error.damaged ? "it is damaged, and is left as it is until you move it away"
                                : error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    throw failure(error.code().message());
  }
}

const sqlite::Connection& Library::file(bool create) {
  if (!file_) file_.emplace(path_.string(), create);
  return *file_;
}

}  // namespace ply::storage
