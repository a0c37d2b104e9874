#include <fmt/format.h>

#include <array>

#include "analysis/explanation.hpp"
#include "engine/gui.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/score_graph.hpp"

namespace ply::ui {
namespace {

using analysis::Mark;
using analysis::MoveReview;
using analysis::Review;

constexpr std::array kMarkTitles{"Best", "Good", "Inaccuracy", "Mistake", "Blunder"};

std::string_view title_of(Mark mark) { return kMarkTitles[static_cast<std::size_t>(mark)]; }

/// How far the review has come, and then where the game turned.
void summary_card(Column& column, GameSession& session, const Review& review,
                  std::string_view failure) {
  Canvas canvas = engine::window_canvas();
  const Rect card = column.row(74, theme::kGap);
  canvas.fill(card, palette::kCard, theme::kRadius);
  Rect inside = card.inset(12, 6);
  const auto heading = [&](std::string_view text, Colour colour) {
    label(inside.cut_top(22, 2), text, {.size = 12, .face = Face::SemiBold, .colour = colour});
  };
  if (!review.finished && failure.empty()) {
    heading("Reviewing, from the last move back", palette::kAccent);
    progress_bar(Rect::around(inside.centre(), {inside.w, 6}),
                 static_cast<float>(review.progress()), 3);
    return;
  }
  if (const auto ply = review.turning_point) {
    Rect side = inside.cut_right(80, 8);
    if (button("review.show", Rect::around(side.centre(), {side.w, theme::kControlHeight}),
               {.label = "Show me", .look = Button::Look::Primary})) {
      session.seek(*ply + 1);
    }
    heading("The turning point", palette::kBad);
  } else {
    heading(failure.empty() ? "No turning point" : "The review failed", palette::kDimText);
  }
  TextStyle style = theme::kBody;
  if (canvas.paragraph_height(review.summary, inside.w, style) > inside.h + 2) style.size = 11;
  canvas.paragraph(failure.empty() ? review.summary : failure, inside.min(), inside.w, style);
}

/// The next move at fault after the one shown, wrapping round to the start.
std::optional<std::size_t> next_fault(const Review& review, std::size_t shown_ply) {
  for (std::size_t step = 0; step < review.moves.size(); ++step) {
    const std::size_t ply = (shown_ply + step) % review.moves.size();
    const auto& move = review.moves[ply];
    if (move && move->mark >= Mark::Mistake) return ply;
  }
  return std::nullopt;
}

void step_buttons(Rect row, GameSession& session, const Review& review) {
  const std::size_t shown_ply = session.cursor().ply();
  const auto fault = next_fault(review, shown_ply);
  if (button("review.fault", row.cut_right(124, 6),
             {.label = "Next mistake", .enabled = fault.has_value()})) {
    session.seek(fault.value_or(0) + 1);
  }
  if (button("review.earlier", row.column(0, 2, 6),
             {.label = "Earlier", .enabled = shown_ply > 0})) {
    session.seek(shown_ply - 1);
  }
  if (button("review.later", row.column(1, 2, 6),
             {.label = "Later", .enabled = !session.cursor().at_end()})) {
    session.seek(shown_ply + 1);
  }
}

void mark_pill(Rect& row, Mark mark) {
  const TextStyle style{
      .size = 12, .face = Face::Bold, .colour = palette::kBackground, .align = Align::Centre};
  Canvas canvas = engine::window_canvas();
  const Rect pill = row.cut_right(canvas.text_width(title_of(mark), style) + 20, 8).inset(0, 3);
  canvas.fill(pill, colour_of(mark), pill.h / 2);
  label(pill, title_of(mark), style);
}

void move_notes(Column& column, const GameSession& session, const MoveReview* move) {
  constexpr float kLeastHeight = 138;  // so that what is below stays put from move to move
  const float top = column.used();
  if (move) {
    const GameModule& game = session.game();
    const Position& before = session.cursor().position_at(session.cursor().ply() - 1);
    Rect heading = column.row(28, 4);
    mark_pill(heading, move->mark);
    label(heading,
          fmt::format("{}'s move {}: {}", game.side_names[move->side], before.ply() / 2 + 1,
                      analysis::move_phrase(game, before, move->played.move())),
          {.size = 14.5f, .face = Face::SemiBold});
    column.paragraph(move->explanation, theme::kBody, theme::kGap);
    if (!move->better.empty()) {
      label(column.row(20, 2), "Better",
            {.size = 12, .face = Face::SemiBold, .colour = palette::kGood});
      column.paragraph(move->better, theme::kBody);
    }
  } else {
    label(column.row(28), session.cursor().ply() == 0 ? "Pick a move on the graph or in the list."
                                                      : "This move has no value yet.");
  }
  column.skip(std::max(0.0f, kLeastHeight - (column.used() - top)));
}

void mark_counts(Column& column, const GameModule& game, const Review& review) {
  constexpr float kCountWidth = 64;
  Rect heading = column.row(20);
  for (const Side side : {Side::Second, Side::First}) {
    label(heading.cut_right(kCountWidth), game.side_names[side], theme::kCaption.at_right());
  }
  for (const Mark mark : {Mark::Best, Mark::Good, Mark::Inaccuracy, Mark::Mistake, Mark::Blunder}) {
    Rect row = column.row(22);
    for (const Side side : {Side::Second, Side::First}) {
      const int count = review.count(side, mark);
      label(row.cut_right(kCountWidth), std::to_string(count),
            (count > 0 ? theme::kStrong : theme::kLabel).at_right());
    }
    engine::window_canvas().circle(row.cut_left(10, 8).centre(), 4, colour_of(mark));
    label(row, fmt::format("{}  {}", title_of(mark), symbol_of(mark)), theme::kBody);
  }
}

void resume_buttons(Rect footer, GameSession& session, TabServices& services) {
  const std::size_t shown_ply = session.cursor().ply();
  const bool retry =
      button("review.retry", footer.cut_left(116, theme::kGap),
             {.label = "Try again",
              .icon = Icon::Undo,
              .enabled = shown_ply > 0,
              .tooltip = "Play another move in place of this one. The game stays as it was"});
  const bool resume = button("review.play", footer,
                             {.label = "Play on from here",
                              .icon = Icon::Play,
                              .enabled = !session.ending(),
                              .tooltip = "Go on with the game from this position"});
  if (retry) {
    session.seek(shown_ply - 1);
    services.analysis_runner->play_from_here();
  }
  if (resume) session.set_paused(false);
  services.play_wanted = resume;
  services.tab_done = retry || resume;
}

}  // namespace

Colour colour_of(Mark mark) {
  constexpr std::array kColours{palette::kGood, palette::kDimText, palette::kSecond, palette::kBad,
                                palette::kFirst};
  return kColours[static_cast<std::size_t>(mark)];
}

void review_graph(std::string_view name, Rect rect, GameSession& session,
                  const analysis::AnalysisRunner& analysis_runner) {
  std::vector<std::optional<Colour>> dots;
  if (const Review* review = analysis_runner.review()) {
    for (const auto& move : review->moves) {
      dots.push_back(move && move->is_fault() ? std::optional(colour_of(move->mark))
                                              : std::nullopt);
    }
  }
  const GameModule& game = session.game();
  const ScoreHistory history{
      analysis_runner.scores(),     session.cursor().ply(), game.score_scale, game.side_names, dots,
      analysis_runner.start_score()};
  if (const auto ply = score_graph(name, rect, history)) session.seek(*ply);
}

void draw_review_page(GameSession& session, TabServices& services, Rect rect) {
  analysis::AnalysisRunner& analysis_runner = *services.analysis_runner;
  if (analysis_runner.attend(analysis::AnalysisRunner::Page::Review)) engine::request_frame();
  const Review* review = analysis_runner.review();
  if (!review) {
    Column column(rect.inset(Tab::kMargin, 4));
    if (std::ranges::count(session.cursor().moves(), Move::None) > 0) {
      column.paragraph("A line with a null move cannot be reviewed.", theme::kLabel);
    }
    if (!session.cursor().moves().empty()) return;
    column.paragraph(
        "Play a game, or paste the moves of one. Each move is then marked from best to blunder, "
        "with the better move and its reason.",
        theme::kLabel, 12);
    services.setup_wanted =
        button("review.paste", column.row(theme::kControlHeight), {.label = "Paste a game"});
    return;
  }

  const Rect footer = rect.cut_bottom(theme::kControlHeight, theme::kGap).inset(Tab::kMargin, 0);
  const GameModule& game = session.game();
  scroll_area("review", rect, Tab::kMargin, [&](Column& column) {
    summary_card(column, session, *review, analysis_runner.failure());
    const Rect graph = column.row(std::clamp(rect.h - 450, 96.0f, 170.0f), theme::kGap);
    review_graph("review.graph", graph, session, analysis_runner);
    step_buttons(column.row(theme::kControlHeight, 12), session, *review);
    move_notes(column, session, analysis_runner.reviewed_move());
    column.rule();
    mark_counts(column, game, *review);
  });
  resume_buttons(footer, session, services);
}

}  // namespace ply::ui
