#include "ui/screens/advice_display.hpp"

#include <array>

#include "analysis/analysis_runner.hpp"
#include "analysis/explanation.hpp"
#include "core/text.hpp"

namespace ply::ui {
namespace {

using analysis::Analysis;
using analysis::AnalysisRunner;
using analysis::MoveValue;

/// The move under the pointer, in the panel's list or on the board.
const MoveValue* pointed_value(const SessionView& view) {
  const AnalysisRunner& analysis_runner = view.analysis_runner();
  const auto move = analysis_runner.pointed() ? analysis_runner.pointed() : view.board().pointed();
  const bool asking =
      analysis_runner.values_shown() || analysis_runner.page() == AnalysisRunner::Page::Position;
  return asking && move && analysis_runner.analysis() ? analysis_runner.analysis()->find(*move)
                                                      : nullptr;
}

/// The analysis, or null until it has valued every move.
const MoveValue* best_value(const Analysis* analysis) {
  return analysis && analysis->moves.back().score ? &analysis->moves.front() : nullptr;
}

MoveLabel value_label(const GameModule& game, Side side, const MoveValue& value, bool favourite) {
  if (!value.score) return {value.move(), "…", MoveLabel::Tone::Faint};
  MoveLabel label{value.move(), game.score_text(*value.score, side)};
  if (value.score->kind == Score::Kind::Win) label.tone = MoveLabel::Tone::Good;
  if (value.score->kind == Score::Kind::Loss) label.tone = MoveLabel::Tone::Bad;
  if (favourite) label.role = MoveLabel::Role::Favourite;
  return label;
}

float first_sides_advantage(const Score& score, Side side, const GameModule& game) {
  return static_cast<float>((side == Side::First ? score : -score).advantage(game.score_scale));
}

BoardAdvice value_advice(const SessionView& view, const Analysis& analysis) {
  const AnalysisRunner& analysis_runner = view.analysis_runner();
  const MoveValue* best = best_value(&analysis);
  const MoveValue* pointed = pointed_value(view);
  const bool all_equal = analysis.is_best(analysis.moves.back());
  const bool advising = analysis_runner.values_shown() || analysis_runner.hinting();

  BoardAdvice advice;
  for (std::size_t rank = 0; const MoveValue& value : analysis.moves) {
    const bool hinted = analysis_runner.hinting() && &value == best;
    const bool listed =
        analysis_runner.values_shown() && view.board().has_room_for(value.move(), rank);
    ++rank;
    if (!hinted && !listed && &value != pointed) continue;
    advice.labels.push_back(
        value_label(view.session().game(), analysis.position.side_to_move(), value,
                    hinted || (best != nullptr && !all_equal && analysis.is_best(value))));
  }
  if (pointed || (best && advising)) advice.line = (pointed ? pointed : best)->line;
  if (best && advising) {
    advice.advantage = first_sides_advantage(best->score.value(), analysis.position.side_to_move(),
                                             view.session().game());
  }
  return advice;
}

/// A search that samples shows how often it has tried each move, while it is to move.
BoardAdvice visit_advice(const SessionView& view) {
  const GameSession& session = view.session();
  const auto& search = session.seat(session.position().side_to_move()).search;
  if (!search || !search->position.same_as(session.position())) return {};
  BoardAdvice advice{.line = search->report.line};
  for (std::size_t rank = 0; const Variation& variation : search->report.variations) {
    if (variation.visits > 0 && view.board().has_room_for(variation.line.front(), rank)) {
      advice.labels.push_back({variation.line.front(),
                               abbreviated(static_cast<double>(variation.visits)) + " visits",
                               MoveLabel::Tone::Neutral,
                               rank == 0 ? MoveLabel::Role::Favourite : MoveLabel::Role::Plain});
    }
    ++rank;
  }
  return advice;
}

/// The move just played with its mark, and the one that was better.
BoardAdvice review_advice(const analysis::MoveReview& move, const GameModule& game) {
  BoardAdvice advice{.advantage =
                         first_sides_advantage(move.played.score.value(), move.side, game)};
  using enum MoveLabel::Tone;
  constexpr std::array kTones{Good, Good, Doubtful, Bad, Worst};
  if (!move.symbol().empty()) {
    advice.labels.push_back({move.played.move(), std::string(move.symbol()),
                             kTones[static_cast<std::size_t>(move.mark)], MoveLabel::Role::Badge});
  }
  const auto arrow = game.analysis_config->arrow;
  const std::vector<analysis::Step>& steps = move.explanation.steps;
  if (!steps.empty() && steps.front().move == move.played.move()) {
    advice.shapes = steps.front().shapes;
    if (arrow != nullptr && move.is_fault() && steps.size() > 1) {
      advice.shapes.emplace_back(arrow(steps[1].move)).tone = analysis::Shape::Tone::Bad;
    }
  }
  if (!move.is_fault()) return advice;
  if (arrow) {
    advice.shapes.emplace_back(arrow(move.best.move())).tone = analysis::Shape::Tone::Good;
  } else {
    advice.labels.push_back({move.best.move(), "better", Good, MoveLabel::Role::Favourite});
  }
  return advice;
}

}  // namespace

BoardAdvice board_advice(const SessionView& view) {
  const AnalysisRunner& analysis_runner = view.analysis_runner();
  if (const analysis::Playback& playback = analysis_runner.playback(); playback.playing()) {
    return {.shapes = {playback.shapes().begin(), playback.shapes().end()}};
  }
  if (analysis_runner.page() == AnalysisRunner::Page::Review && !analysis_runner.hinting()) {
    const analysis::MoveReview* move = analysis_runner.reviewed_move();
    return move ? review_advice(*move, view.session().game()) : BoardAdvice{};
  }
  if (analysis_runner.values_shown()) {
    if (BoardAdvice visits = visit_advice(view); !visits.labels.empty()) return visits;
  }
  return analysis_runner.analysis() ? value_advice(view, *analysis_runner.analysis())
                                    : BoardAdvice{};
}

std::string advice_remark(const SessionView& view) {
  const AnalysisRunner& analysis_runner = view.analysis_runner();
  const GameSession& session = view.session();
  const auto explain = [&](const MoveValue& value) {
    return analysis::explain(session.game(), session.position(), value).text;
  };
  if (analysis_runner.playback().playing()) return "This is what would follow. Click to go back.";
  if (const MoveValue* pointed = pointed_value(view)) return explain(*pointed);
  if (analysis_runner.hinting()) {
    if (!analysis_runner.failure().empty()) return "No hint: " + analysis_runner.failure() + ".";
    const MoveValue* best = best_value(analysis_runner.analysis());
    if (!best) return "Looking for the best move.";
    return (analysis_runner.analysis()->finished ? "Hint: " : "Hint so far: ") + explain(*best);
  }
  // An AI's move is explained only on request, or it would announce its own traps.
  const bool open =
      analysis_runner.values_shown() && analysis_runner.page() != AnalysisRunner::Page::Review;
  const bool waiting = view.has_human() && !session.human_to_move();
  const std::string_view last = analysis_runner.last_move_explanation();
  return open && !waiting && !last.empty() ? "Last move: " + std::string(last) : "";
}

}  // namespace ply::ui
