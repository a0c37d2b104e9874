#pragma once

#include <string>

#include "match/ladder/record.hpp"

namespace ply::saved {
class DataFolder;
}

namespace ply::ladder {

/// Every game's record, kept in the data folder.
class Scorebook {
 public:
  /// Reads the file. `folder` must outlive the scorebook.
  explicit Scorebook(saved::DataFolder& folder);

  const Record& record(const std::string& game) const;
  void enter(const std::string& game, const Result& result);

 private:
  saved::DataFolder* folder_;
  Records records_;
};

}  // namespace ply::ladder
