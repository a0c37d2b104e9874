#include "ui/advice_display.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "match/analysis/adviser.hpp"
#include "match/analysis/explanation.hpp"

namespace ply::ui {
namespace {

using analysis::Adviser;
using analysis::Analysis;
using analysis::MoveValue;

/// In the panel's list or on the board.
const MoveValue* pointed_value(const Station& station) {
  const Adviser& adviser = station.adviser();
  const auto move = adviser.pointed() ? adviser.pointed() : station.view().pointed();
  const bool asking = adviser.values_shown() || adviser.page() == Adviser::Page::Position;
  return asking && move && adviser.analysis() ? adviser.analysis()->find(*move) : nullptr;
}

/// Null until every move has had a look.
const MoveValue* best_value(const Analysis* analysis) {
  return analysis && analysis->moves.back().score ? &analysis->moves.front() : nullptr;
}

MoveLabel value_label(const MoveValue& value, bool favourite) {
  if (!value.score) return {value.move(), "…", MoveLabel::Tone::Faint};
  MoveLabel label{value.move(), describe(*value.score)};
  if (value.score->kind == Score::Kind::Win) label.tone = MoveLabel::Tone::Good;
  if (value.score->kind == Score::Kind::Loss) label.tone = MoveLabel::Tone::Bad;
  if (favourite) label.role = MoveLabel::Role::Favourite;
  return label;
}

float first_sides_advantage(const Score& score, Side side, const GameModule& game) {
  return static_cast<float>((side == Side::First ? score : -score).advantage(game.score_scale));
}

BoardAdvice value_advice(const Station& station, const Analysis& analysis) {
  const Adviser& adviser = station.adviser();
  const MoveValue* best = best_value(&analysis);
  const MoveValue* pointed = pointed_value(station);
  const bool all_equal = analysis.is_best(analysis.moves.back());
  const bool advising = adviser.values_shown() || adviser.hinting();

  BoardAdvice advice;
  for (std::size_t rank = 0; const MoveValue& value : analysis.moves) {
    const bool hinted = adviser.hinting() && &value == best;
    const bool listed = adviser.values_shown() && station.view().has_room_for(value.move(), rank);
    ++rank;
    if (!hinted && !listed && &value != pointed) continue;
    advice.labels.push_back(
        value_label(value, hinted || (best != nullptr && !all_equal && analysis.is_best(value))));
  }
  if (pointed || (best && advising)) advice.line = (pointed ? pointed : best)->line;
  if (best && advising) {
    advice.advantage = first_sides_advantage(best->score.value(), analysis.position.side_to_move(),
                                             station.cabinet().game());
  }
  return advice;
}

/// A search that samples shows how often it has tried each move, while it is to move.
BoardAdvice visit_advice(const Station& station) {
  const Cabinet& cabinet = station.cabinet();
  const auto& thought = cabinet.seat(cabinet.position().side_to_move()).thought;
  if (!thought || !thought->position.same_as(cabinet.position())) return {};
  BoardAdvice advice{.line = thought->report.line};
  for (std::size_t rank = 0; const Variation& variation : thought->report.variations) {
    if (variation.visits > 0 && station.view().has_room_for(variation.line.front(), rank)) {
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
  advice.labels.push_back({move.played.move(), std::string(id_of(move.mark)),
                           move.is_fault() ? MoveLabel::Tone::Bad : MoveLabel::Tone::Neutral});
  if (move.is_fault()) {
    advice.labels.push_back(
        {move.best.move(), "better", MoveLabel::Tone::Good, MoveLabel::Role::Favourite});
  }
  return advice;
}

}  // namespace

BoardAdvice board_advice(const Station& station) {
  const Adviser& adviser = station.adviser();
  if (adviser.page() == Adviser::Page::Review && !adviser.hinting()) {
    const analysis::MoveReview* move = adviser.reviewed_move();
    return move ? review_advice(*move, station.cabinet().game()) : BoardAdvice{};
  }
  if (adviser.values_shown()) {
    if (BoardAdvice visits = visit_advice(station); !visits.labels.empty()) return visits;
  }
  return adviser.analysis() ? value_advice(station, *adviser.analysis()) : BoardAdvice{};
}

std::string advice_remark(const Station& station) {
  const Adviser& adviser = station.adviser();
  const Cabinet& cabinet = station.cabinet();
  const auto explain = [&](const MoveValue& value) {
    return analysis::explain(cabinet.game(), cabinet.position(), value);
  };
  if (const MoveValue* pointed = pointed_value(station)) return explain(*pointed);
  if (adviser.hinting()) {
    if (!adviser.failure().empty()) return "No hint: " + adviser.failure() + ".";
    const MoveValue* best = best_value(adviser.analysis());
    if (!best) return "Looking for the best move.";
    return (adviser.analysis()->finished ? "Hint: " : "Hint so far: ") + explain(*best);
  }
  // Otherwise the AI would announce its own traps.
  const bool open = adviser.values_shown() && adviser.page() != Adviser::Page::Review;
  const bool waiting = station.has_human() && !cabinet.human_to_move();
  const std::string_view last = adviser.last_move_explanation();
  return open && !waiting && !last.empty() ? "Last move: " + std::string(last) : "";
}

}  // namespace ply::ui
