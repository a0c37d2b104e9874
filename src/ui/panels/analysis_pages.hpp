#pragma once

#include "analysis/analysis_runner.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/theme.hpp"

// The two pages of the Analyse tab, and the colours that the rest of the screen shares with them.
namespace ply::ui {

/// `rect` includes the tab's side margins.
void draw_position_page(GameSession& session, TabServices& services, Rect rect);
void draw_review_page(GameSession& session, TabServices& services, Rect rect);

Colour colour_of(analysis::Mark mark);
/// The game's scores, with a dot on each move that a review has faulted. A press goes to its move.
void review_graph(std::string_view name, Rect rect, GameSession& session,
                  const analysis::AnalysisRunner& analysis_runner);

}  // namespace ply::ui
