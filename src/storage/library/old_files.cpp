#include "storage/library/old_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ranges>

#include "core/files.hpp"
#include "core/text.hpp"
#include "storage/game_file.hpp"
#include "storage/json_document.hpp"
#include "storage/library/tables.hpp"

namespace ply::storage {
namespace {

constexpr Format kRecordsFormat{"plyground-records", 1};

std::optional<int> count_member(const Json& object, const std::string& key) {
  constexpr std::uint64_t kLargest = 100'000'000;
  const Json* count = member(object, key, Json::value_t::number_unsigned);
  if (!count) return std::nullopt;
  if (count->get<std::uint64_t>() > kLargest) throw InputError(in_quotes(key) + " is too large");
  return count->get<int>();
}

LadderRecord record_of(const Json& json) {
  if (!json.is_object()) throw InputError("a game's record should be an object");
  LadderRecord record{.streak = count_member(json, "streak").value_or(0),
                      .best_streak = count_member(json, "best_streak").value_or(0)};
  const Json* levels = member(json, "levels", Json::value_t::array);
  if (!levels) return record;
  for (const Json& entry : *levels) {
    const int level = count_member(entry, "level").value_or(0);
    if (level == 0) throw InputError("a level has no number");
    const LevelRecord standing{.wins = count_member(entry, "wins").value_or(0),
                               .assisted_wins = count_member(entry, "assisted_wins").value_or(0),
                               .draws = count_member(entry, "draws").value_or(0),
                               .losses = count_member(entry, "losses").value_or(0),
                               .fewest_moves = count_member(entry, "fewest_moves")};
    if (!record.levels.emplace(level, standing).second) {
      throw InputError(fmt::format("level {} stands twice", level));
    }
  }
  return record;
}

std::string day_of_last_change(const std::filesystem::path& path) {
  using namespace std::chrono;
  const year_month_day day(floor<days>(file_clock::to_sys(std::filesystem::last_write_time(path))));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

/// A damaged game is kept as it is written, for the user to export and mend.
void import_game(const sqlite::Connection& database, std::string text, const std::string& date,
                 Modules modules) {
  LibraryEntry entry;
  std::string searchable = "damaged";
  try {
    GameTree game = parse_game(text, modules);
    GameInfo& info = game.info();
    const bool waiting =
        info.tag("Status").empty() ? !game.outcome() : info.tag("Status") == "unfinished";
    std::erase_if(info.tags,
                  [](const auto& tag) { return tag.first == "Id" || tag.first == "Status"; });
    if (info.tag("Date").empty()) info.set_tag("Date", "????.??.??");
    const GameModule& module = module_named(info.game, modules);
    text = game_text(game);
    entry = entry_of(game, module);
    entry.status = waiting ? GameStatus::Waiting : GameStatus::Played;
    searchable = searchable_text(entry, game, module);
  } catch (const InputError& error) {
    entry.comment = error.what();
  }
  entry.date = date;
  write_game(database, {}, entry, searchable, text);
}

void import_records(const sqlite::Connection& database, const LadderRecords& records) {
  LadderRecords ladder = read_ladder(database);
  for (const auto& [game, more] : records) {
    LadderRecord& record = ladder[game];
    record.streak = more.streak;
    record.best_streak = std::max(record.best_streak, more.best_streak);
    for (const auto& [number, added] : more.levels) {
      LevelRecord& level = record.levels[number];
      level.wins += added.wins;
      level.assisted_wins += added.assisted_wins;
      level.draws += added.draws;
      level.losses += added.losses;
      if (!level.fewest_moves || (added.fewest_moves && added.fewest_moves < level.fewest_moves)) {
        level.fewest_moves = added.fewest_moves;
      }
    }
    write_ladder(database, game, record);
  }
}

}  // namespace

std::vector<std::filesystem::path> old_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  if (folder.empty()) return files;
  for (const std::string_view stem : {"autosave", "records"}) {
    for (int number = 1; number <= 9; ++number) {
      const auto path = folder / (number == 1 ? fmt::format("{}.json", stem)
                                              : fmt::format("{}.{}.json", stem, number));
      if (std::error_code absent; std::filesystem::is_regular_file(path, absent))
        files.push_back(path);
    }
  }
  return files;
}

std::vector<std::filesystem::path> files_to_import(const sqlite::Connection& database,
                                                   const std::filesystem::path& folder) {
  std::vector files = old_files_in(folder);
  std::erase_if(files, [&](const std::filesystem::path& path) {
    return database.integer("SELECT 1 FROM imported WHERE file = ?", {path.filename().string()}) !=
           0;
  });
  return files;
}

std::vector<std::string> import_files(const sqlite::Connection& database,
                                      const std::filesystem::path& folder, Modules modules) {
  std::vector<std::string> troubles;
  for (const std::filesystem::path& path : files_to_import(database, folder)) {
    const std::string name = path.filename().string();
    try {
      const std::string text = read_file(path.string(), kMaxFileMb);
      if (name.starts_with("records")) {
        import_records(database, parse_records(text));
      } else {
        const std::vector<ListItem> newest_first = split_games(text);
        for (const ListItem& item : newest_first | std::views::reverse) {
          import_game(database, std::string(item.text), day_of_last_change(path), modules);
        }
      }
      database.run("INSERT INTO imported VALUES(?)", {name});
    } catch (const InputError& error) {
      troubles.push_back(fmt::format("{} was not imported, and is left untouched: {}.",
                                     in_quotes(path.string()), error.what()));
    }
  }
  return troubles;
}

LadderRecords parse_records(std::string_view text) {
  const Json document = parse_document(text, kRecordsFormat);
  const Json* games = member(document, "games", Json::value_t::object);
  if (!games) throw InputError(R"(it has no "games")");
  LadderRecords records;
  for (const auto& [game, record] : games->items()) records[game] = record_of(record);
  return records;
}

}  // namespace ply::storage
