#include "play/concessions.hpp"

#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "play/game_session.hpp"
#include "play/levels.hpp"
#include "support/services.hpp"
#include "support/waiting.hpp"

namespace ply {
namespace {

constexpr const char* kSixPlies = "e4 e5 Nf3 Nc6 Bc4 Bc5";

/// Plays its first legal move, with a fixed opinion of it.
class Opinionated final : public Player {
 public:
  Opinionated(Score score, double deliberation) : score_(score), deliberation_(deliberation) {}

  Decision decide(const Position& position, const Settings& /*settings*/,
                  const SearchControl& /*control*/) override {
    Decision decision{position.legal_moves().front(), {}, deliberation_};
    decision.report.score = score_;
    return decision;
  }

 private:
  Score score_;
  double deliberation_;
};

/// A person with White, against an Opinionated player.
struct Table : test::Services {
  explicit Table(Score score, double deliberation = 0, const char* clock = nullptr) {
    type.create = [=] { return std::make_unique<Opinionated>(score, deliberation); };
    session.set_player(Side::Second, PlayerSpec(type));
    if (clock) session.set_time_control(TimeControl::parse(clock));
  }

  void move() { REQUIRE(session.play(session.position().legal_moves().front())); }
  void await_reply() {
    test::run_until([this] { session.update(0); }, [this] { return !session.thinking(); });
  }
  void await_deliberation() {
    test::run_until([this] { session.update(0); }, [this] { return session.deliberating(); });
  }
  double ai_seconds() const { return session.referee().clock()->seconds_left(Side::Second); }

