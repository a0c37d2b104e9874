#include "arena/tally.hpp"

#include <doctest/doctest.h>

#include "arena/series.hpp"
#include "games/catalog.hpp"

namespace ply {
namespace {

TEST_CASE("Elo follows the score and stays finite") {
  CHECK(Tally{{60, 30, 10}}.elo() == doctest::Approx(190.8).epsilon(0.001));
  CHECK(Tally{{500, 0, 500}}.elo_error() == doctest::Approx(21.5).epsilon(0.01));
  CHECK(Tally{{10, 0, 0}}.elo() == doctest::Approx(511.5).epsilon(0.001));
  CHECK(Tally{{0, 10, 0}}.elo_error() > 0);
  CHECK(Tally{}.elo() == 0);
}

TEST_CASE("a series pairs its openings, and does not depend on its concurrency") {
  const GameModule& game = find_game("connect4");
  Series series{.game = game,
                .player = game.parse_player("pvs:depth=4,tt_mb=1"),
                .rival = game.parse_player("tactical"),
                .games = 12,
                .seed = 5};
  const auto record = [&] {
    std::vector<std::string> games(series.games);
    const Tally tally = play_series(series, [&](const SeriesGame& played, const Tally&) {
      games[played.number] = played.record.final_position().text();
    });
    CHECK(tally.games() == 12);
    CHECK(tally.wins > 8);
    return games;
  };
  const auto alone = record();
  CHECK(alone[0].substr(0, 4) == alone[1].substr(0, 4));
  CHECK(alone[0].substr(0, 4) != alone[2].substr(0, 4));
  series.concurrency = 3;
  CHECK(record() == alone);
}

TEST_CASE("a series can be stopped, and passes on a player's error") {
  const GameModule& game = find_game("tictactoe");
  Series series{game, game.parse_player("random"), game.parse_player("random"), 1'000'000, 2};
  std::stop_source stop;
  const auto stop_at_five = [&](const SeriesGame&, const Tally& tally) {
    if (tally.games() == 5) stop.request_stop();
  };
  CHECK(play_series(series, stop_at_five, stop.get_token()).games() == 5);

  series.rival = game.parse_player("human");
  CHECK_THROWS_AS(play_series(series), InputError);
}

}  // namespace
}  // namespace ply
