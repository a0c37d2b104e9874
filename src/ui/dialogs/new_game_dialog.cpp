#include "ui/dialogs/new_game_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "play/ladder_tracker.hpp"
#include "play/levels.hpp"
#include "ui/controls.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/ladder_display.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

/// The clocks on offer: none, the usual ones, and the game's present one.
std::vector<std::optional<TimeControl>> clock_choices(const std::optional<TimeControl>& present) {
  std::vector<std::optional<TimeControl>> choices(1);
  for (const char* text : {"1:00", "3:00+2", "5:00", "10:00+5", "15:00+10", "30:00"}) {
    choices.emplace_back(TimeControl::parse(text));
  }
  if (std::ranges::count(choices, present) == 0) choices.push_back(present);
  return choices;
}

std::string clock_caption(const std::optional<TimeControl>& control) {
  if (!control) return "No clock";
  const std::string each = clock_text(static_cast<double>(control->base_ms) / 1000) + " each";
  if (control->increment_ms == 0) return "Clock: " + each;
  return fmt::format("Clock: {}, and {:g} s more for every move", each,
                     static_cast<double>(control->increment_ms) / 1000);
}

void draw_caption(std::string_view text, Rect row) {
  engine::window_canvas().text(text, row.at(0, 0.4f), {.size = 13, .colour = palette::kDimText});
}

}  // namespace

NewGameDialog::NewGameDialog(SessionView& view, Opponent opponent)
    : view_(&view),
      opponent_(view.usual_opponent()),
      clocks_(clock_choices(view.session().referee().time_control())),
      clock_(std::ranges::find(clocks_, view.session().referee().time_control()) - clocks_.begin()),
      variant_(view.session().game().variant(view.session().position().variant())) {
  if (view.session().seat(Side::Second).player.is_human()) {
    seating_ = view.lone_human() ? Seating::Second : Seating::Both;
  }
  if (opponent == Opponent::NextLevel) set_level(view.ladder()->record().next_level());
}

bool NewGameDialog::draw(Rect window, float shown) {
  const bool typing = keyboard_captured();
  const Dialog dialog("New game", window, {600, 556}, shown);
  const engine::Key key = typing ? engine::Key::None : engine::frame_input().key;
  read_keys(key);

  Rect body = dialog.body();
  draw_caption("Play as", body.cut_top(24));
  const Rect cards = body.cut_top(106, 12);
  for (const Seating seating : {Seating::First, Seating::Second, Seating::Both}) {
    draw_seating(seating, cards.column(static_cast<int>(seating), 3, 10));
  }
  draw_opponents(body.cut_top(194, 14));
  draw_caption(clock_caption(clocks_[clock_]), body.cut_top(24));
  draw_clocks(body.cut_top(36));

  Rect footer = body.cut_bottom(38);
  draw_variants(footer.cut_left(footer.w - 236));
  started_ = button("dialog.start", footer.cut_right(116, 10),
                    {.label = "Start", .look = Button::Look::Primary}) ||
             key == engine::Key::Enter;
  const bool cancelled = button("dialog.cancel", footer.cut_right(100), {.label = "Cancel"}) ||
                         (!typing && dialog.dismissed());
  if (started_) start();
  return !started_ && !cancelled;
}

void NewGameDialog::read_keys(engine::Key key) {
  using engine::Key;
  if (key == Key::Left || key == Key::Right) {
    seating_ = static_cast<Seating>((static_cast<int>(seating_) + (key == Key::Left ? 2 : 1)) % 3);
  }
  if (key == Key::Up || key == Key::Down) {
    set_level(plain_level(opponent_).value_or(0) + (key == Key::Up ? 1 : -1));
  }
  if (key == engine::key_of('c')) clock_ = (clock_ + 1) % clocks_.size();
  if (const auto& variants = view_->session().game().variants; key == engine::key_of('v')) {
    const Variant* next = variant_ ? variant_ + 1 : variants.data();
    variant_ = next == variants.data() + variants.size() ? nullptr : next;
  }
}

void NewGameDialog::draw_seating(Seating seating, Rect card) {
  const bool both = seating == Seating::Both;
  const Side side = seating == Seating::Second ? Side::Second : Side::First;
  const std::string name = both ? "Two players" : view_->session().game().side_names[side];
  const PointerState spot = touch("dialog.side/" + name, card);
  if (spot.clicked) seating_ = seating;

  engine::Canvas canvas = engine::window_canvas();
  const bool chosen = seating_ == seating;
  canvas.fill(card, mix(palette::kCard, palette::kLine, chosen ? 1 : spot.glow), 12);
  if (chosen) canvas.outline(card, palette::kAccent, 12, 2);
  const Rect token = Rect::around(card.at(0.5f, 0.31f), {44, 44});
  view_->board().draw_token(canvas, side, token.moved({both ? -26.0f : 0.0f, 0}));
  if (both) view_->board().draw_token(canvas, Side::Second, token.moved({26, 0}));
  canvas.text(name, card.at(0.5f, 0.66f),
              {.size = 15, .face = Face::SemiBold, .align = Align::Centre});
  constexpr std::array kNotes{"You move first", "The AI moves first", "Take turns"};
  canvas.text(kNotes[static_cast<std::size_t>(seating)], card.at(0.5f, 0.84f),
              {.size = 12, .colour = palette::kDimText, .align = Align::Centre});
}

