#include "ui/screens/waiting_games.hpp"

#include <fmt/format.h>

#include <numbers>
#include <utility>

#include "ui/controls.hpp"
#include "ui/screens/clock_face.hpp"

namespace ply::ui {
namespace {

using engine::Key;

constexpr float kStripHeight = 34;

/// None for a player that this computer does not have.
std::optional<PlayerSpec> saved_player(const GameModule& game, const GameTree& saved, Side side) {
  try {
    return game.parse_player(saved.info().players[side]);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_saved_human(const GameModule& game, const GameTree& saved, Side side) {
  const auto player = saved_player(game, saved, side);
  return player && player->is_human();
}

std::optional<Side> lone_saved_human(const GameModule& game, const GameTree& saved) {
  const bool first = is_saved_human(game, saved, Side::First);
  if (first == is_saved_human(game, saved, Side::Second)) return std::nullopt;
  return first ? Side::First : Side::Second;
}

std::string summary_of(const GameModule& game, const GameTree& saved, Side mover) {
  const auto name = [&](Side side) {
    const auto player = saved_player(game, saved, side);
    return player ? player->label() : game.side_names[side];
  };
  const auto human = lone_saved_human(game, saved);
  std::string text;
  if (human) {
    text = human == mover ? "Your move against " + name(opponent(mover)) : name(mover) + " to move";
  } else if (is_saved_human(game, saved, mover)) {
    text = fmt::format("Two players · {} to move", game.side_names[mover]);
  } else {
    text = fmt::format("{} against {}", name(Side::First), name(Side::Second));
  }
  if (!human || !saved.info().time_control || saved.info().bookmark) return text;
  if (const auto seconds = saved.notes(saved.end_of_line()).clocks[*human]) {
    text += fmt::format(" · {} left", clock_text(*seconds));
  }
  return text;
}

}  // namespace

void WaitingGames::update(Key key) {
  if (clicked_ != Key::None) key = std::exchange(clicked_, Key::None);
  if (key == Key::Delete && index_ < sessions_->library().unfinished(*game_).size()) {
    sessions_->library().put_away(session(), index_);
  }
  const auto games = sessions_->library().unfinished(*game_);
  if (games.empty()) return;
  index_ = std::min(index_, games.size() - 1);
  if (key == Key::Down) index_ = (index_ + 1) % games.size();
  if (key == Key::Up) index_ = (index_ + games.size() - 1) % games.size();

  const GameTree& saved = *games[index_];
  const NodeId shown = saved.info().bookmark.value_or(saved.end_of_line());
  std::vector<Move> moves = saved.moves_to(shown);
  if (!start_ || !start_->same_as(saved.start()) || moves_ != moves) {
    position_ = saved.position_at(shown);
  }
  start_ = saved.start();
  moves_ = std::move(moves);
  assisted_ = saved.info().assisted;
  human_ = lone_saved_human(*game_, saved);
  summary_ = summary_of(*game_, saved, position_.value().side_to_move());
}

Rect WaitingGames::board_area(Rect well) {
  well.cut_top(kStripHeight);
  return well;
}

void WaitingGames::draw(Rect well, float dt) {
  BoardView& view = sessions_->view(*game_, Mode::Lobby).board();
  view.set_reduced_motion(engine::reduced_motion());
  view.place(board_area(well).inset(12, 6).moved({0, -5}));
  view.advance(dt);
  if (view.can_turn()) view.set_bottom(human_.value_or(Side::First));
  view.show(position_.value());
  view.take_sounds();
  view.draw(engine::window_canvas());
  if (view.animating()) engine::request_frame();
  draw_strip(well.cut_top(kStripHeight).inset(5, 4));
}

void WaitingGames::draw_strip(Rect strip) {
  const auto press = [&](const std::string& name, Key key, Button spec) {
    const Rect rect = strip.cut_right(strip.h);
    spec.look = Button::Look::Quiet;
    if (button(name + "." + game_->id, rect, spec)) clicked_ = key;
    return rect.centre();
  };
  press("put_away", Key::Delete,
        {.icon = Icon::Close, .tooltip = "Put this game away (Delete). It stays in My games"});
  engine::Canvas canvas = engine::window_canvas();
  if (const std::size_t count = sessions_->library().unfinished(*game_).size(); count > 1) {
    draw_chevron(canvas, press("older", Key::Down, {.tooltip = "An older game (Down)"}), 0,
                 palette::kText);
    const std::string place = fmt::format("{} of {}", index_ + 1, count);
    label(strip.cut_right(canvas.text_width(place, theme::kCaption) + 4), place,
          theme::kCaption.centred());
    draw_chevron(canvas, press("newer", Key::Up, {.tooltip = "A newer game (Up)"}),
                 std::numbers::pi_v<float>, palette::kText);
  }
  const Vec2 lamp = strip.cut_left(22).centre();
  canvas.glow(lamp, 10, palette::kGood.faded(0.5f));
  canvas.circle(lamp, 3.5f, palette::kGood);
  const float width =
      label(strip, fmt::format("Move {}", position_.value().ply() / 2 + 1), theme::kStrong);
  strip.cut_left(width, 6);
  if (assisted_ && canvas.text_width("assisted", theme::kCaption) <= strip.w) {
    label(strip, "assisted", theme::kCaption);
  }
}

void WaitingGames::resume() { sessions_->library().resume(session(), std::exchange(index_, 0)); }

void WaitingGames::start_afresh() {
  index_ = 0;
  sessions_->library().set_aside(session());
  session().load(GameTree(game_->start_position()));
  session().set_paused(false);
}

}  // namespace ply::ui