  PlayerType type{.name = "opinionated"};
  GameSession session{find_game("chess"), 1, notices};
};

/// White is to move, and gave its three moves these scores.
Referee scored_game(std::initializer_list<int> points, const char* position = nullptr) {
  const GameModule& game = find_game("chess");
  const Position start = position ? game.parse_position(position) : game.start_position();
  Referee referee(GameCursor(start, start.parse_moves(kSixPlies)));
  for (std::size_t ply = 1; const int each : points) {
    referee.cursor().annotate(ply).score = Score::estimate(each);
    ply += 2;
  }
  return referee;
}

TEST_CASE(
    "a level resigns what has been hopeless for three moves, unless there is reason to stay") {
  const GameModule& chess = find_game("chess");
  const PlayerSpec club = rated_player(chess, 1500);
  const Score lost = Score::estimate(-1200);
  Referee hopeless = scored_game({0, -950, -1000});
  CHECK(resigns(chess, hopeless, club, lost));
  CHECK(resigns(chess, hopeless, club, Score::loss(12)));

  CHECK_FALSE(resigns(chess, scored_game({0, 0, -1000}), club, lost));
  CHECK_FALSE(resigns(chess, hopeless, club, Score::estimate(-400)));
  CHECK_FALSE(resigns(chess, hopeless, club, Score::loss(2)));
  CHECK_FALSE(resigns(chess, hopeless, level_player(chess, 1), lost));
  CHECK_FALSE(resigns(chess, hopeless, chess.parse_player("engine"), lost));
  hopeless.set_time_control(TimeControl::parse("20"));
  CHECK_FALSE(resigns(chess, hopeless, club, lost));
}

TEST_CASE("an AI takes a draw when it is worse, or level late in the game") {
  const GameModule& chess = find_game("chess");
  const char* late = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 40";
  const auto accepts = [&](const Referee& referee, Score score) {
    return accepts_draw(chess, referee.cursor(), Side::First, score);
  };
  CHECK(accepts(scored_game({0, 0, 0}), Score::estimate(-200)));
  CHECK(accepts(scored_game({0, 0, 0}, late), Score::estimate(10)));
  CHECK_FALSE(accepts(scored_game({0, 0, 0}), Score::estimate(0)));
  CHECK_FALSE(accepts(scored_game({0, 0, 200}, late), Score::estimate(10)));
  CHECK_FALSE(accepts(scored_game({0, 0, 0}, late), Score::win(5)));
}

TEST_CASE("an agreed draw is stored, and comes back from PGN") {
  Table table(Score::estimate(-300));
  CHECK_FALSE(table.session.can_offer_draw());
  table.move();
  table.await_reply();
  SUBCASE("offered on the person's turn") {}
  SUBCASE("offered while the AI thinks") { table.move(); }
  table.session.offer_draw();
  table.await_reply();
  const Outcome agreed{std::nullopt, Reason::Agreement};
  REQUIRE(table.session.cursor().outcome() == agreed);
  CHECK(table.session.scoreboard().draws() == 1);

  const std::string pgn = file_formats().text_of(table.session.record());
  CHECK(pgn.find("[Result \"1/2-1/2\"]") != std::string::npos);
  CHECK(file_formats().open_text(pgn, {})->load(0).outcome() == agreed);
  table.session.undo();
  CHECK_FALSE(table.session.cursor().outcome());
  CHECK(table.session.record().outcome() == agreed);
}

TEST_CASE("after a refusal the game goes on, and the next offer must wait five moves") {
  Table table(Score::estimate(100));
  table.move();
  table.await_reply();
  table.move();
  table.session.offer_draw();
  CHECK(table.session.draw_offered());
  table.await_reply();
  CHECK(table.session.draw_declined());
  for (int move = 0; move < 5; ++move) {
    CHECK_FALSE(table.session.can_offer_draw());
    table.move();
    table.await_reply();
    CHECK_FALSE(table.session.draw_declined());
  }
  CHECK(table.session.can_offer_draw());
}

TEST_CASE("a level's resignation is stored, and Undo makes it play on") {
  test::Services services;
  const GameModule& chess = find_game("chess");
  GameSession session(chess, 1, services.notices);
  session.set_player(Side::Second, rated_player(chess, 1500));
  session.load(
      GameTree(chess.parse_position("4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 20")));
  const auto await_reply = [&] {
    test::run_until([&] { session.update(0); }, [&] { return !session.thinking(); });
  };
  for (const char* move : {"Nf3", "Ng1", "Nc3"}) {
    REQUIRE(session.play(session.position().parse_move(move)));
    await_reply();
  }
  const Outcome resigned{Side::First, Reason::Resignation};
  REQUIRE(session.cursor().outcome() == resigned);
  const std::string pgn = file_formats().text_of(session.record());
  CHECK(file_formats().open_text(pgn, {})->load(0).outcome() == resigned);

  session.undo();
  await_reply();
  CHECK(session.human_to_move());
  CHECK(session.record().outcome() == resigned);
}

TEST_CASE("an AI waits out its deliberation on its own clock") {
  Table table(Score::estimate(0), 8, "60");
  table.move();
  table.await_deliberation();
  table.session.update(5);
  CHECK(table.session.clock_running());
  CHECK(table.ai_seconds() == doctest::Approx(55));

  SUBCASE("which a look back does not start afresh") {
    table.session.seek(0);
    table.session.seek(1);
    table.await_deliberation();
    table.session.update(30);
    CHECK(table.ai_seconds() == doctest::Approx(52));
  }
  SUBCASE("unless told to move now") {
    table.session.move_now();
    table.session.update(0);
    CHECK(table.ai_seconds() == doctest::Approx(55));
    CHECK_FALSE(table.session.assisted());
  }
  CHECK(table.session.human_to_move());
}

TEST_CASE("deliberation cannot lose on time, and needs a clock and a person") {
  Table table(Score::estimate(0), 500, "10");
  table.move();
  SUBCASE("too long") {
    table.await_deliberation();
    table.session.update(600);
    CHECK(table.ai_seconds() == doctest::Approx(5));
  }
  SUBCASE("no clock") {
    table.session.set_time_control({});
    table.await_reply();
  }
  SUBCASE("no person") {
    table.session.set_player(Side::First, PlayerSpec(table.type));
    test::run_until([&] { table.session.update(0); },
                    [&] { return table.session.cursor().ply() == 2; });
  }
  CHECK(table.session.cursor().ply() == 2);
  CHECK_FALSE(table.session.cursor().outcome());
}

}  // namespace
}  // namespace ply
