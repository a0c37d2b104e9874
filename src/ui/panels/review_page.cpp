#include <fmt/format.h>

#include <array>

#include "analysis/explanation.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/score_graph.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using analysis::Mark;
using analysis::MoveReview;
using analysis::Review;

constexpr std::array kMarkTitles{"Best", "Good", "Inaccuracy", "Mistake", "Blunder"};

std::string_view title_of(Mark mark) { return kMarkTitles[static_cast<std::size_t>(mark)]; }

void accuracy_cards(Rect row, const GameModule& game, const Review& review) {
  for (const Side side : kSides) {
    const Rect card = row.column(side == Side::First ? 0 : 1, 2, theme::kGap);
    engine::window_canvas().fill(card, palette::kCard, theme::kRadius);
    tooltip(card, {"Accuracy", "How much of its winning chances each move kept. 100% is perfect."});
    Rect inside = card.inset(12, 0);
    const auto percent = review.accuracy[side];
    label(inside.cut_right(56), percent ? fmt::format("{:.0f}%", *percent) : "–",
          {.size = 20, .face = Face::SemiBold, .align = Align::Right});
    inside = inside.inset(0, 5);
    label(inside.cut_top(inside.h / 2), game.side_names[side], theme::kStrong);
    label(inside, "accuracy", theme::kCaption);
  }
}

/// How far the review has come, and then where the game turned.
void summary_card(Column& column, GameSession& session, const Review& review,
                  std::string_view failure) {
  Canvas canvas = engine::window_canvas();
  const Rect card = column.row(64, theme::kGap);
  canvas.fill(card, palette::kCard.faded(0.45f), theme::kRadius);
  Rect inside = card.inset(12, 4);
  const auto heading = [&](std::string_view text, Colour colour) {
    label(inside.cut_top(20, 1), text, {.size = 12, .face = Face::SemiBold, .colour = colour});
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
               {.label = "Show me"})) {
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

/// Where the user's side is not known, it asks.
void practice_button(Rect rect, const GameModule& game, analysis::AnalysisRunner& analysis_runner,
                     const Review& review) {
  const std::optional<Side> own = analysis_runner.own_side();
  std::vector<Side> sides;
  std::vector<Option> options;
  for (const Side side : kSides) {
    const int count = review.count(side, Mark::Mistake) + review.count(side, Mark::Blunder);
    if (count == 0 || own.value_or(side) != side) continue;
    sides.push_back(side);
    options.push_back({.label = "I played " + game.side_names[side],
                       .note = count_of(static_cast<std::size_t>(count), "mistake")});
  }
  const bool flawless = review.finished && sides.empty();
  const bool pressed =
      button("review.practise", rect,
             {.label = flawless ? "No mistakes to learn from" : "Learn from your mistakes",
              .icon = Icon::Bulb,
              .look = Button::Look::Primary,
              .enabled = review.finished && !flawless,
              .tooltip = "Go back to each mistake, and find the better move yourself"});
  if (own) {
    if (pressed) analysis_runner.practise(*own);
  } else if (const auto picked = menu("review.practise", rect, pressed, options)) {
    analysis_runner.practise(sides[*picked]);
  }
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

void mark_pill(Rect& row, const MoveReview& move) {
  const TextStyle style{
      .size = 12, .face = Face::Bold, .colour = palette::kBackground, .align = Align::Centre};
  const std::string_view title = move.only_move ? "Only move!" : title_of(move.mark);
  Canvas canvas = engine::window_canvas();
  const Rect pill = row.cut_right(canvas.text_width(title, style) + 20, 8).inset(0, 3);
  canvas.fill(pill, colour_of(move.mark), pill.h / 2);
  label(pill, title, style);
}

/// Its text, beside a button that plays its moves on the board.
void explanation_row(Column& column, std::string_view name,
                     const analysis::Explanation& explanation, const Position& before, Move played,
                     analysis::Playback& playback) {
  const std::vector<analysis::Step>& steps = explanation.steps;
  const std::size_t on_board = !steps.empty() && steps.front().move == played ? 1 : 0;
  const bool shows = steps.size() > on_board;
  Canvas canvas = engine::window_canvas();
  const float width = column.width() - (shows ? 76.0f : 0.0f);
  const float height = canvas.paragraph_height(explanation.text, width, theme::kBody);
  Rect row = column.row(std::max(height, shows ? 30.0f : 0.0f), theme::kGap);
  canvas.paragraph(explanation.text, row.min(), width, theme::kBody);
  if (shows && button(name, row.cut_right(70).cut_top(28),
                      {.label = "Play", .icon = Icon::Play, .tooltip = "Watch it on the board"})) {
    playback.start(before, steps, on_board);
    engine::request_frame();
  }
}

void move_notes(Column& column, const GameSession& session,
                analysis::AnalysisRunner& analysis_runner) {
  constexpr float kLeastHeight = 150;  // so that what is below stays put from move to move
  const float top = column.used();
  if (const MoveReview* move = analysis_runner.reviewed_move()) {
    const GameModule& game = session.game();
    const Position& before = session.cursor().position_at(session.cursor().ply() - 1);
    const Move played = move->played.move();
    Rect heading = column.row(28, 4);
    mark_pill(heading, *move);
    label(heading.cut_right(64, 4), game.score_text(move->played.score.value(), move->side),
          theme::kLabel.at_right());
    label(heading,
          fmt::format("{}'s move {}: {}", game.side_names[move->side], before.ply() / 2 + 1,
                      analysis::move_phrase(game, before, played)),
          {.size = 14.5f, .face = Face::SemiBold});
    if (move->only_move) {
      column.paragraph("Well found: every other move is a blunder.",
                       theme::kBody.coloured(palette::kGood), 4);
    }
    explanation_row(column, "review.why", move->explanation, before, played,
                    analysis_runner.playback());
    if (move->is_fault()) {
      label(column.row(20, 2), "Better: " + analysis::move_phrase(game, before, move->best.move()),
            {.size = 12, .face = Face::SemiBold, .colour = palette::kGood});
      explanation_row(column, "review.better", move->better, before, played,
                      analysis_runner.playback());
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
  const ScoreHistory history{analysis_runner.scores(),
                             session.cursor().ply(),
                             game.score_scale,
                             game.side_names,
                             dots,
                             analysis_runner.start_score(),
                             game.score_style};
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
  practice_button(rect.cut_bottom(36, theme::kGap).inset(Tab::kMargin, 0), game, analysis_runner,
                  *review);
  scroll_area("review", rect, Tab::kMargin, [&](Column& column) {
    if (const auto& opening = review->opening) {
      label(column.row(20, 4), fmt::format("{}  {}", opening->eco, opening->name));
    }
    accuracy_cards(column.row(46, theme::kGap), game, *review);
    const Rect graph = column.row(std::clamp(rect.h - 460, 72.0f, 170.0f), theme::kGap);
    review_graph("review.graph", graph, session, analysis_runner);
    step_buttons(column.row(theme::kControlHeight, 12), session, *review);
    if (review->finished) move_notes(column, session, analysis_runner);
    summary_card(column, session, *review, analysis_runner.failure());
    mark_counts(column, game, *review);
  });
  resume_buttons(footer, session, services);
}

}  // namespace ply::ui
