#include "ui/panels/evaluation_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/analysis_config.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

constexpr std::string_view kWeightsGroup = "Evaluation weights";

/// Turns the points of the side to move into the first side's, in the game's own unit.
struct TermScale {
  TermScale(const GameModule& game, Side to_move)
      : decimals(game.analysis_config->hundred_points.empty() ? 0 : 2),
        factor((to_move == Side::First ? 1 : -1) * (decimals == 0 ? 1 : 0.01)) {}

  std::string text(int points) const { return signed_text(points * factor, decimals); }

  int decimals;
  double factor;
};

void add_heat(Heat& heat, const EvaluationTerm& term, const TermScale& scale) {
  for (const auto& [cell, points] : term.cells) heat.cells[cell] += points * scale.factor;
}

/// `share` runs from -1 to 1.
void term_bar(const std::string& name, Rect cell, float share) {
  const Rect track = Rect::around(cell.centre(), {cell.w, 6});
  const float reach = remember(name, cell).glide(share) * track.w / 2;
  Canvas canvas = engine::window_canvas();
  canvas.fill(track, palette::kLine.faded(0.6f), 3);
  canvas.fill({track.centre().x + std::min(reach, 0.0f), track.y, std::abs(reach), track.h},
              heat_colour(reach), 2);
  canvas.fill(Rect::around(track.centre(), {2, 10}), palette::kDimText);
}

PointerState term_row(Rect row, const EvaluationTerm& term, const TermScale& scale, int largest,
                      bool picked) {
  const PointerState spot = touch("evaluation.term/" + term.name, row);
  Canvas canvas = engine::window_canvas();
  canvas.fill(row, mix(palette::kCard.faded(picked ? 1 : 0.35f), palette::kLine, spot.glow), 6);
  if (picked) canvas.outline(row, palette::kAccent, 6);
  row = row.inset(10, 0);
  const Colour ink = term.value == 0 ? palette::kDimText : palette::kText;
  label(row.cut_right(54, 6), scale.text(term.value), theme::kStrong.coloured(ink).at_right());
  const float size = static_cast<float>(std::abs(term.value)) / static_cast<float>(largest);
  term_bar("evaluation.bar/" + term.name, row.cut_right(std::round(row.w * 0.38f), 6),
           term.value * scale.factor < 0 ? -size : size);
  label(row, term.name, theme::kBody.coloured(ink));
  return spot;
}

void total_card(Rect card, const GameModule& game, const std::string& score) {
  engine::window_canvas().fill(card, palette::kCard, theme::kRadius);
  Rect inside = card.inset(10, 6);
  remember("evaluation.score", card);
  label(inside.cut_right(84), score, {20, Face::Bold, palette::kAccent, Align::Right});
  label(inside.cut_top(18), "Score, without a search", theme::kStrong);
  const std::string_view unit = game.analysis_config->hundred_points;
  label(inside,
        fmt::format("{}+ for {}, − for {}", unit.empty() ? "" : fmt::format("In {}: ", unit),
                    game.side_names[Side::First], game.side_names[Side::Second]),
        theme::kCaption);
}

void note_noise(Column& column, const Settings& settings) {
  if (!settings.has("noise") || settings.integer("noise") == 0) return;
  column.paragraph("This player also misjudges each position by a random amount, its Noise.",
                   theme::kCaption, 4);
}

}  // namespace

void EvaluationPage::draw(GameSession& session, Side side, TabServices& services, Rect rect) {
  const auto top = [&](float height) {
    return rect.cut_top(height, theme::kGap).inset(Tab::kMargin, 0);
  };
  session.note_advice();
  follow_game(session.game());
  Subject subject = choose_subject(session, side, top(30));
  Settings& settings = subject.player.settings;
  const bool has_tables = TableEditor::suits(settings);
  if (has_tables) {
    static const std::array kViews{Option{"Terms"}, Option{"Piece-square tables"}};
    const auto view = segmented("evaluation.view", top(28), kViews, on_tables_ ? 1 : 0);
    if (view) on_tables_ = *view == 1;
  }
  if (!subject.seat && !session.analysing()) {
    offer_seat(session, side, subject, rect.cut_bottom(30, 6).inset(Tab::kMargin, 0));
  }
  const bool over = session.position().outcome().has_value();
  if (!over) ask(session.position(), subject.player);

  bool edited = false;
  scroll_area("evaluation.page", rect, Tab::kMargin, [&](Column& column) {
    if (has_tables && on_tables_) {
      edited = tables_.draw(column, settings);
      services.heat = tables_.heat(settings);
      return;
    }
    if (over) {
      column.paragraph(
          "The game is over, so a search would take its result and no estimate. "
          "Go back to an earlier move.",
          theme::kLabel, 8);
    } else if (job_.error()) {
      column.error(capitalised(job_.failure()) + ".", 8);
    } else if (answer_) {
      services.heat = draw_terms(column, session.game(), *answer_);
      note_noise(column, settings);
      if (!has_tables) point_to_tables(column);
    }
    if (std::ranges::count(settings.table(), kWeightsGroup, &Setting::group) == 0) return;
    fold("evaluation.weights", column, "Change the weights", [&](Column& inner) {
      edited = weights_.draw(inner, settings, {.mark_changes = true, .only_group = kWeightsGroup});
    });
  });
  if (edited) retune(session, subject);
}

