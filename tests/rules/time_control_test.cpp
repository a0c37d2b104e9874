#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "rules/referee.hpp"

namespace ply {
namespace {

TEST_CASE("time controls are read as people and PGN write them") {
  CHECK(TimeControl::parse("2+0.02") == TimeControl{2000, 20});
  CHECK(TimeControl::parse(" 5:30 + 3") == TimeControl{330'000, 3000});
  CHECK(TimeControl::parse("40/60") == TimeControl{60'000, 0, 40});
  for (const char* text : {"2+0.02", "300", "40/5400+30", "0.001", "86400"}) {
    CHECK(TimeControl::parse(text).text() == text);
  }
  for (const char* text : {"", "0", "-1", "1+", "+1", "1+-1", "nan", "inf", "1e9", "0/60", "a/1",
                           "1:2:3", "-1:90", "5 min"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(TimeControl::parse(text), InputError);
  }
}

TEST_CASE("a clock gains its increment, and its base again after a period") {
  GameClock clock(TimeControl::parse("2/10+1"));
  clock.spend(Side::First, 4);
  clock.press(Side::First);
  CHECK(clock.time_left(Side::First).own_ms == 7000);
  CHECK(clock.time_left(Side::First).opponent_ms == 10'000);
  CHECK(clock.time_left(Side::First).moves_to_go == 1);
  clock.press(Side::First);
  CHECK(clock.seconds_left(Side::First) == 18);
  CHECK(clock.time_left(Side::First).moves_to_go == 2);
}

TEST_CASE("running out of time only draws against a side that cannot mate") {
  const GameModule& game = find_game("chess");
  const auto black_wins = [&](const std::string& white, const std::string& black) {
    const Position position = game.parse_position(black + "/8/8/8/8/" + white + " w - -");
    Referee referee{GameCursor(position)};
    referee.forfeit(Reason::OutOfTime);
    return referee.cursor().tree().info().verdict.value_or(Outcome{}).winner == Side::Second;
  };
  CHECK_FALSE(black_wins("P7/K7", "7k/8"));
  CHECK(black_wins("8/K7", "7k/7p"));
  CHECK(black_wins("P7/K7", "6nk/8"));
  CHECK_FALSE(black_wins("Q7/K7", "5n1k/8"));
  CHECK(black_wins("Q7/K7", "5nnk/8"));
  CHECK_FALSE(black_wins("R7/K7", "5b1k/8"));
  CHECK(black_wins("N7/K7", "5b1k/8"));
  CHECK(black_wins("B7/K7", "5b1k/8"));
}

}  // namespace
}  // namespace ply
