#include <doctest/doctest.h>

#include <cmath>

#include "ai/limits.hpp"
#include "arena/tournament.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "support/mock_engine.hpp"
#include "support/systems.hpp"

namespace ply {
namespace {

Tally tally_of(const Tournament& match) { return play_tournament(match).pairings.front().tally; }

TEST_CASE("the error of a rating is taken over pairs") {
  // The same games: each opening won once by each player, or twice by one of them.
  const Tally split{{.wins = 500, .losses = 500, .pairs = {0, 0, 500, 0, 0}}};
  const Tally swept{{.wins = 500, .losses = 500, .pairs = {250, 0, 0, 0, 250}}};
  CHECK(split.elo_error() < 2);
  CHECK(swept.elo_error() == doctest::Approx(21.5 * std::sqrt(2.0)).epsilon(0.01));
}

TEST_CASE("many pairings of a few games are worth only those games") {
  const Tally twenty{{.wins = 10, .losses = 10, .pairs = {3, 0, 4, 0, 3}}};
  const Tally shuffled{{.wins = 100, .losses = 100, .pairs = {30, 0, 40, 0, 30}},
                       {.wins = 90, .losses = 90}};
  CHECK(shuffled.elo_error() == doctest::Approx(twenty.elo_error()));
  CHECK(Sprt().llr(shuffled) == doctest::Approx(Sprt().llr(twenty)));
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

TEST_CASE("a series counts each player's faults" * test::needs_shell()) {
  const GameModule& game = find_game("chess");
  const auto against = [&](const std::string& on_go) {
    const test::MockEngine mock(on_go);
    const Tournament match{.game = game,
                           .players = {game.parse_player("random"), game.parse_player(mock.spec())},
                           .games = 2,
                           .openings = {game.start_position()},
                           .time_control = TimeControl{60'000}};
    const Tally tally = tally_of(match);
    CHECK(tally.pairs[4] == 1);
    CHECK(tally.faults == Faults{});
    return tally.rival_faults;
  };
  CHECK(against("exit") == Faults{.crashes = 2});
  CHECK(against("echo bestmove a1a1") == Faults{.illegal_moves = 2});
}

/// Thinks until its clock has run out.
class OverrunningPlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& /*settings*/,
                  const SearchControl& control) override {
    const Stopwatch stopwatch;
    while (1000 * stopwatch.seconds() <= static_cast<double>(control.clock.value().own_ms + 1)) {
    }
    return {position.legal_moves().front()};
  }
};

TEST_CASE("a player that overruns its clock loses on time") {
  const GameModule& game = find_game("chess");
  const PlayerType overrunning{.name = "overrunning",
                               .create = [] { return std::make_unique<OverrunningPlayer>(); }};
  // The rival is to move, so the other clock never starts.
  const Tally tally = tally_of({.game = game,
                                .players = {game.parse_player("random"), PlayerSpec(overrunning)},
                                .games = 1,
                                .openings = {game.start_position().after("e4")},
                                .time_control = TimeControl{1}});
  CHECK(tally.wins == 1);
  CHECK(tally.faults == Faults{});
  CHECK(tally.rival_faults == Faults{.time_losses = 1});
}

TEST_CASE("a game that a suspension may have ended is played again" * test::needs_shell()) {
  const GameModule& game = find_game("chess");
  const test::MockEngine mock(R"(printf x >> "$0.deaths"; exit)");
  const Tournament match{.game = game,
                         .players = {game.parse_player(mock.spec()), game.parse_player("random")},
                         .games = 1,
                         .suspensions = [&] { return mock.note("deaths").empty() ? 0 : 1; }};
  CHECK(tally_of(match).games() == 1);
  CHECK(mock.note("deaths") == "xx");
}

}  // namespace
}  // namespace ply
