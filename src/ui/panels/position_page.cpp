#include <fmt/format.h>

#include <algorithm>

#include "analysis/analysis_config.hpp"
#include "analysis/explanation.hpp"
#include "engine/gui.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/measures.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {
namespace {

using analysis::Analysis;
using analysis::MoveValue;

constexpr float kReasonCardHeight = 86;

void reason_card(Rect card, std::string_view heading, Colour colour, std::string_view text) {
  Canvas canvas = engine::window_canvas();
  canvas.fill(card, palette::kCard, theme::kRadius);
  Rect inside = card.inset(12, 6);
  label(inside.cut_top(20, 2), heading, {.size = 12, .face = Face::SemiBold, .colour = colour});
  TextStyle style = theme::kBody;
  if (canvas.paragraph_height(text, inside.w, style) > inside.h + 4) style.size = 11.5f;
  const engine::Clip clip(canvas, card);
  canvas.paragraph(text, inside.min(), inside.w, style);
}

void last_move_card(Rect card, const GameSession& session,
                    const analysis::AnalysisRunner& analysis_runner) {
  const GameCursor& cursor = session.cursor();
  if (cursor.ply() == 0) {
    reason_card(card, "Why that move?", palette::kDimText,
                "Each move is explained here once it has been played.");
    return;
  }
  const Position& before = cursor.position_at(cursor.ply() - 1);
  const std::string_view text = analysis_runner.last_move_explanation();
  reason_card(
      card,
      fmt::format("{} played {}", session.game().side_names[before.side_to_move()],
                  analysis::move_phrase(session.game(), before, cursor.moves()[cursor.ply() - 1])),
      palette::kDimText, text.empty() ? "No search has scored this move." : text);
}

void next_move_card(Rect card, const GameSession& session,
                    const analysis::AnalysisRunner& analysis_runner) {
  const Analysis* analysis = analysis_runner.analysis();
  if (session.ending()) {
    reason_card(card, "The game is over", palette::kDimText,
                "Go back to an earlier move to see its values, or review the whole game.");
    return;
  }
  if (!analysis_runner.failure().empty()) {
    reason_card(card, "The search failed", palette::kBad, analysis_runner.failure());
    return;
  }
  if (!analysis || !analysis->moves.back().score) {
    reason_card(card, "Best move", palette::kAccent, "Looking at the moves.");
    return;
  }
  const MoveValue& value = analysis_runner.pointed() ? *analysis->find(*analysis_runner.pointed())
                                                     : analysis->moves.front();
  const char* heading = analysis->finished ? "Best move" : "Best so far";
  reason_card(card, analysis->is_best(value) ? heading : "A weaker move",
              analysis->is_best(value) ? palette::kAccent : palette::kDimText,
              analysis::explain(session.game(), analysis->position, value).text);
}

/// A bar that grows from the middle: to the right for a good score.
void advantage_bar(Rect cell, const Score& score, int scale) {
  const Rect track = Rect::around(cell.centre(), {cell.w, 6});
  const float reach = static_cast<float>(score.advantage(scale)) * track.w / 2;
  Canvas canvas = engine::window_canvas();
  canvas.fill(track, palette::kLine, 3);
  canvas.fill({track.centre().x + std::min(reach, 0.0f), track.y, std::abs(reach), track.h},
              reach > 0 ? palette::kGood : palette::kBad, 3);
  canvas.fill(Rect::around(track.centre(), {2, 10}), palette::kDimText);
}

/// Returns whether it was clicked.
bool value_row(Rect row, const GameModule& game, const Analysis& analysis, const MoveValue& value) {
  constexpr std::size_t kPliesShown = 8;
  const Position& position = analysis.position;
  const PointerState spot = touch("analysis.move/" + position.move_id(value.move()), row);
  const bool best = analysis.is_best(value);
  engine::window_canvas().fill(
      row, mix(palette::kCard.faded(best ? 1 : 0.35f), palette::kLine, spot.glow), 6);
  row = row.inset(10, 0);
  label(row.cut_left(game.analysis_config->move_noun.empty() ? 54 : 72),
        analysis::move_title(game, position, value.move()),
        theme::kStrong.coloured(best ? palette::kAccent : palette::kText));
  if (!value.score) return spot.clicked;
  advantage_bar(row.cut_left(44), *value.score, game.score_scale);
  label(row.cut_left(72, 12), game.score_text(*value.score, position.side_to_move()),
        theme::kStrong.coloured(score_colour(value.score)).at_right());
  const auto replies = std::span(value.line).first(std::min(value.line.size(), kPliesShown));
  label(row, position.after(value.move()).line_name(replies.subspan(1)), theme::kCaption);
  return spot.clicked;
}

std::string progress_note(const Analysis& analysis) {
  const auto proven = [](const MoveValue& value) { return value.score && value.score->proven(); };
  if (analysis.finished && std::ranges::all_of(analysis.moves, proven)) return "Proven";
  if (analysis.depth == 0) return analysis.finished ? "Partly proven" : "Searching";
  return fmt::format("{} {}", analysis.finished ? "Depth" : "Searching, depth", analysis.depth);
}

/// Returns the move under the pointer. A click plays it, on a human's turn.
std::optional<Move> value_list(Rect rect, GameSession& session, const Analysis& analysis) {
  const Rect heading = rect.cut_top(24, 2).inset(Tab::kMargin, 0);
  label(heading, session.game().side_names[analysis.position.side_to_move()] + " to move",
        theme::kStrong);
  label(heading, progress_note(analysis),
        {.size = 12,
         .colour = analysis.finished ? palette::kDimText : palette::kAccent,
         .align = Align::Right});
  std::optional<Move> pointed;
  const Vec2 pointer = engine::frame_input().pointer;
  scroll_area("analysis.moves", rect, Tab::kMargin, [&](Column& column) {
    for (const MoveValue& value : analysis.moves) {
      const Rect row = column.row(30);
      if (!in_view(row)) continue;
      if (rect.contains(pointer) && row.contains(pointer)) pointed = value.move();
      if (value_row(row.inset(0, 1), session.game(), analysis, value)) session.play(value.move());
    }
  });
  return pointed;
}

}  // namespace

