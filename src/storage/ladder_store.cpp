#include "storage/ladder_store.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "storage/json_document.hpp"

namespace ply::storage {
namespace {

constexpr Format kFormat{"plyground-records", 1};

std::optional<int> count_member(const Json& object, const std::string& key) {
  constexpr std::uint64_t kLargest = 1'000'000'000;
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

OrderedJson json_of(const LadderRecord& record) {
  OrderedJson levels = OrderedJson::array();
  for (const auto& [level, standing] : record.levels) {
    levels.push_back({{"level", level},
                      {"wins", standing.wins},
                      {"assisted_wins", standing.assisted_wins},
                      {"draws", standing.draws},
                      {"losses", standing.losses}});
    if (standing.fewest_moves) levels.back()["fewest_moves"] = *standing.fewest_moves;
  }
  return {{"streak", record.streak}, {"best_streak", record.best_streak}, {"levels", levels}};
}

StoredFile stored_records() { return {.name = "records.json", .check = parse_records}; }

LadderRecords records_in(const std::optional<std::string>& text) {
  return text ? parse_records(*text) : LadderRecords{};
}

}  // namespace

LadderRecords parse_records(std::string_view text) {
  const Json document = parse_document(text, kFormat);
  const Json* games = member(document, "games", Json::value_t::object);
  if (!games) throw InputError(R"(it has no "games")");
  LadderRecords records;
  for (const auto& [game, record] : games->items()) records[game] = record_of(record);
  return records;
}

std::string records_text(const LadderRecords& records) {
  OrderedJson document = new_document(kFormat);
  document["games"] = OrderedJson::object();
  for (const auto& [game, record] : records) document["games"][game] = json_of(record);
  return json_text(document, 2) + "\n";
}

LadderStore::LadderStore(DataFolder& folder)
    : folder_(&folder), records_(records_in(folder.read(stored_records()))) {}

const LadderRecord& LadderStore::record(const std::string& game) const {
  static const LadderRecord kBlank;
  const auto found = records_.find(game);
  return found == records_.end() ? kBlank : found->second;
}

void LadderStore::enter(const std::string& game, const LadderResult& result) {
  records_[game].add(result);
  // Added to what the file holds then, which another running copy may have added to.
  folder_->update(stored_records(), {[game, result](const std::optional<std::string>& text) {
                    LadderRecords records = records_in(text);
                    records[game].add(result);
                    return records_text(records);
                  }});
}

}  // namespace ply::storage
