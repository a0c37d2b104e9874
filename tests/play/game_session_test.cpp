#include "play/game_session.hpp"

#include <doctest/doctest.h>

#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "support/services.hpp"
#include "support/waiting.hpp"

namespace ply {
namespace {

constexpr const char* kEndless = "pvs:timeout_ms=none,tt_mb=1";

/// A session with a stand-in for the frame loop.
struct Running : test::Services, GameSession {
  Running(std::string_view id, std::string_view first, std::string_view second)
      : GameSession(find_game(id), 1, notices) {
    sit(Side::First, first);
    sit(Side::Second, second);
  }

  void sit(Side side, std::string_view spec) { set_player(side, game().parse_player(spec)); }
  void enter(std::string_view move) { REQUIRE(play(position().parse_move(move))); }

  void frame() { update(0.01); }

  void run_frames(int count) {
    for (int i = 0; i < count; ++i) frame();
  }

  void run_until(const auto& done) {
    test::run_until([this] { frame(); }, done);
  }

  void run_until_searching(Side side) {
    run_until([&] { return seat(side).search && seat(side).search->report.depth >= 2; });
  }

  void run_until_idle() {
    run_until([&] { return !thinking(); });
  }
};

TEST_CASE("the reply to a withdrawn move is never played") {
  Running session("chess", "human", kEndless);
  session.enter("d4");
  session.run_until_searching(Side::Second);
  session.undo();
  session.run_frames(50);
  CHECK(session.cursor().ply() == 0);
  CHECK(session.cursor().moves().size() == 1);
  CHECK(session.human_to_move());

  SUBCASE("nor after a redo brings the same position back") {
    session.redo();
    session.frame();
    // Searches run in turn, so the withdrawn one has answered by the time that this one reports.
    session.run_until_searching(Side::Second);
    session.frame();
    CHECK(session.thinking());
    CHECK(session.cursor().moves().size() == 1);
  }
  SUBCASE("and the next move gets exactly one") {
    session.enter("Nf3");
    session.move_now();
    session.run_until_idle();
    session.run_frames(20);
    CHECK(session.cursor().moves().size() == 2);
    CHECK(session.human_to_move());
  }
}

TEST_CASE("a changed setting restarts the search under way") {
  Running session("connect4", kEndless, "human");
  session.run_until_searching(Side::First);
  session.sit(Side::First, "minimax:depth=3");
  CHECK_FALSE(session.seat(Side::First).search);
  session.run_until_idle();
  CHECK(session.seat(Side::First).search->report.counts.nodes == 1 + 7 + 49 + 343);
  CHECK(session.cursor().moves().size() == 1);
}

TEST_CASE("undo and redo go from one turn of the human to the next") {
  Running session("connect4", "alphabeta:depth=2", "human");
  session.run_until_idle();
  CHECK_FALSE(session.can_undo());
  session.enter("4");
  session.run_until_idle();
  session.undo();
  CHECK(session.cursor().ply() == 1);
  session.redo();
  CHECK(session.cursor().ply() == 3);
  CHECK(session.scores().size() == 3);
  CHECK(session.scores()[0]);
  CHECK_FALSE(session.scores()[1]);

  session.seek(0);
  session.run_frames(20);
  CHECK(session.paused());
  CHECK(session.cursor().moves().size() == 3);
  session.set_paused(false);
  session.run_until_idle();
  CHECK(session.cursor().moves().size() == 1);
}

TEST_CASE("a game counts as it first ended, and a rematch swaps who starts") {
  Running session("tictactoe", "human", "human");
  for (const char* cell : {"1", "4", "2", "5", "3"}) session.enter(cell);
  CHECK(session.scoreboard().wins(Side::First) == 1);
  session.undo();
  for (const char* cell : {"9", "6"}) session.enter(cell);
  CHECK(session.scoreboard().wins(Side::First) == 1);
  CHECK(session.scoreboard().wins(Side::Second) == 0);

  session.sit(Side::Second, "random");
  session.rematch();
  CHECK(session.scoreboard().wins(Side::Second) == 1);
  session.run_until_idle();
  CHECK(session.cursor().moves().size() == 1);
}

TEST_CASE("a finished game's record keeps its players, marks and clock, whatever follows") {
  Running session("connect4", "human", "level:n=1");
  session.set_time_control(TimeControl::parse("600"));
  session.enter("4");
  session.run_until_idle();
  session.resign();
  const GameTree ended = session.record();
  REQUIRE(ended.info().ranked);

  session.undo();
  session.swap_seats();
  session.sit(Side::First, "human");
  session.set_time_control(std::nullopt);
  session.enter("1");
  GameTree later = session.record();
  CHECK(later.info().bookmark == session.cursor().node());
  later.info().bookmark.reset();
  CHECK(later.info() == ended.info());
  CHECK(later.main_line() == ended.main_line());
  CHECK(session.cursor().moves().size() == 3);
}

TEST_CASE("play from a line that was taken back makes it an unfinished game's main line again") {
  Running session("tictactoe", "human", "human");
  for (const char* cell : {"1", "4", "2", "5"}) session.enter(cell);
  const NodeId taken_back = session.cursor().node();
  session.seek(1);
  session.enter("9");
  session.go_to(taken_back);
  session.enter("3");
  CHECK(session.record().outcome() == Outcome{Side::First, Reason::Line});
}

TEST_CASE("on an analysis board, only a game that was played is held to its result") {
  Running session("tictactoe", "human", "human");
  session.make_analysis_board();
  GameTree game(session.position(), session.position().parse_moves("14253"));
  session.load(game);
  CHECK(session.cursor().can_delete());
  CHECK(session.record().info().players == PerSide<std::string>());
  game.info().players = {{"human", "random"}};
  session.load(game);
  CHECK_FALSE(session.cursor().can_delete());
  CHECK(session.record().info().players == game.info().players);
}

TEST_CASE("a pause holds the AIs, and a step lets one move through") {
  Running session("connect4", "random", "random");
  session.set_paused(true);
  session.run_frames(20);
  CHECK_FALSE(session.seat(Side::First).search);
  session.step();
  session.run_until_idle();
  session.run_frames(20);
  CHECK(session.cursor().moves().size() == 1);

  session.set_pace(1e9);
  session.set_paused(false);
  session.run_until([&] {
    const auto& search = session.seat(Side::Second).search;
    return search && search->report.searching_depth == 0;
  });
  session.run_frames(20);
  CHECK(session.cursor().moves().size() == 1);
  session.set_pace(0);
  session.run_until_idle();
  CHECK(session.cursor().outcome());
}

TEST_CASE("a seed repeats its games") {
  Running session("connect4", "pvs:depth=2,noise=50,tt_mb=1", "tactical");
  const auto game_from = [&](std::uint64_t seed) {
    session.set_seed(seed);
    session.restart();
    session.run_until_idle();
    return session.position().text();
  };
  const std::string first = game_from(7);
  CHECK(game_from(8) != first);
  CHECK(game_from(7) == first);
}

TEST_CASE("a game goes on when a setting needs too much memory") {
  Running session("connect4", "minimax:depth=30,tree_mb=1", "human");
  session.run_until_idle();
  CHECK(session.cursor().moves().size() == 1);
  CHECK(session.seat(Side::First).player.settings.integer("depth") == 5);
  CHECK(session.notices.take());
  CHECK_FALSE(session.notices.take());
}

TEST_CASE("closing during a search does not wait for it") {
  Running session("chess", kEndless, "human");
  session.run_until_searching(Side::First);
  CHECK(session.thinking());
}

TEST_CASE("no run of interruptions makes an AI forfeit or stop moving") {
  const std::array specs{"human", "random", kEndless, "minimax:depth=3", "mtdf:depth=3,tt_mb=2"};
  Rng rng(1);
  for (const GameModule* game : all_games()) {
    Running session(game->id, kEndless, "human");
    for (int round = 0; round < 600; ++round) {
      switch (rng.below(10)) {
        case 0: session.undo(); break;
        case 1: session.redo(); break;
        case 2: session.sit(rng.pick(kSides), rng.pick(specs)); break;
        case 3: session.move_now(); break;
        case 4: rng.below(8) == 0 ? session.rematch() : session.swap_seats(); break;
        case 5: session.set_paused(rng.below(3) == 0); break;
        case 6:
          if (session.human_to_move()) session.play(rng.pick(session.position().legal_moves()));
          break;
        default: session.frame();
      }
      const auto outcome = session.cursor().final_outcome();
      REQUIRE_FALSE((outcome && outcome->reason == Reason::IllegalMove));
      REQUIRE(session.scores().size() == session.cursor().moves().size());
    }
    for (const Side side : kSides) session.sit(side, "tactical");
    session.set_paused(false);
    session.run_until([&] { return session.cursor().outcome().has_value(); });
  }
}

}  // namespace
}  // namespace ply
