#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "support/mock_engine.hpp"
#include "support/services.hpp"
#include "support/systems.hpp"
#include "support/waiting.hpp"

namespace ply {
namespace {

TEST_CASE("an engine's clock stands while it starts, and runs once it searches" *
          test::needs_shell()) {
  const test::MockEngine mock(":", "echo bestmove e7e5",
                              R"(until [ -e "$0.started" ]; do sleep 0.01; done)");
  test::Services services;
  GameSession session(find_game("chess"), 1, services.notices);
  session.set_player(Side::Second, session.game().parse_player(mock.spec(",patience_ms=600000")));
  session.set_time_control(TimeControl::parse("3"));
  REQUIRE(session.play(session.position().parse_move("e4")));
  const auto seconds_left = [&] { return session.referee().clock()->seconds_left(Side::Second); };

  test::run_until([&] { session.update(4); }, [&] { return mock.heard("uci"); });
  session.update(4);
  CHECK(session.thinking());
  CHECK_FALSE(session.clock_running());
  CHECK(seconds_left() == 3);

  SUBCASE("left to search") {
    std::ofstream(mock.path() + ".started").close();
    test::run_until([] {}, [&] { return mock.heard("go wtime 3000 btime 3000"); });
    CHECK(session.clock_running());
    session.update(0);
    session.update(1);
    CHECK(seconds_left() == doctest::Approx(2));
  }
  SUBCASE("told to move now") {
    session.move_now();
    session.update(4);
    std::ofstream(mock.path() + ".started").close();
    test::run_until([&] { session.update(4); }, [&] { return !session.thinking(); });
    CHECK(session.cursor().moves().size() == 2);
    CHECK(seconds_left() == 3);
  }
}

}  // namespace
}  // namespace ply
