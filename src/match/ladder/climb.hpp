#pragma once

#include <cstdint>
#include <optional>

#include "match/cabinet.hpp"
#include "match/ladder/scorebook.hpp"

namespace ply::ladder {

/// Stands beside a cabinet, and enters its games against the levels in the scorebook.
class Climb {
 public:
  /// What a finished game did to the record.
  struct News {
    Result result;
    bool lit_next = false;  ///< It was the first win this high, and there is a level above.
    bool quickest = false;  ///< It bettered an earlier win at its level.
  };

  /// Both must outlive the climb.
  Climb(const Cabinet& cabinet, Scorebook& scorebook)
      : cabinet_(&cabinet), scorebook_(&scorebook) {}

  /// Call after the cabinet's update.
  void update();

  const Record& record() const { return scorebook_->record(cabinet_->game().id); }
  /// That of the opponent, while the game counts.
  std::optional<int> level() const;
  /// While the game ends as it did then.
  std::optional<News> news() const;

 private:
  std::optional<Result> result() const;

  const Cabinet* cabinet_;
  Scorebook* scorebook_;
  std::uint64_t game_number_ = 0;
  std::optional<News> entered_;
};

}  // namespace ply::ladder
