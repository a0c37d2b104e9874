#include "games/chess/engine/levels.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "games/chess/module/module.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/openings/openings.hpp"
#include "games/chess/people/deliberation.hpp"
#include "games/chess/people/imitator.hpp"
#include "support/positions.hpp"

namespace ply::chess::people {
namespace {

/// The first plies of a game between two of that player.
std::vector<Position> own_game(std::string_view spec, int plies, std::uint64_t seed) {
  const PlayerSpec player = game_module().parse_player(spec);
  PlayerInstance instance;
  Rng seeds(seed);
  std::vector<Position> game{start_position()};
  while (game.back().ply() < plies && !game.back().outcome()) {
    game.push_back(
        game.back().after(instance.decide(game.back(), player, {.seed = seeds.next()}).move));
  }
  return game;
}

TEST_CASE("level 4 plays varied and named openings, develops and castles") {
  constexpr int kGames = 20;
  int named = 0;
  int castlings = 0;
  int at_home = 0;
  std::set<std::uint64_t> openings;
  for (int seed = 0; seed < kGames; ++seed) {
    const std::vector<Position> game = own_game("level:n=4,tt_mb=1", 36, seed);
    if (named_lines_through(game.at(2).state<Board>()) > 0) ++named;
    openings.insert(game.at(6).hash());
    castlings += static_cast<int>(std::ranges::count_if(game, [](const Position& position) {
      return position.last_move() && kind_of(*position.last_move()) == MoveKind::Castling;
    }));
    const auto& last = game.back().state<Board>();
    at_home += std::popcount((last.pieces(PieceType::Knight) | last.pieces(PieceType::Bishop)) &
                             (rank_squares(0) | rank_squares(7)));
  }
  CHECK(named >= kGames * 8 / 10);
  CHECK(openings.size() >= kGames / 2);
  CHECK(castlings >= 2 * kGames * 6 / 10);
  CHECK(at_home <= 2 * kGames);
}

TEST_CASE("a seed repeats a level's game") {
  const auto end_of = [](std::uint64_t seed) {
    return own_game("level:elo=1750,tt_mb=1", 24, seed).back().hash();
  };
  CHECK(end_of(1) == end_of(1));
  CHECK(end_of(1) != end_of(2));
}

TEST_CASE("at any rating and under any limit, a level plays a legal move and reports that one") {
  Rng rng(11);
  PlayerInstance instance;
  std::vector<Position> positions{
      chess960_start(0), parse_position("k7/8/1K6/8/8/8/8/7Q b"),
      parse_position("3k4/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/3K4 w"),
      parse_position("4k3/8/8/8/8/8/8/R3K2R w KQ").after("O-O")};
  while (positions.size() < 120)
    positions.push_back(test::random_position(game_module(), rng, 150));
  for (const Position& position : positions) {
    const std::string spec =
        fmt::format("level:elo={},tt_mb=1,nodes={}", 400 + rng.below(2401), 1 + rng.below(500));
    INFO(spec, " at ", position.text());
    const Decision decision =
        instance.decide(position, game_module().parse_player(spec), {.seed = rng.next()});
    CHECK(position.is_legal(decision.move));
    if (decision.report.depth > 0) CHECK(decision.report.line.front() == decision.move);
    CHECK(decision.deliberation_seconds == 0);
  }
}

TEST_CASE("a level's rating gives that level, and one between two blends them") {
  const auto resolved = [](const std::string& spec) {
    return game_module().parse_player(spec).resolved().settings;
  };
  for (int level = 1; level < engine::kLevelCount; ++level) {
    const int rating = engine::level_rating(level);
    CHECK(resolved(fmt::format("level:n={}", level)) ==
          resolved(fmt::format("level:elo={}", rating)));
    CHECK(engine::level_nearest(rating - 149) == level);
    CHECK(engine::level_nearest(rating + 149) == level);
  }
  const Settings between = resolved("level:elo=1450");
  CHECK(between.integer("imitate") == 1450);
  CHECK(between.integer("haste") < resolved("level:n=4").integer("haste"));
  CHECK(between.integer("haste") > resolved("level:n=5").integer("haste"));
}

TEST_CASE("a careful player parries a mate that a hasty one overlooks") {
  const Position threatened = start_position().after("e4 e5 Bc4 Nc6 Qh5");
  const auto times_mated = [&](Care care) {
    Imitator imitator;
    Rng rng(1);
    int times = 0;
    for (int trial = 0; trial < 30; ++trial) {
      const Position next =
          threatened.after(imitator.inclinations(threatened, {1000, care, 40}, rng).moves[0].move);
      const auto mates = [&](Move reply) { return next.after(reply).outcome().has_value(); };
      if (std::ranges::any_of(next.legal_moves(), mates)) ++times;
    }
    return times;
  };
  CHECK(times_mated(Care::Careful) <= 2);
  CHECK(times_mated(Care::Hasty) >= 6);
}

TEST_CASE("deliberation is longer in doubt and after the opening, and never runs the clock out") {
  Rng rng(2);
  const auto total = [&](int ply, double agreement) {
    double seconds = 0;
    for (int trial = 0; trial < 200; ++trial) {
      seconds += deliberation_seconds({.own_ms = 180'000}, ply, agreement, rng);
    }
    return seconds;
  };
  CHECK(total(30, 0.2) > 1.5 * total(30, 0.95));
  CHECK(total(30, 0.2) > 3 * total(2, 0.2));
  for (const std::int64_t base_ms : {1000, 60'000, 7'200'000}) {
    TimeLeft clock{.own_ms = base_ms};
    for (int ply = 0; ply < 300; ply += 2) {
      const double seconds = deliberation_seconds(clock, ply, 0, rng);
      CHECK(seconds <= 20);
      clock.own_ms -= static_cast<std::int64_t>(1000 * seconds);
    }
    CHECK(clock.own_ms > 0);
  }
}

TEST_CASE("only a player that imitates people deliberates") {
  const auto deliberation_of = [](std::string_view spec) {
    return PlayerInstance()
        .decide(start_position().after("e4 e5"), game_module().parse_player(spec),
                {.clock = TimeLeft{.own_ms = 300'000}})
        .deliberation_seconds;
  };
  CHECK(deliberation_of("level:n=4") > 0.05);
  CHECK(deliberation_of("level:n=10,nodes=100") == 0);
}

}  // namespace
}  // namespace ply::chess::people
