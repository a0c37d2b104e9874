#include <doctest/doctest.h>

#include <cmath>

#include "arena/series.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "rules/referee.hpp"
#include "support/mock_engine.hpp"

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

TEST_CASE("the error of a rating is taken over pairs") {
  // The same games: each opening won once by each player, or twice by one of them.
  const Tally split{.wins = 500, .losses = 500, .pairs = {0, 0, 500, 0, 0}};
  const Tally swept{.wins = 500, .losses = 500, .pairs = {250, 0, 0, 0, 250}};
  CHECK(split.elo_error() < 2);
  CHECK(swept.elo_error() == doctest::Approx(21.5 * std::sqrt(2.0)).epsilon(0.01));
}

TEST_CASE("the SPRT errs about as often as it is allowed to") {
  const Sprt sprt{.elo0 = 0, .elo1 = 30};
  Rng rng(1);
  for (const double elo : {sprt.elo0, sprt.elo1}) {
    const double edge = 1000 / (1 + std::pow(10.0, -elo / 400)) - 500;
    int errors = 0;
    for (int test = 0; test < 1000; ++test) {
      Tally tally;
      while (sprt.verdict(tally) == Sprt::Verdict::Undecided) {
        int earned = 0;
        for (const double bias : {150, -150}) {  // 40% draws, from openings that favour one side
          const auto roll = static_cast<double>(rng.below(1000)) - edge - bias;
          earned += static_cast<int>(roll < 300) + static_cast<int>(roll < 700);
        }
        ++tally.pairs[earned];
      }
      if ((sprt.verdict(tally) == Sprt::Verdict::H1) != (elo == sprt.elo1)) ++errors;
    }
    CHECK(errors > 25);
    CHECK(errors < 75);
  }
}

TEST_CASE("adjudication needs both players to agree, move after move") {
  const auto verdict_on = [](int first_ply, std::initializer_list<std::optional<Score>> scores) {
    Adjudicator judge({.win = {{500, 2}}, .draw = {{10, 1, 20}}});
    std::optional<Outcome> verdict;
    for (int ply = first_ply; const auto& score : scores) {
      REQUIRE_FALSE(verdict);
      verdict = judge.observe(kSides[ply % 2], ply, score);
      ++ply;
    }
    return verdict;
  };
  const Score up = Score::estimate(500);
  const Score level = Score::estimate(-10);
  CHECK(verdict_on(0, {-up, up, Score::loss(8), up}) ==
        Outcome{Side::Second, Reason::Adjudication});
  CHECK_FALSE(verdict_on(0, {up, up, up, up}));
  CHECK_FALSE(verdict_on(0, {up, -up, up, std::nullopt, up, -up, up}));
  CHECK(verdict_on(38, {level, level, level, Score::draw()}) == Outcome{{}, Reason::Adjudication});
  CHECK_FALSE(verdict_on(40, {level, Score::estimate(11), level}));
}

TEST_CASE("a series counts each player's faults") {
  const GameModule& game = find_game("chess");
  const auto against = [&](const std::string& on_go, std::int64_t clock_ms) {
    const test::MockEngine mock(on_go);
    const Series series{.game = game,
                        .player = game.parse_player("random"),
                        .rival = game.parse_player(mock.spec()),
                        .games = 2,
                        .openings = {game.start_position()},
                        .time_control = TimeControl{clock_ms}};
    const Tally tally = play_series(series);
    CHECK(tally.pairs[4] == 1);
    CHECK(tally.faults == Faults{});
    return tally.rival_faults;
  };
  CHECK(against("exit", 60'000) == Faults{.crashes = 2});
  CHECK(against("echo bestmove a1a1", 60'000) == Faults{.illegal_moves = 2});
  const std::string slow = R"x(sleep 0.3; echo bestmove ${next:-e7e5}; next=e2e4)x";
  CHECK(against(slow, 250) == Faults{.time_losses = 2});
}

TEST_CASE("a game that a suspension may have ended is played again") {
  const GameModule& game = find_game("chess");
  const test::MockEngine mock(R"(printf x >> "$0.deaths"; exit)");
  const Series series{.game = game,
                      .player = game.parse_player(mock.spec()),
                      .rival = game.parse_player("random"),
                      .games = 1,
                      .suspensions = [&] { return mock.note("deaths").empty() ? 0 : 1; }};
  CHECK(play_series(series).games() == 1);
  CHECK(mock.note("deaths") == "xx");
}

}  // namespace
}  // namespace ply
