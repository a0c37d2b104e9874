#include "match/ladder/scorebook.hpp"

#include "match/ladder/records_file.hpp"
#include "match/saved/data_folder.hpp"

namespace ply::ladder {
namespace {

saved::StoredFile stored_records() { return {.name = "records.json", .check = parse_records}; }

Records records_in(const std::optional<std::string>& text) {
  return text ? parse_records(*text) : Records{};
}

}  // namespace

Scorebook::Scorebook(saved::DataFolder& folder)
    : folder_(&folder), records_(records_in(folder.read(stored_records()))) {}

const Record& Scorebook::record(const std::string& game) const {
  static const Record kBlank;
  const auto found = records_.find(game);
  return found == records_.end() ? kBlank : found->second;
}

void Scorebook::enter(const std::string& game, const Result& result) {
  records_[game].add(result);
  // Added to what the file holds then, which another running copy may have added to.
  folder_->update(stored_records(), {[game, result](const std::optional<std::string>& text) {
                    Records records = records_in(text);
                    records[game].add(result);
                    return records_text(records);
                  }});
}

}  // namespace ply::ladder
