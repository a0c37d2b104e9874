// records.json.
#include "fuzz/target.hpp"
#include "storage/library/old_files.hpp"

namespace ply::fuzz {
namespace {

void fuzz_records(std::string_view input) {
  const auto records = accepted([&] { return storage::parse_records(input); });
  if (!records) return;

  for (const auto& [game, record] : *records) {
    require(record.streak >= 0 && record.best_streak >= 0, "no streak is negative");
    require(record.next_level() >= 1, "the first level is unlocked");
  }
}

const Target kRecords("records", fuzz_records);

}  // namespace
}  // namespace ply::fuzz