void NewGameDialog::draw_opponents(Rect area) {
  const GameModule& game = view_->session().game();
  const LadderRecord& record = view_->ladder()->record();
  const bool alone = seating_ != Seating::Both;
  Rect caption = area.cut_top(24, 4);
  if (record.best_streak > 1) {
    label(caption.moved({0, -2}),
          fmt::format("Streak {}  ·  best {}", record.streak, record.best_streak),
          theme::kLabel.at_right());
  }
  draw_caption("Beat a level to unlock the next, or skip ahead to any.", caption);

  if (!game.guest.empty()) {
    const PlayerType& guest = game.player_type(game.guest);
    const bool chosen = alone && opponent_.type == &guest;
    if (button("dialog.guest", area.cut_right(84, 10).cut_bottom(36),
               {.label = guest.label,
                .look = chosen ? Button::Look::Primary : Button::Look::Plain,
                .tooltip = guest.help}) &&
        !chosen) {
      choose(PlayerSpec(guest));
    }
  }
  const auto level = alone ? plain_level(opponent_) : std::nullopt;
  if (alone && !level) {
    label(Rect(area).cut_top(26).column(0, 2), opponent_.label(), {21, Face::Title});
  }
  if (const auto clicked = draw_ladder(game, record, level, area, engine::animate(rise_, 1))) {
    set_level(*clicked);
  }
}

void NewGameDialog::draw_clocks(Rect row) {
  for (std::size_t i = 0; i < clocks_.size(); ++i) {
    const std::string name = clocks_[i] ? time_control_name(*clocks_[i]) : "None";
    const Rect cell = row.column(static_cast<int>(i), static_cast<int>(clocks_.size()), 6);
    const auto look = i == clock_ ? Button::Look::Primary : Button::Look::Plain;
    if (button("dialog.clock/" + name, cell, {.label = name, .look = look})) clock_ = i;
  }
}

void NewGameDialog::draw_variants(Rect row) {
  for (const Variant& each : view_->session().game().variants) {
    const bool chosen = variant_ == &each;
    const std::string tooltip = each.help + " It does not count for the ladder. Key: V";
    if (button("dialog.variant/" + each.id, row.cut_left(104, 8),
               {.label = each.title,
                .look = chosen ? Button::Look::Primary : Button::Look::Plain,
                .tooltip = tooltip})) {
      variant_ = chosen ? nullptr : &each;
    }
  }
  if (!variant_ || variant_->starts == 1) return;

  const int last = variant_->starts - 1;
  const std::string number = start_number_ ? std::to_string(*start_number_) : "";
  const std::string advice =
      fmt::format("{} 0 to {}", number_refused_ ? "Type a number," : "Random, or type", last);
  const std::string shown = start_number_ ? "Start number " + number : advice;
  const TextStyle style = number_refused_ ? theme::kBody.coloured(palette::kBad) : theme::kBody;
  engine::window_canvas().fill(row, palette::kWell, 6);
  if (const auto typed =
          field("dialog.start_number", row, {.shown = shown, .editable = number, .style = style})) {
    start_number_ = parse_number<int>(trim(*typed));
    if (start_number_ && (*start_number_ < 0 || *start_number_ > last)) start_number_.reset();
    number_refused_ = !start_number_ && !trim(*typed).empty();
  }
}

Position NewGameDialog::start_position() const {
  const GameSession& session = view_->session();
  if (!variant_) return session.game().start_position();
  return start_number_ && *start_number_ < variant_->starts
             ? variant_->start_position(*start_number_)
             : variant_->random_start(session.seed_at(0));
}

void NewGameDialog::set_level(int level) {
  const GameModule& game = view_->session().game();
  choose(level_player(game, std::clamp(level, 1, level_count(game))));
}

void NewGameDialog::choose(PlayerSpec opponent) {
  opponent_ = std::move(opponent);
  if (seating_ == Seating::Both) seating_ = Seating::First;
}

void NewGameDialog::start() {
  GameSession& session = view_->session();
  const PlayerSpec human = session.game().parse_player("human");
  const Side own = seating_ == Seating::Second ? Side::Second : Side::First;
  const PlayerSpec& other = seating_ == Seating::Both ? human : opponent_;
  session.load(GameTree(start_position()));
  session.set_time_control(clocks_[clock_]);
  if (view_->lone_human() == opponent(own)) session.swap_seats();
  // The scoreboard counts the games between one pair of players.
  if (session.seat(own).player != human || session.seat(opponent(own)).player != other) {
    session.reset_scoreboard();
  }
  session.set_player(own, human);
  session.set_player(opponent(own), other);
  session.set_paused(false);
}

}  // namespace ply::ui
