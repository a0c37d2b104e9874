#include "games/view/stage.hpp"

#include "games/view/catalog.hpp"

namespace ply::test {

using engine::Vec2;

Stage::Stage(std::string_view game_id, Position start, engine::Rect area)
    : view(make_view(game_id)), position(std::move(start)) {
  view->place(area);
  view->show(position);
}

std::string Stage::feed(const engine::Input& input) {
  const std::optional<Move> move = view->read(input, may_move);
  if (!move) return "";
  const std::string id = position.move_id(*move);
  show(position.after(*move));
  return id;
}

std::string Stage::hover(Vec2 point) { return feed({.pointer = point, .pointer_moved = true}); }

std::string Stage::press(Vec2 point) {
  return feed({.pointer = point, .pointer_moved = true, .down = true, .pressed = true});
}

std::string Stage::click(Vec2 point) {
  const std::string on_press = press(point);
  return on_press + feed({.pointer = point, .released = true});
}

std::string Stage::drag(Vec2 from, Vec2 to) {
  std::string moves = press(from);
  moves += feed({.pointer = engine::mix(from, to, 0.5f), .pointer_moved = true, .down = true});
  return moves + feed({.pointer = to, .pointer_moved = true, .released = true});
}

std::string Stage::type(std::initializer_list<engine::Key> keys) {
  std::string moves;
  for (const engine::Key key : keys) moves += feed({.key = key});
  return moves;
}

void Stage::show(const Position& next) {
  position = next;
  view->show(position);
}

float Stage::run_to_rest() const {
  constexpr float kFrame = 1 / 60.0f;
  float seconds = 0;
  while (view->animating() && seconds < 10) {
    view->advance(kFrame);
    seconds += kFrame;
  }
  return seconds;
}

std::array<Vec2, 4> corners_of(engine::Rect rect) {
  const engine::Rect inner = rect.inset(0.25f);
  return {inner.at(0, 0), inner.at(1, 0), inner.at(0, 1), inner.at(1, 1)};
}

}  // namespace ply::test
