#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/analysis_runner.hpp"
#include "ui/widgets/theme.hpp"

// The two pages of the Analyse tab, and the colours that the rest of the screen shares with them.
namespace ply::ui {

/// What a page asks of the screen around it.
enum class PageRequest : std::uint8_t { None, SetUp, Leave };

/// `rect` includes the tab's side margins.
PageRequest draw_position_page(GameSession& session, analysis::AnalysisRunner& analysis_runner,
                               Rect rect);
PageRequest draw_review_page(GameSession& session, analysis::AnalysisRunner& analysis_runner,
                             Rect rect);

Colour colour_of(analysis::Mark mark);
/// For the score graph: a dot on each move at fault. Empty without a review.
std::vector<std::optional<Colour>> fault_dots(const analysis::Review* review);

}  // namespace ply::ui
