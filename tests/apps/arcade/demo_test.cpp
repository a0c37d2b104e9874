#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "games/catalog.hpp"

namespace ply::test {
namespace {

int games_counted(const GameSession& session) { return session.scoreboard().games(); }

}  // namespace

TEST_CASE("the demo tours every game, keeps a tally and comes round again") {
  Visitor visitor{"--demo", "--first", "alphabeta:depth=3", "--second", "random"};
  visitor.click("demo.speed/Max");
  for (const GameModule* game : all_games()) {
    REQUIRE(&visitor.session().game() == game);
    const GameSession& session = visitor.session();
    visitor.until([&] { return &visitor.session() != &session; });
    CHECK(games_counted(session) == 1);
    CHECK(session.seat(Side::First).player.text() == "random");
  }
  CHECK(&visitor.session().game() == all_games().front());
  visitor.frames(1);
  visitor.click("Watch demo");
  CHECK(visitor.app.mode() == ui::Mode::Lobby);
}

TEST_CASE("in the demo of one game") {
  Visitor visitor{"--demo", "--game", "connect4", "--first", "random", "--second", "tactical"};

  SUBCASE("a pause holds, and each step plays one move") {
    visitor.click("Pause or resume");
    for (std::size_t ply = 0; ply < 3; ++ply) {
      visitor.frames(30, 0.1f);
      CHECK(visitor.plies() == ply);
      visitor.click("Single step");
      visitor.until([&] { return visitor.plies() > ply; });
    }
  }
  SUBCASE("the viewer takes over a side, and hands it back") {
    visitor.click("Take over");
    visitor.play("1");
    visitor.until_human_or_end();
    CHECK(visitor.session().position().text().starts_with('1'));
    CHECK(visitor.plies() == 2);
    visitor.click("Watch demo");
    CHECK(visitor.session().seat(Side::First).player.text() == "random");
    visitor.until([&] { return visitor.plies() > 2; });
  }
  SUBCASE("a seed repeats its game, and another gives another") {
    visitor.click("demo.speed/Max");
    const auto game_with_seed = [&](const std::string& seed) {
      visitor.type_into("demo.seed", seed);
      visitor.until([&] { return visitor.session().cursor().outcome().has_value(); });
      std::string moves = visitor.session().position().text();
      visitor.until([&] { return !visitor.session().cursor().outcome(); });
      CHECK(games_counted(visitor.session()) == 1);
      return moves;
    };
    const std::string first = game_with_seed("7");
    CHECK(game_with_seed("8") != first);
    CHECK(game_with_seed("7") == first);
  }
  SUBCASE("a mistyped seed is named, and changes nothing") {
    visitor.type_into("demo.seed", "seven");
    CHECK(visitor.app.toast().text().find("seven") != std::string::npos);
    CHECK(visitor.session().seed() == 1);
  }
}

TEST_CASE("the demo's panel opens on a player that searches, and follows it from seat to seat") {
  Visitor visitor{"--demo", "--game", "tictactoe"};
  const auto shown = [&] { return visitor.session().seat(visitor.app.overlay().seat()).player; };
  visitor.click("demo.speed/Max");
  CHECK(shown().resolved().type->recordable);
  for (const char* seat : {"overlay.seat/X: AI", "overlay.seat/O: AI", "overlay.seat/X: AI"}) {
    visitor.click(seat);
    const PlayerSpec tuned = shown();
    const Side before = visitor.app.overlay().seat();
    visitor.until([&] { return visitor.session().seat(before).player != tuned; });
    visitor.frames(1);
    CHECK(shown() == tuned);
  }
}

TEST_CASE("on tour, each game's panel keeps to its own player") {
  Visitor visitor{"--demo", "--first", "alphabeta:depth=2", "--second", "random"};
  visitor.click("demo.speed/Max");
  for (std::size_t visit = 0; visit <= all_games().size(); ++visit) {
    const GameSession& session = visitor.session();
    visitor.frames(2);
    CHECK(session.seat(visitor.app.overlay().seat()).player.type->name == "alphabeta");
    if (visit < all_games().size()) visitor.until([&] { return &visitor.session() != &session; });
  }
}

TEST_CASE("watching the demo leaves a game in play as it was") {
  Visitor visitor{"--game", "connect4", "--moves", "4453"};
  visitor.click("Watch demo");
  CHECK(visitor.app.mode() == ui::Mode::Demo);
  visitor.press(engine::Key::Escape);
  visitor.click("play.connect4");
  CHECK(visitor.session().position().text() == "4453");
}

}  // namespace ply::test