void draw_position_page(GameSession& session, TabServices& services, Rect rect) {
  analysis::AnalysisRunner& analysis_runner = *services.analysis_runner;
  const auto top = [&](float height) {
    return rect.cut_top(height, theme::kGap).inset(Tab::kMargin, 0);
  };
  if (toggle("analysis.values", top(26), "Values on the board", analysis_runner.values_shown())) {
    analysis_runner.show_values(!analysis_runner.values_shown());
  }
  last_move_card(top(kReasonCardHeight), session, analysis_runner);
  next_move_card(top(kReasonCardHeight), session, analysis_runner);

  const Rect footer = rect.cut_bottom(theme::kControlHeight, theme::kGap).inset(Tab::kMargin, 0);
  const Analysis* analysis = analysis_runner.analysis();
  const auto pointed = analysis ? value_list(rect, session, *analysis) : std::nullopt;
  if (analysis_runner.attend(analysis::AnalysisRunner::Page::Position, pointed))
    engine::request_frame();

  services.setup_wanted =
      button("analysis.setup", footer.column(0, 2, theme::kGap),
             {.label = "Set up a position",
              .tooltip = "Arrange the board by hand, or paste a position or moves"});
  if (button("analysis.play", footer.column(1, 2, theme::kGap),
             {.label = "Play from here",
              .enabled = !session.ending(),
              .tooltip = "Take the side to move, and play the game on"})) {
    analysis_runner.play_from_here();
    services.play_wanted = true;
    services.tab_done = true;
  }
}

}  // namespace ply::ui
