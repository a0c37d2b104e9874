#include "ui/tournament/results_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "storage/comparison.hpp"
#include "ui/controls.hpp"
#include "ui/files/game_text.hpp"

namespace ply::ui {
namespace {

std::string entrant_name(const LiveTournament& live, std::size_t player) {
  return excerpt(live.terms().players[player].caption(), 60);
}

std::string_view figures_of(const KeptGame& game) {
  return result_figures(storage::result_text(game.outcome));
}

void draw_listed_game(const LiveTournament& live, const KeptGame& game, Rect row) {
  row = row.inset(6, 0);
  label(row.cut_left(40, 4), std::to_string(game.number + 1), theme::kCaption);
  const Rect result = Rect::around(row.centre(), {44, row.h});
  label(result, figures_of(game), theme::kStrong.centred());
  for (const Side side : kSides) {
    const bool first = side == Side::First;
    TextStyle style = game.outcome.winner == side ? theme::kBody : theme::kLabel;
    if (!game.fault.empty() && game.players[side] == game.culprit) style.colour = palette::kBad;
    name_label(row.column(first ? 0 : 1, 2, result.w), entrant_name(live, game.players[side]),
               first ? style.at_right() : style);
  }
}

/// Cut from the bottom of `area`.
void draw_fault(const LiveTournament& live, const KeptGame& game, Rect& area) {
  constexpr TextStyle kHeadline = theme::kStrong.coloured(palette::kBad);
  const std::string headline = fmt::format("{} lost game {}: {}.", entrant_name(live, game.culprit),
                                           game.number + 1, excerpt(game.fault, 400));
  Canvas canvas = engine::window_canvas();
  const float width = area.w - 48;
  float height = canvas.paragraph_height(headline, width, kHeadline);
  if (!game.printed.empty())
    height += 4 + canvas.paragraph_height(game.printed, width, theme::kCaption);
  const Rect box = area.cut_bottom(std::min(std::ceil(height) + 33, area.h * 0.4f)).inset(12, 6);
  canvas.fill(box, palette::kWell, 10);
  canvas.outline(box, palette::kBad.faded(0.5f), 10);
  scroll_area("tournament.fault", box.inset(0, 10), 12, [&](Column& column) {
    column.paragraph(headline, kHeadline);
    if (game.printed.empty()) return;
    column.skip(4);
    column.paragraph(game.printed, theme::kCaption);
  });
}

}  // namespace

const KeptGame* ResultsPage::draw(Rect area, const LiveTournament& live, engine::Key key,
                                  float dt) {
  list_new_games(live);
  Rect side = area.cut_right(std::round(std::clamp(area.w * 0.31f, 300.0f, 440.0f)), 14);
  draw_table(area, live);
  const Rect board = side.cut_top(std::round(std::min(side.h * 0.62f, side.w + 110)), 14);
  bool opened = draw_games(side, live, key);
  opened = draw_board_card(board, live, dt) || opened || key == engine::Key::Enter;
  return opened ? finished_on_show(live) : nullptr;
}

void ResultsPage::list_new_games(const LiveTournament& live) {
  for (; looked_at_ < live.games().size(); ++looked_at_) {
    if (!filter_ || filter_->passes(live.games()[looked_at_])) listed_.push_back(looked_at_);
  }
}

void ResultsPage::set_filter(const std::optional<GameFilter>& filter, const LiveTournament& live) {
  filter_ = filter;
  listed_.clear();
  looked_at_ = 0;
  list_new_games(live);
  rows_.choose(std::nullopt);
  if (!filter || listed_.empty()) return;
  const auto fault = std::ranges::find_if(listed_, [&](std::size_t index) {
    return !live.games()[index].fault.empty() && live.games()[index].culprit == filter->player;
  });
  rows_.choose(fault == listed_.end() ? 0 : fault - listed_.begin());
}

const KeptGame* ResultsPage::finished_on_show(const LiveTournament& live) const {
  if (const auto row = rows_.chosen(); row && *row < listed_.size()) {
    return &live.games()[listed_[*row]];
  }
  return live.running() || live.games().empty() ? nullptr : &live.games().back();
}

void ResultsPage::draw_table(Rect card, const LiveTournament& live) {
  draw_card(card, 14);
  card = card.inset(0, 6);
  if (const std::string failure = live.failure(); !failure.empty()) {
    Column(card.cut_bottom(44).inset(16, 4))
        .error(excerpt(as_sentence("the tournament stopped: " + failure), 300));
  }
  const KeptGame* game = finished_on_show(live);
  if (game != nullptr && !game->fault.empty()) draw_fault(live, *game, card);
  if (const auto clicked = table_.draw(card, live, filter_)) {
    set_filter(clicked == filter_ ? std::nullopt : clicked, live);
  }
}

bool ResultsPage::draw_board_card(Rect card, const LiveTournament& live, float dt) {
  draw_card(card, 14);
  card = card.inset(14, 10);
  Rect footer = card.cut_bottom(32, 8);
  const Rect names = card.cut_top(26, 6);
  const KeptGame* finished = finished_on_show(live);
  if (finished != nullptr && (!replayed_ || replayed_->number != finished->number)) {
    replayed_ = {static_cast<const ScheduledGame&>(*finished),
                 live.record_of(*finished).final_position()};
  }
  const std::optional<GameUnderWay>& game = finished != nullptr ? replayed_ : live.under_way();
  if (!game) {
    label(card, live.running() ? "Starting…" : "No game was finished", theme::kLabel.centred());
    return false;
  }
  draw_board(card, *game, game->position, dt);
  for (const Side side : kSides) {
    const bool first = side == Side::First;
    Rect half = names.column(first ? 0 : 1, 2, 8);
    const Rect token = first ? half.cut_left(20, 6) : half.cut_right(20, 6);
    board_->draw_token(engine::window_canvas(), side, token.fit(1));
    name_label(half, entrant_name(live, on_board_.value().players[side]),
               first ? theme::kStrong : theme::kStrong.at_right());
  }
  if (finished == nullptr) {
    engine::window_canvas().circle(footer.cut_left(10, 6).centre(), 3.5f, palette::kGood);
    label(footer, fmt::format("Game {}, under way", with_commas(on_board_.value().number + 1)));
    return false;
  }
  const bool opened = button("tournament.analyse", footer.cut_right(104, 8),
                             {.label = "Watch",
                              .icon = Icon::Eye,
                              .look = Button::Look::Primary,
                              .tooltip = "Go through this game on the analysis board (Enter)"});
  if (live.running() && button("tournament.live", footer.cut_right(56, 6),
                               {.label = "Live", .tooltip = "Back to the game under way"})) {
    rows_.choose(std::nullopt);
  }
  label(footer,
        fmt::format("Game {}:  {}", with_commas(finished->number + 1), figures_of(*finished)));
  return opened;
}

void ResultsPage::draw_board(Rect area, const ScheduledGame& game, const Position& position,
                             float dt) {
  // Games that go faster than the eye are shown as stills, a few a second.
  constexpr float kStillSeconds = 0.3f;
  since_change_ += dt;
  board_->set_reduced_motion(engine::reduced_motion());
  board_->place(area);
  board_->advance(dt);
  if (!on_board_ || !on_board_->position.same_as(position)) {
    if (on_board_ && since_change_ < kStillSeconds) {
      engine::request_frame(kStillSeconds - since_change_);
    } else {
      const bool next_move = on_board_ && on_board_->number == game.number &&
                             on_board_->position.ply() + 1 == position.ply();
      board_->show(position);
      if (!next_move) board_->settle();
      on_board_ = {game, position};
      since_change_ = 0;
    }
  }
  board_->take_sounds();
  board_->draw(engine::window_canvas());
  if (board_->animating()) engine::request_frame();
}

bool ResultsPage::draw_games(Rect card, const LiveTournament& live, engine::Key key) {
  draw_card(card, 14);
  Rect heading = card.cut_top(40).inset(14, 6);
  if (filter_ &&
      button("tournament.all", heading.cut_right(heading.h, 4),
             {.icon = Icon::Close, .look = Button::Look::Quiet, .tooltip = "List all the games"})) {
    set_filter(std::nullopt, live);
  }
  std::string title = count_of(listed_.size(), "game");
  if (filter_) title += " of " + entrant_name(live, filter_->player);
  if (filter_ && filter_->rival) title += " and " + entrant_name(live, *filter_->rival);
  label(heading, title, theme::kStrong);

  card.cut_bottom(8);
  rows_.read_key(key, listed_.size());
  const auto clicked =
      rows_.draw("tournament.games", card, listed_.size(), [&](std::size_t index, Rect row) {
        draw_listed_game(live, live.games()[listed_[index]], row);
      });
  if (!clicked) return false;
  const bool again = clicked == rows_.chosen();
  rows_.choose(clicked);
  return again;
}

}  // namespace ply::ui
