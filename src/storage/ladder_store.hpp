#pragma once

#include <string>

#include "play/ladder_record.hpp"
#include "storage/data_folder.hpp"

namespace ply::storage {

/// The text of records.json. Parsing throws InputError.
LadderRecords parse_records(std::string_view text);
std::string records_text(const LadderRecords& records);

/// Every game's record, kept in the data folder.
class LadderStore final : public Ladder {
 public:
  /// Reads the file. `folder` must outlive the ladder store.
  explicit LadderStore(DataFolder& folder);

  const LadderRecord& record(const std::string& game) const override;
  void enter(const std::string& game, const LadderResult& result) override;

 private:
  DataFolder* folder_;
  LadderRecords records_;
};

}  // namespace ply::storage
