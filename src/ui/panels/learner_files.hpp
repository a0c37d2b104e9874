#pragma once

#include <cstdint>
#include <optional>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

enum class LearnerFileAction : std::uint8_t { None, Save, Open, Csv, Reset, Restore };

/// The buttons at the foot of the Learn tab, cut from the bottom of `page`. The counts are the
/// games of the learner on show, and of the one that was set aside last.
LearnerFileAction draw_learner_files(Rect& page, std::int64_t games,
                                     std::optional<std::int64_t> earlier_games);

}  // namespace ply::ui
