// What the browser's build adds, as far as it runs without a browser. tests/web has the rest.
#include "apps/arcade/browser.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "apps/arcade/visitor.hpp"
#include "engine/page_events.hpp"

namespace ply::test {

TEST_CASE("a link opens its position with its players, and can be made again") {
  const std::string link = "v=1&game=connect4&moves=4+4+5&first=level:n=2&second=human&tc=300+3";
  Visitor visitor({});
  arcade::follow_link(visitor.app, link);
  visitor.frames(2);
  CHECK(visitor.plies() == 3);
  CHECK(visitor.session().lone_human() == Side::Second);
  CHECK(ui::link_to(visitor.session()) == link);
}

TEST_CASE("in a link without players, the user has the move") {
  for (const char* link : {"game=chess&moves=e4", "game=chess&moves=e4+e5"}) {
    Visitor visitor({});
    arcade::follow_link(visitor.app, link);
    visitor.frames(2);
    CHECK(visitor.session().lone_human() == visitor.session().position().side_to_move());
  }
}

TEST_CASE("a link without a clock is untimed, though the user's last game had one") {
  Visitor visitor({"--game", "chess", "--tc", "60+0"});
  REQUIRE(visitor.session().referee().time_control());
  arcade::follow_link(visitor.app, "game=chess&moves=e4+e5");
  visitor.frames(2);
  CHECK_FALSE(visitor.session().referee().time_control());
}

TEST_CASE("a bad link leaves the lobby on show, and says why") {
  Visitor visitor({});
  arcade::follow_link(visitor.app, "game=chess&second=uci:cmd=sh");
  visitor.frames(2);
  CHECK(visitor.app.mode() == ui::Mode::Lobby);
  CHECK(visitor.app.toast().text() == "That link does not work: a link never starts a program.");
}

TEST_CASE("the page's keys and swipes work the arcade") {
  Visitor visitor({"--game", "chess", "--second", "engine", "--size", "1024x600"});
  const auto send = [&](const std::string& list) {
    visitor.app.frame(engine::page_events(list), 0);
    visitor.frames(30);
  };
  send("[]");
  const engine::Rect before = visitor.rect_of("setting.depth.value");
  send(fmt::format(R"([{{"kind": "move", "x": {}, "y": {}}}, {{"kind": "swipe", "amount": -20}}])",
                   before.centre().x, before.centre().y));
  CHECK(visitor.rect_of("setting.depth.value").y == doctest::Approx(before.y - 20));

  send(R"([{"kind": "keydown", "key": "Shift"}, {"kind": "keydown", "key": "Escape"}])");
  CHECK(visitor.app.mode() == ui::Mode::Lobby);
  send(R"([{"kind": "keydown", "key": "g", "ctrl": true}])");
  CHECK(visitor.app.my_games() != nullptr);
}

}  // namespace ply::test
