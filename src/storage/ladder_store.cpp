#include "storage/ladder_store.hpp"

#include "storage/data_folder.hpp"
#include "storage/records_file.hpp"

namespace ply::storage {
namespace {

StoredFile stored_records() { return {.name = "records.json", .check = parse_records}; }

LadderRecords records_in(const std::optional<std::string>& text) {
  return text ? parse_records(*text) : LadderRecords{};
}

}  // namespace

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
