#include <doctest/doctest.h>

#include "ai/player_instance.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "support/data.hpp"
#include "training/zero/run_file.hpp"
#include "training/zero/training.hpp"

namespace ply::zero {
namespace {

const GameModule& noughts() { return find_game("tictactoe"); }

Run trained(std::string_view spec, std::int64_t games, int threads = 1, std::uint64_t seed = 1) {
  return train(Run(noughts(), noughts().parse_player(spec), seed),
               {.games = games, .threads = threads, .timed = false});
}

Move choice_of(const Run& run, std::string_view moves, std::string_view spec = "zero") {
  const GameModule& game = *run.game;
  return decide(game, *run.network, game.start_position().after(moves),
                game.parse_player(spec).settings, {})
      .move;
}

/// The games that it loses from `own`'s seat, against every way of playing.
int losses_of(const Run& run, const Settings& settings, const Position& position, Side own) {
  if (const auto outcome = position.outcome()) return outcome->winner == opponent(own) ? 1 : 0;
  std::vector<Move> moves = position.legal_moves();
  if (position.side_to_move() == own)
    moves = {decide(*run.game, *run.network, position, settings, {}).move};
  int losses = 0;
  for (const Move move : moves) losses += losses_of(run, settings, position.after(move), own);
  return losses;
}

TEST_CASE("by playing itself, zero's instinct alone becomes unbeatable at tic-tac-toe") {
  const Settings instinct = noughts().parse_player("zero:nodes=1,tree_mb=1").settings;
  const Run run = trained("zero", 20'000);
  for (const Side side : kSides) {
    CHECK(losses_of(trained("zero", 0), instinct, noughts().start_position(), side) > 0);
    CHECK(losses_of(run, instinct, noughts().start_position(), side) == 0);
  }
  CHECK(run.exams.front().games == 0);
  CHECK(run.exams.front().instinct < 0.7);
  CHECK(run.exams.back().games == 20'000);
  CHECK(run.exams.back().instinct > 0.9);
  CHECK(run.losses.back().loss.policy < run.losses.front().loss.policy);
  CHECK(run.losses.size() < 40);
}

TEST_CASE("a seed and a number of games repeat byte for byte, on one thread or two") {
  const std::string bytes = run_bytes(trained("zero", 300));
  CHECK(bytes == run_bytes(trained("zero", 300)));
  CHECK(bytes == run_bytes(trained("zero", 300, 2)));
  CHECK(bytes != run_bytes(trained("zero", 300, 1, 2)));
}

TEST_CASE("the rewards decide what it learns") {
  const Move winning = noughts().start_position().after("1425").parse_move("3");
  for (const char* player : {"zero", "zero:nodes=1"}) {
    CHECK(choice_of(trained("zero", 2000), "1425", player) == winning);
    CHECK(choice_of(trained("zero:win=-1", 2000), "1425", player) != winning);
  }
}

TEST_CASE("settings change while it trains, and a stop keeps what it has learned") {
  std::stop_source stop;
  const auto steer = [&](Run& so_far) {
    so_far.spec.settings.set_text("neurons", "9");
    so_far.spec.settings.set_text("draw", "-1");
    if (so_far.games >= 100) stop.request_stop();
  };
  const Run run =
      train(Run(noughts(), noughts().parse_player("zero"), 1), {}, steer, stop.get_token());
  CHECK(run.network->neurons == 9);
  CHECK(run.network->rewards.draw == -1);
  CHECK(run.games >= 100);
  CHECK(run.seconds > 0);
}

TEST_CASE("a file of version 1 opens whole, is written back the same, and trains on") {
  const std::string path = test::fixture("training/fixtures/tictactoe_v1.zero");
  const Run run = load_run(noughts(), path);
  CHECK(run.games == 3000);
  CHECK(run.spec.text() == "zero:neurons=8");
  CHECK(run.exams.back().games == 3000);
  CHECK(run_bytes(run) == read_file(path, 1));
  CHECK(choice_of(run, "1425", "zero:nodes=1") == noughts().start_position().parse_move("3"));
  CHECK(train(run, {.games = 50}).games == 3050);
}

TEST_CASE("a file that is damaged, newer or of another game is refused with its cause") {
  const std::string bytes = read_file(test::fixture("training/fixtures/tictactoe_v1.zero"), 1);
  const auto changed = [&](std::size_t at, char to) {
    return std::string(bytes).replace(at, 1, 1, to);
  };
  CHECK_THROWS_WITH_AS(parse_run(find_game("othello"), bytes), "it plays 'tictactoe', not othello",
                       InputError);
  CHECK_THROWS_WITH_AS(parse_run(noughts(), changed(15, '2')),
                       "its version is '2', and only 1 can be read", InputError);
  CHECK_THROWS_WITH_AS(parse_run(noughts(), bytes.substr(0, 5000)), "it is cut short", InputError);
  for (std::size_t at = 0; at < bytes.size(); at += 97) {
    CHECK_THROWS_AS(parse_run(noughts(), changed(at, static_cast<char>(~bytes[at]))), InputError);
  }
}

TEST_CASE("each built-in network is under a megabyte, and its instinct beats a look of one ply") {
  int games = 0;
  for (const GameModule* game : all_games()) {
    if (!game->zero_config) continue;
    ++games;
    INFO(game->id);
    const std::string_view bytes = game->zero_config->shipped_bytes();
    CHECK(bytes.size() < 1'000'000);
    const PlayerSpec instinct = game->parse_player("zero:nodes=1");
    const PlayerSpec rival = game->parse_player("alphabeta:depth=1,noise=5");
    PerSide<PlayerInstance> players;
    int losses = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Side own = kSides[seed % 2];
      Position position = game->start_position();
      for (Rng rng(seed); !position.outcome();) {
        const Side mover = position.side_to_move();
        position = position.after(
            players[mover]
                .decide(position, mover == own ? instinct : rival, {.seed = rng.next()})
                .move);
      }
      if (position.outcome()->winner == opponent(own)) ++losses;
    }
    CHECK(losses <= 2);
  }
  CHECK(games == 3);
}

TEST_CASE("nodes counts simulations, of which the first is the network alone") {
  const GameModule& game = find_game("connect4");
  PlayerInstance player;
  const auto decision_of = [&](std::string_view spec, std::uint64_t seed = 0) {
    return player.decide(game.start_position(), game.parse_player(spec), {.seed = seed});
  };
  for (const std::uint64_t nodes : {1, 2, 600}) {
    const SearchReport report = decision_of("zero:nodes=" + std::to_string(nodes)).report;
    CHECK(report.counts.nodes == nodes);
    REQUIRE(report.variations.size() == 7);
    std::uint64_t visits = 0;
    double priors = 0;
    for (const Variation& variation : report.variations) {
      visits += variation.visits;
      priors += variation.prior.value();
    }
    CHECK(visits == nodes - 1);
    CHECK(priors == doctest::Approx(1));
    CHECK(game.start_position().move_id(report.line.front()) == "4");
  }
  int others = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Decision decision = decision_of("zero:nodes=1,temperature=2", seed);
    CHECK(decision.move == decision.report.line.front());
    if (game.start_position().move_id(decision.move) != "4") ++others;
  }
  CHECK(others > 0);
}

}  // namespace
}  // namespace ply::zero
