#include "ui/dialogs/new_game_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "play/ladder_tracker.hpp"
#include "play/levels.hpp"
#include "ui/controls.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/ladder_display.hpp"
#include "ui/widgets/slider.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/toolkit.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr int kSeatings = 4;
constexpr int kRatingStep = 50;

/// None, and the usual ones.
std::vector<std::optional<TimeControl>> clock_choices() {
  std::vector<std::optional<TimeControl>> choices(1);
  for (const char* text : {"1:00", "3:00+2", "5:00", "10:00+5", "15:00+10", "30:00"}) {
    choices.emplace_back(TimeControl::parse(text));
  }
  return choices;
}

/// A typed number of units, each `unit_ms` long, with a point or a comma. None outside the limits.
std::optional<std::int64_t> typed_ms(std::string text, double unit_ms, double least_ms,
                                     double most_ms) {
  std::ranges::replace(text, ',', '.');
  const auto units = parse_number<double>(trim(text));
  const bool fits = units && *units * unit_ms >= least_ms && *units * unit_ms <= most_ms;
  return fits ? std::optional<std::int64_t>(std::llround(*units * unit_ms)) : std::nullopt;
}

/// A caption and a number to type over, cut from the right of `row`.
std::optional<std::string> clock_field(std::string_view name, std::string_view caption,
                                       std::optional<double> value, Rect& row) {
  const Rect box = row.cut_right(56, 6);
  const std::string number = value ? fmt::format("{:.4g}", *value) : "";
  engine::window_canvas().fill(box, palette::kWell, 6);
  auto typed =
      field(name, box,
            {.shown = value ? number : "–", .editable = number, .style = theme::kStrong.centred()});
  row.cut_right(label(row, caption, theme::kLabel.at_right()), 14);
  return typed;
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
      clock_(view.session().referee().time_control()),
      variant_(view.session().game().variant(view.session().position().variant())) {
  if (view.session().seat(Side::Second).player.is_human()) {
    seating_ = view.lone_human() ? Seating::Second : Seating::Both;
  }
  if (opponent == Opponent::NextLevel) set_level(view.ladder()->record().next_level());
}

bool NewGameDialog::draw(Rect window, float shown) {
  const bool typing = keyboard_captured();
  const bool rated = rating_range(view_->session().game()).has_value();
  const Dialog dialog("New game", window, {640, rated ? 576.0f : 538.0f}, shown);
  const engine::Key key = typing ? engine::Key::None : engine::frame_input().key;
  read_keys(key);

  Rect body = dialog.body();
  draw_caption("Play as", body.cut_top(22));
  const Rect cards = body.cut_top(92, 10);
  for (int index = 0; index < kSeatings; ++index) {
    draw_seating(static_cast<Seating>(index), cards.column(index, kSeatings, 10));
  }
  draw_opponents(body.cut_top(190, 10));
  if (rated) draw_rating(body.cut_top(30, 8));
  draw_clock_fields(body.cut_top(28, 6));
  draw_clocks(body.cut_top(34));

  Rect footer = body.cut_bottom(38);
  draw_variants(footer.cut_left(footer.w - 276));
  const std::string start_label = seating_ == Seating::Both ? "Start" : "Play " + opponent_.label();
  started_ = button("dialog.start", footer.cut_right(156, 10),
                    {.label = start_label, .look = Button::Look::Primary}) ||
             key == engine::Key::Enter;
  const bool cancelled = button("dialog.cancel", footer.cut_right(100), {.label = "Cancel"}) ||
                         (!typing && dialog.dismissed());
  if (started_) start();
  return !started_ && !cancelled;
}

void NewGameDialog::read_keys(engine::Key key) {
  using engine::Key;
  if (key == Key::Left || key == Key::Right) {
    const int step = key == Key::Left ? kSeatings - 1 : 1;
    seating_ = static_cast<Seating>((static_cast<int>(seating_) + step) % kSeatings);
  }
  if (key == Key::Up || key == Key::Down) {
    set_level(plain_level(opponent_).value_or(0) + (key == Key::Up ? 1 : -1));
  }
  if (key == Key::PageUp || key == Key::PageDown) {
    set_rating((rating_of(opponent_).value_or(0) / kRatingStep + (key == Key::PageUp ? 1 : -1)) *
               kRatingStep);
  }
  if (key == engine::key_of('c')) {
    const auto choices = clock_choices();
    const auto present = std::ranges::find(choices, clock_);
    clock_ = choices.end() - present > 1 ? present[1] : choices.front();
    clock_refused_ = false;
  }
  if (const auto& variants = view_->session().game().variants; key == engine::key_of('v')) {
    const Variant* next = variant_ ? variant_ + 1 : variants.data();
    variant_ = next == variants.data() + variants.size() ? nullptr : next;
  }
}

void NewGameDialog::draw_seating(Seating seating, Rect card) {
  const bool both = seating == Seating::Both;
  const Side side = seating == Seating::Second ? Side::Second : Side::First;
  const bool random = seating == Seating::Random;
  std::string name = both ? "Two players" : view_->session().game().side_names[side];
  if (random) name = "Random";
  const PointerState spot = touch("dialog.side/" + name, card);
  if (spot.clicked) seating_ = seating;

  engine::Canvas canvas = engine::window_canvas();
  const bool chosen = seating_ == seating;
  canvas.fill(card, mix(palette::kCard, palette::kLine, chosen ? 1 : spot.glow), 12);
  if (chosen) canvas.outline(card, palette::kAccent, 12, 2);
  const Rect token = Rect::around(card.at(0.5f, 0.3f), {38, 38});
  if (random) {
    for (const Side each : kSides) {  // half of each
      const engine::Clip half(canvas, token.inset(-8).column(static_cast<int>(each), 2, 2));
      view_->board().draw_token(canvas, each, token);
    }
  } else {
    view_->board().draw_token(canvas, side, token.moved({both ? -22.0f : 0.0f, 0}));
    if (both) view_->board().draw_token(canvas, Side::Second, token.moved({22, 0}));
  }
  canvas.text(name, card.at(0.5f, 0.65f),
              {.size = 15, .face = Face::SemiBold, .align = Align::Centre});
  constexpr std::array kNotes{"You move first", "The AI moves first", "Toss a coin", "Take turns"};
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

void NewGameDialog::draw_rating(Rect row) {
  const IntegerRange range = rating_range(view_->session().game()).value();
  const std::optional<int> rating = rating_of(opponent_);
  const bool chosen = seating_ != Seating::Both && rating && !plain_level(opponent_);
  tooltip(row, {"Rating", "An opponent of about this strength. It does not count for the ladder.",
                "Keys: PgUp, PgDn"});
  label(row.cut_left(108), "Or any rating", chosen ? theme::kStrong : theme::kLabel);
  label(row.cut_right(52, 8), chosen ? std::to_string(*rating) : "–",
        {16, Face::Bold, chosen ? palette::kAccent : palette::kDimText, Align::Right});
  const auto steps = [](auto elo) { return static_cast<double>(elo) / kRatingStep; };
  const double shown = steps(rating.value_or(range.min));
  const auto [value, released] =
      slider("dialog.rating", row, shown, {steps(range.min), steps(range.max)}, !chosen);
  if (value != shown || released) set_rating(static_cast<int>(std::lround(value)) * kRatingStep);
}

void NewGameDialog::draw_clock_fields(Rect row) {
  constexpr double kMinuteMs = 60'000;
  const auto in_units = [&](std::int64_t TimeControl::* part, double unit_ms) {
    return clock_ ? std::optional(static_cast<double>(*clock_.*part) / unit_ms) : std::nullopt;
  };
  const auto increment =
      clock_field("dialog.increment", "Increment", in_units(&TimeControl::increment_ms, 1000), row);
  const auto minutes =
      clock_field("dialog.minutes", "Minutes", in_units(&TimeControl::base_ms, kMinuteMs), row);
  if (minutes || increment) {
    const auto ms = minutes ? typed_ms(*minutes, kMinuteMs, 1000, 600 * kMinuteMs)
                            : typed_ms(*increment, 1000, 0, 10 * kMinuteMs);
    clock_refused_ = !ms;
    if (ms) {
      if (!clock_) clock_ = TimeControl::parse("10:00");
      (minutes ? clock_->base_ms : clock_->increment_ms) = *ms;
    }
  }
  if (clock_refused_) {
    label(row, "Type a number of minutes or seconds, up to 600.",
          theme::kLabel.coloured(palette::kBad));
  } else {
    label(row, clock_caption(clock_));
  }
}

void NewGameDialog::draw_clocks(Rect row) {
  const auto choices = clock_choices();
  for (int index = 0; const std::optional<TimeControl>& each : choices) {
    const std::string name = each ? time_control_name(*each) : "None";
    const Rect cell = row.column(index++, static_cast<int>(choices.size()), 6);
    const auto look = each == clock_ ? Button::Look::Primary : Button::Look::Plain;
    if (button("dialog.clock/" + name, cell, {.label = name, .look = look})) {
      clock_ = each;
      clock_refused_ = false;
    }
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

void NewGameDialog::set_rating(int elo) {
  const GameModule& game = view_->session().game();
  if (const auto range = rating_range(game)) {
    choose(rated_player(game,
                        static_cast<int>(std::clamp<std::int64_t>(elo, range->min, range->max))));
  }
}

void NewGameDialog::choose(PlayerSpec opponent) {
  opponent_ = std::move(opponent);
  if (seating_ == Seating::Both) seating_ = Seating::First;
}

void NewGameDialog::start() {
  GameSession& session = view_->session();
  const PlayerSpec human = session.game().parse_player("human");
  Side own = seating_ == Seating::Second ? Side::Second : Side::First;
  if (seating_ == Seating::Random) own = kSides[Rng(session.seed_at(1)).below(kSides.size())];
  const PlayerSpec& other = seating_ == Seating::Both ? human : opponent_;
  session.load(GameTree(start_position()));
  session.set_time_control(clock_);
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
