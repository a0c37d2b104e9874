// records.json.
#include "fuzz/target.hpp"
#include "storage/ladder_store.hpp"

namespace ply::fuzz {
namespace {

void fuzz_records(std::string_view input) {
  const auto records = accepted([&] { return storage::parse_records(input); });
  if (!records) return;
  require(storage::parse_records(storage::records_text(*records)) == *records,
          "records are saved and read back");
  for (const auto& [game, record] : *records) {
    require(record.next_level() >= 1, "the first level is unlocked");
  }
}

const Target kRecords("records", fuzz_records);

}  // namespace
}  // namespace ply::fuzz
