#include "match/cabinet.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "ai/limits.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"

namespace ply {
namespace {

constexpr const char* kEndless = "pvs:timeout_ms=none,tt_mb=1";

/// A cabinet with a stand-in for the frame loop.
struct Running : Cabinet {
  Running(std::string_view id, std::string_view first, std::string_view second)
      : Cabinet(find_game(id), 1) {
    sit(Side::First, first);
    sit(Side::Second, second);
  }

  void sit(Side side, std::string_view spec) { set_player(side, game().parse_player(spec)); }
  void enter(std::string_view move) { REQUIRE(play(position().parse_move(move))); }

  void frame() {
    update(0.01);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  void run_frames(int count) {
    for (int i = 0; i < count; ++i) frame();
  }

  void run_until(const auto& done) {
    for (const Stopwatch patience; !done(); frame()) REQUIRE(patience.seconds() < 120);
  }

  void run_until_searching(Side side) {
    run_until([&] { return seat(side).thought && seat(side).thought->report.depth >= 2; });
  }

  void run_until_idle() {
    run_until([&] { return !thinking(); });
  }
};

TEST_CASE("the reply to a withdrawn move is never played") {
  Running cabinet("chess", "human", kEndless);
  cabinet.enter("d4");
  cabinet.run_until_searching(Side::Second);
  cabinet.undo();
  cabinet.run_frames(50);
  CHECK(cabinet.match().cursor() == 0);
  CHECK(cabinet.match().moves().size() == 1);
  CHECK(cabinet.human_to_move());

  SUBCASE("nor after a redo brings the same position back") {
    cabinet.redo();
    cabinet.run_frames(50);
    CHECK(cabinet.thinking());
    CHECK(cabinet.match().moves().size() == 1);
  }
  SUBCASE("and the next move gets exactly one") {
    cabinet.enter("Nf3");
    cabinet.move_now();
    cabinet.run_until_idle();
    cabinet.run_frames(20);
    CHECK(cabinet.match().moves().size() == 2);
    CHECK(cabinet.human_to_move());
  }
}

TEST_CASE("a changed setting restarts the search under way") {
  Running cabinet("connect4", kEndless, "human");
  cabinet.run_until_searching(Side::First);
  cabinet.sit(Side::First, "minimax:depth=3");
  CHECK_FALSE(cabinet.seat(Side::First).thought);
  cabinet.run_until_idle();
  CHECK(cabinet.seat(Side::First).thought->report.counts.nodes == 1 + 7 + 49 + 343);
  CHECK(cabinet.match().moves().size() == 1);
}

TEST_CASE("undo and redo go from one turn of the human to the next") {
  Running cabinet("connect4", "alphabeta:depth=2", "human");
  cabinet.run_until_idle();
  CHECK_FALSE(cabinet.can_undo());
  cabinet.enter("4");
  cabinet.run_until_idle();
  cabinet.undo();
  CHECK(cabinet.match().cursor() == 1);
  cabinet.redo();
  CHECK(cabinet.match().cursor() == 3);
  CHECK(cabinet.scores().size() == 3);
  CHECK(cabinet.scores()[0]);
  CHECK_FALSE(cabinet.scores()[1]);

  cabinet.seek(0);
  cabinet.run_frames(20);
  CHECK(cabinet.paused());
  CHECK(cabinet.match().moves().size() == 3);
  cabinet.set_paused(false);
  cabinet.run_until_idle();
  CHECK(cabinet.match().moves().size() == 1);
}

TEST_CASE("a game counts once, and a rematch swaps who starts") {
  Running cabinet("tictactoe", "human", "human");
  for (const char* cell : {"1", "4", "2", "5", "3"}) cabinet.enter(cell);
  CHECK(cabinet.seat(Side::First).wins == 1);
  cabinet.undo();
  for (const char* cell : {"9", "6"}) cabinet.enter(cell);
  CHECK(cabinet.seat(Side::First).wins == 0);
  CHECK(cabinet.seat(Side::Second).wins == 1);

  cabinet.sit(Side::Second, "random");
  cabinet.rematch();
  CHECK(cabinet.seat(Side::First).wins == 1);
  cabinet.run_until_idle();
  CHECK(cabinet.match().moves().size() == 1);
}

TEST_CASE("a pause holds the AIs, and a step lets one move through") {
  Running cabinet("connect4", "random", "random");
  cabinet.set_paused(true);
  cabinet.run_frames(20);
  CHECK(cabinet.match().moves().empty());
  cabinet.step();
  cabinet.run_until_idle();
  cabinet.run_frames(20);
  CHECK(cabinet.match().moves().size() == 1);

  cabinet.set_pace(1000);
  cabinet.set_paused(false);
  cabinet.run_frames(20);
  CHECK(cabinet.match().moves().size() == 1);
  cabinet.set_pace(0);
  cabinet.run_until_idle();
  CHECK(cabinet.match().outcome());
}

TEST_CASE("a seed repeats its games") {
  Running cabinet("connect4", "pvs:depth=2,noise=50,tt_mb=1", "tactical");
  const auto game_from = [&](std::uint64_t seed) {
    cabinet.set_seed(seed);
    cabinet.restart();
    cabinet.run_until_idle();
    return cabinet.position().text();
  };
  const std::string first = game_from(7);
  CHECK(game_from(8) != first);
  CHECK(game_from(7) == first);
}

TEST_CASE("after a refusal the game goes on") {
  Running cabinet("connect4", "minimax:depth=30,tree_mb=1", "human");
  cabinet.run_until_idle();
  CHECK(cabinet.match().moves().size() == 1);
  CHECK(cabinet.seat(Side::First).player.settings.integer("depth") == 5);
  CHECK(cabinet.take_notice());
  CHECK_FALSE(cabinet.take_notice());
}

TEST_CASE("closing during a search does not wait for it") {
  Running cabinet("chess", kEndless, "human");
  cabinet.run_until_searching(Side::First);
  CHECK(cabinet.thinking());
}

TEST_CASE("no run of interruptions makes an AI forfeit or stop moving") {
  const std::array specs{"human", "random", kEndless, "minimax:depth=3", "mtdf:depth=3,tt_mb=2"};
  Rng rng(1);
  for (const GameModule* game : all_games()) {
    Running cabinet(game->id, kEndless, "human");
    for (int round = 0; round < 600; ++round) {
      switch (rng.below(10)) {
        case 0: cabinet.undo(); break;
        case 1: cabinet.redo(); break;
        case 2: cabinet.sit(rng.pick(kSides), rng.pick(specs)); break;
        case 3: cabinet.move_now(); break;
        case 4: rng.below(8) == 0 ? cabinet.rematch() : cabinet.swap_seats(); break;
        case 5: cabinet.set_paused(rng.below(3) == 0); break;
        case 6:
          if (cabinet.human_to_move()) cabinet.play(rng.pick(cabinet.position().legal_moves()));
          break;
        default: cabinet.frame();
      }
      const auto outcome = cabinet.match().final_outcome();
      REQUIRE_FALSE((outcome && outcome->reason == Reason::IllegalMove));
      REQUIRE(cabinet.scores().size() == cabinet.match().moves().size());
    }
    for (const Side side : kSides) cabinet.sit(side, "tactical");
    cabinet.set_paused(false);
    cabinet.run_until([&] { return cabinet.match().outcome().has_value(); });
  }
}

}  // namespace
}  // namespace ply