void EvaluationPage::follow_game(const GameModule& game) {
  if (game_ == &game) return;
  game_ = &game;
  offer_.reset();
  seat_ = 0;
  picked_term_.clear();
  asked_.reset();
  answer_.reset();
  job_.cancel();
  if (offered_.contains(game_)) return;
  for (const analysis::NamedEvaluation& named : game.analysis_config->evaluations) {
    offered_[game_].push_back({named.label, game.parse_player(named.spec)});
  }
}

EvaluationPage::Subject EvaluationPage::choose_subject(const GameSession& session, Side side,
                                                       Rect row) {
  std::vector<Subject> subjects;
  for (const Side each : {side, opponent(side)}) {
    const PlayerSpec& seated = session.seat(each).player;
    if (!seated.resolved().type->evaluate) continue;
    subjects.push_back({fmt::format("{}: {}", session.game().side_names[each], seated.label()),
                        seated.resolved(), each});
  }
  const std::size_t seats = subjects.size();
  subjects.insert(subjects.end(), offered_[game_].begin(), offered_[game_].end());
  std::vector<Option> options;
  options.reserve(subjects.size());
  for (const Subject& subject : subjects) options.push_back({subject.label});

  std::size_t chosen = seat_ < seats ? seat_ : 0;
  if (offer_) chosen = seats + *offer_;
  row.cut_left(label(row, "Judged by", theme::kLabel), 10);
  if (const auto picked = combo("evaluation.subject", row, options, chosen)) {
    chosen = *picked;
    offer_ = chosen < seats ? std::nullopt : std::optional(chosen - seats);
    seat_ = chosen;
  }
  return subjects[chosen];
}

/// One question at a time, so that answers keep coming while a slider is dragged.
void EvaluationPage::ask(const Position& position, const PlayerSpec& player) {
  if (auto answer = job_.poll()) answer_ = std::move(answer);
  const bool known = asked_ && asked_->position.same_as(position) && asked_->player == player;
  if (known || job_.busy()) return;
  asked_ = {position, player};
  job_.start([position, player](const std::stop_token& /*stop*/, const auto& post) {
    post({position.side_to_move(), player.type->evaluate(position, player.settings)});
  });
}

void EvaluationPage::point_to_tables(Column& column) {
  for (const Subject& other : offered_[game_]) {
    if (!TableEditor::suits(other.player.settings)) continue;
    column.paragraph(fmt::format("For piece-square tables to edit, choose “{}”.", other.label),
                     theme::kCaption, 4);
  }
}

void EvaluationPage::retune(GameSession& session, const Subject& subject) {
  if (subject.seat) {
    session.set_player(*subject.seat, subject.player);
  } else {
    *std::ranges::find(offered_[game_], subject.label, &Subject::label) = subject;
  }
  engine::request_frame();
}

void EvaluationPage::offer_seat(GameSession& session, Side side, const Subject& subject, Rect row) {
  const std::optional<Side> human = session.lone_human();
  const Side seat = human ? opponent(*human) : side;
  const std::string text = fmt::format("Let it play {}", session.game().side_names[seat]);
  if (!button("evaluation.seat", row,
              {.label = text, .tooltip = "Seat a search with this evaluation, changes and all"})) {
    return;
  }
  session.set_player(seat, subject.player);
  offer_.reset();
  seat_ = 0;
}

Heat EvaluationPage::draw_terms(Column& column, const GameModule& game, const Answer& answer) {
  const TermScale scale(game, answer.to_move);
  const std::vector<EvaluationTerm>& terms = answer.breakdown.terms;
  total_card(column.row(46, 6), game, scale.text(answer.breakdown.score));
  int largest = game.score_scale / 4;  // so that trifles get short bars
  for (const EvaluationTerm& term : terms) largest = std::max(largest, std::abs(term.value));

  const EvaluationTerm* alone = nullptr;
  for (const EvaluationTerm& term : terms) {
    const bool picked = term.name == picked_term_;
    const PointerState spot = term_row(column.row(22, 2), term, scale, largest, picked);
    if (spot.clicked) picked_term_ = picked ? "" : term.name;
    if (spot.hovered || (picked && !alone)) alone = &term;
  }
  column.skip(4);
  column.paragraph(
      alone ? fmt::format("{}: {}", alone->name, alone->help)
            : "On the board: all terms. Point at one to see it alone, or click to keep it.",
      theme::kCaption, 4);

  Heat heat{.decimals = scale.decimals};
  for (const EvaluationTerm& term : terms) {
    if (!alone || alone == &term) add_heat(heat, term, scale);
  }
  return heat;
}

}  // namespace ply::ui
