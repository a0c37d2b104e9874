#include "apps/arcade/visitor.hpp"

#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "games/view/catalog.hpp"
#include "support/waiting.hpp"

namespace ply::test {

using engine::Event;

arcade::Launch launch_of(std::initializer_list<const char*> arguments) {
  std::vector<const char*> argv{"plyground"};
  argv.insert(argv.end(), arguments);
  return arcade::parse_launch(static_cast<int>(argv.size()), argv.data()).value();
}

Visitor::Visitor(std::initializer_list<const char*> arguments)
    : launch(launch_of(arguments)),
      window(launch.window),
      app(window, {.catalog = {all_games(), make_view, &file_formats()},
                   .seed = 1,
                   .data_dir = launch.data_dir}) {
  arcade::set_up(app, launch);
  frames(2);
}

void Visitor::frames(int count, float dt) {
  for (int frame = 0; frame < count; ++frame) app.frame({}, dt);
}

void Visitor::until(const std::function<bool()>& done) {
  run_until([this] { frames(1, 0.1f); }, done);
}

void Visitor::until_human_or_end() {
  until([&] { return session().human_to_move() || app.view().verdict(); });
}

void Visitor::send(std::initializer_list<Event> events) {
  app.frame(events, 0);
  frames(static_cast<int>(events.size()), 0);
}

void Visitor::click(engine::Vec2 point) {
  const engine::Vec2 pixel = point * window.scale();
  send({{Event::Kind::PointerDown, pixel}, {Event::Kind::PointerUp, pixel}});
}

void Visitor::click(std::string_view widget) { click(rect_of(widget).centre()); }

void Visitor::press(engine::Key key) {
  send({{.kind = Event::Kind::KeyDown, .key = key}, {.kind = Event::Kind::KeyUp, .key = key}});
}

void Visitor::press_with_ctrl(char key, bool shift) {
  send({{.kind = Event::Kind::KeyDown, .key = engine::key_of(key), .ctrl = true, .shift = shift},
        {.kind = Event::Kind::KeyUp, .key = engine::key_of(key)}});
}

void Visitor::type_into(std::string_view widget, const std::string& text) {
  click(widget);
  frames(3);
  press_with_ctrl('a');
  send({{.kind = Event::Kind::Text, .text = text}});
  press(engine::Key::Enter);
}

void Visitor::play(Move move) {
  for (const engine::Vec2 point : board().clicks_for(move)) click(point);
}

engine::Rect Visitor::rect_of(std::string_view widget) const {
  const auto rect = app.toolkit().find(widget);
  REQUIRE_MESSAGE(rect.has_value(), "no widget named ", std::string(widget));
  return *rect;
}

}  // namespace ply::test
