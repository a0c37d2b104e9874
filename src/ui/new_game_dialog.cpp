#include "ui/new_game_dialog.hpp"

#include <fmt/format.h>

#include <array>

#include "ui/controls.hpp"

namespace ply::ui {
namespace {

const PlayerType& level_type(const Station& station) {
  return station.cabinet().game().player_type("level");
}

PlayerSpec present_opponent(const Cabinet& cabinet) {
  for (const Side side : {Side::Second, Side::First}) {
    if (!cabinet.seat(side).player.is_human()) return cabinet.seat(side).player;
  }
  return cabinet.game().parse_player(cabinet.game().default_opponent);
}

void draw_caption(std::string_view text, Rect row) {
  engine::window_canvas().text(text, row.at(0, 0.4f), {.size = 13, .colour = palette::kDimText});
}

}  // namespace

NewGameDialog::NewGameDialog(Station& station)
    : station_(&station),
      opponent_(present_opponent(station.cabinet())),
      top_level_(
          static_cast<int>(std::get<IntegerRange>(level_type(station).settings.front().kind).max)) {
  if (station.cabinet().seat(Side::Second).player.is_human()) {
    seating_ = station.lone_human() ? Seating::Second : Seating::Both;
  }
}

bool NewGameDialog::draw(Rect window, float shown) {
  const Dialog dialog("New game", window, {520, 366}, shown);
  const engine::Key key = engine::frame_input().key;
  read_keys(key);

  Rect body = dialog.body();
  draw_caption("Play as", body.cut_top(24));
  const Rect cards = body.cut_top(118, 16);
  for (const Seating seating : {Seating::First, Seating::Second, Seating::Both}) {
    draw_seating(seating, cards.column(static_cast<int>(seating), 3, 10));
  }
  if (seating_ != Seating::Both) {
    draw_caption(fmt::format("Against {}", opponent_.label()), body.cut_top(24));
    draw_levels(body.cut_top(36));
  }

  Rect footer = body.cut_bottom(38);
  started_ = button("dialog.start", footer.cut_right(130, 10),
                    {.label = "Start", .look = Button::Look::Primary}) ||
             key == engine::Key::Enter;
  const bool cancelled =
      button("dialog.cancel", footer.cut_right(100), {.label = "Cancel"}) || dialog.dismissed();
  if (started_) start();
  return !started_ && !cancelled;
}

void NewGameDialog::read_keys(engine::Key key) {
  using engine::Key;
  if (key == Key::Left || key == Key::Right) {
    seating_ = static_cast<Seating>((static_cast<int>(seating_) + (key == Key::Left ? 2 : 1)) % 3);
  }
  if (key == Key::Up || key == Key::Down) set_level(level() + (key == Key::Up ? 1 : -1));
}

void NewGameDialog::draw_seating(Seating seating, Rect card) {
  const bool both = seating == Seating::Both;
  const Side side = seating == Seating::Second ? Side::Second : Side::First;
  const std::string name = both ? "Two players" : station_->cabinet().game().side_names[side];
  const Hotspot spot = hotspot("dialog.side/" + name, card);
  if (spot.clicked) seating_ = seating;

  engine::Canvas canvas = engine::window_canvas();
  const bool chosen = seating_ == seating;
  canvas.fill(card, mix(palette::kCard, palette::kLine, chosen ? 1 : spot.glow), 12);
  if (chosen) canvas.outline(card, palette::kAccent, 12, 2);
  const Rect token = Rect::around(card.at(0.5f, 0.33f), {48, 48});
  station_->view().draw_token(canvas, side, token.moved({both ? -26.0f : 0.0f, 0}));
  if (both) station_->view().draw_token(canvas, Side::Second, token.moved({26, 0}));
  canvas.text(name, card.at(0.5f, 0.68f),
              {.size = 15, .face = Face::SemiBold, .align = Align::Centre});
  constexpr std::array kNotes{"You move first", "The AI moves first", "Take turns"};
  canvas.text(kNotes[static_cast<std::size_t>(seating)], card.at(0.5f, 0.85f),
              {.size = 12, .colour = palette::kDimText, .align = Align::Centre});
}

void NewGameDialog::draw_levels(Rect row) {
  for (int n = 1; n <= top_level_; ++n) {
    const std::string number = std::to_string(n);
    const auto look = n == level() ? Button::Look::Primary : Button::Look::Plain;
    if (button("dialog.level/" + number, row.column(n - 1, top_level_, 6),
               {.label = number, .look = look})) {
      set_level(n);
    }
  }
}

int NewGameDialog::level() const {
  return opponent_.type == &level_type(*station_) ? opponent_.settings.small("n") : 0;
}

void NewGameDialog::set_level(int level) {
  opponent_ =
      PlayerSpec(level_type(*station_), fmt::format("n={}", std::clamp(level, 1, top_level_)));
}

void NewGameDialog::start() {
  Cabinet& cabinet = station_->cabinet();
  const PlayerSpec human = cabinet.game().parse_player("human");
  const Side own = seating_ == Seating::Second ? Side::Second : Side::First;
  const PlayerSpec& other = seating_ == Seating::Both ? human : opponent_;
  cabinet.load(Match(cabinet.game().start_position()));
  if (station_->lone_human() == opponent(own)) cabinet.swap_seats();
  // The scoreboard counts the games between one pair of players.
  if (cabinet.seat(own).player != human || cabinet.seat(opponent(own)).player != other) {
    cabinet.reset_scoreboard();
  }
  cabinet.set_player(own, human);
  cabinet.set_player(opponent(own), other);
  cabinet.set_paused(false);
}

}  // namespace ply::ui
