#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"

namespace ply::test {
namespace {

using engine::Key;

/// Thinks for far longer than any test runs.
constexpr const char* kPonderer = "pvs:depth=40,tt_mb=1";

void play_to_the_end(Visitor& visitor, Rng& rng) {
  for (visitor.until_human_or_end(); visitor.session().human_to_move();
       visitor.until_human_or_end()) {
    const std::size_t ply = visitor.plies();
    const Move move = rng.pick(visitor.session().position().legal_moves());
    visitor.play(move);
    REQUIRE(visitor.plies() > ply);
    REQUIRE(visitor.session().cursor().moves()[ply] == move);
  }
  visitor.frames(1);
}

void until_searching(Visitor& visitor) {
  visitor.until([&] {
    const auto& thought = visitor.session().seat(Side::Second).search;
    return visitor.session().thinking() && thought && thought->report.counts.nodes > 0;
  });
}

}  // namespace

TEST_CASE("every game is played from the lobby to its end, as both sides, by clicks alone") {
  Visitor visitor{"--second", "alphabeta:depth=3"};
  Rng rng(5);
  for (const GameModule* game : all_games()) {
    CAPTURE(game->id);
    visitor.click("play." + game->id);
    REQUIRE(&visitor.session().game() == game);
    CHECK(visitor.app.view().lone_human() == Side::First);
    play_to_the_end(visitor, rng);
    CHECK(visitor.rect_of("Rematch").y >= visitor.board().bounds().bottom());

    visitor.click("Rematch");
    CHECK(visitor.app.view().lone_human() == Side::Second);
    play_to_the_end(visitor, rng);
    const GameSession& session = visitor.session();
    CHECK(session.scoreboard().games() == 2);
    visitor.app.render();
    visitor.click("Lobby");
    CHECK(visitor.app.mode() == ui::Mode::Lobby);
  }
}

TEST_CASE("the keyboard alone opens a game, plays it and asks for a rematch") {
  Visitor visitor{"--second", "human"};
  visitor.press(Key::Enter);
  for (const char cell : {'1', '4', '2', '5', '3'}) visitor.press(cell);
  CHECK(visitor.session().cursor().outcome() == Outcome{Side::First, Reason::Line});
  visitor.press('z');
  CHECK(visitor.plies() == 4);
  visitor.press(Key::Home);
  CHECK(visitor.plies() == 0);
  visitor.press(Key::End);
  visitor.press('r');
  CHECK(visitor.session().cursor().moves().empty());
  CHECK(visitor.session().scoreboard().wins(Side::Second) == 1);
}

TEST_CASE("choosing Black and a level turns the board, and the AI opens") {
  Visitor visitor{"--game", "chess"};
  visitor.click("New game");
  visitor.until([&] { return !visitor.app.next_frame_in(); });
  visitor.click("dialog.side/Black");
  visitor.click("dialog.level/1");
  visitor.click("dialog.start");
  visitor.until_human_or_end();
  CHECK(visitor.plies() == 1);
  CHECK(visitor.board().bottom() == Side::Second);
  CHECK(visitor.session().seat(Side::First).player.label() == "Level 1");
  visitor.click("Turn the board");
  CHECK(visitor.board().bottom() == Side::First);
}

TEST_CASE("a dialog keeps clicks and keys from the board") {
  Visitor visitor{"--game", "tictactoe"};
  visitor.press(Key::F1);
  visitor.press('5');
  visitor.play("5");
  visitor.click("Reduce motion switch");
  visitor.press(Key::Escape);
  REQUIRE(visitor.app.mode() == ui::Mode::Play);
  CHECK(visitor.plies() == 0);
  CHECK(visitor.app.preferences().reduced_motion);
  visitor.play("5");
  CHECK(visitor.plies() >= 1);
}

TEST_CASE("the move list goes back to a move, and keeps the later ones") {
  Visitor visitor{"--game", "connect4", "--moves", "445362"};
  visitor.click("move/3");
  visitor.frames(20, 0.1f);
  CHECK(visitor.session().position().text() == "445");
  visitor.click("Redo");
  CHECK(visitor.session().position().text() == "4453");
  CHECK(visitor.session().cursor().moves().size() == 6);
}

TEST_CASE("promotion") {
  Visitor visitor{"--game", "chess",      "--second",
                  "human",  "--position", "7k/1P6/8/8/8/8/8/4K3 w - - 0 1"};
  const Position start = visitor.session().position();
  const auto clicks = visitor.board().clicks_for(start.parse_move("b7b8n"));
  visitor.click(clicks.at(0));
  visitor.click(clicks.at(1));
  SUBCASE("the picker gives the piece that was clicked") {
    visitor.click(clicks.at(2));
    CHECK(visitor.session().position().text() == "1N5k/8/8/8/8/8/8/4K3 b - - 0 1");
  }
  SUBCASE("a click outside the picker cancels the move") {
    visitor.click(visitor.board().bounds().at(0.7f, 0.7f));
    CHECK(visitor.session().position().text() == start.text());
    CHECK_FALSE(visitor.board().mid_move());
  }
  SUBCASE("Escape cancels the move, and stays in the game") {
    visitor.press(Key::Escape);
    REQUIRE(visitor.app.mode() == ui::Mode::Play);
    CHECK_FALSE(visitor.board().mid_move());
  }
}

TEST_CASE("an AI's under-promotion reaches the board as the piece that it chose") {
  Visitor visitor{"--game",      "chess",      "--first",
                  "pvs:depth=4", "--position", "8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1"};
  visitor.until_human_or_end();
  CHECK(visitor.session().position().text() == "4N3/2q3k1/8/8/8/8/P7/4K3 b - - 0 1");
}

TEST_CASE("while the AI thinks") {
  Visitor visitor{"--game", "chess", "--second", kPonderer};
  visitor.play("d4");
  until_searching(visitor);

  SUBCASE("undo withdraws the move, and no reply to it ever comes") {
    visitor.click("Undo");
    visitor.frames(60, 0.1f);
    CHECK(visitor.plies() == 0);
    CHECK(visitor.session().cursor().moves().size() == 1);
    CHECK(visitor.session().human_to_move());
  }
  SUBCASE("after an undo, another move gets exactly one reply") {
    visitor.click("Undo");
    visitor.play("Nf3");
    visitor.click("Move now");
    visitor.until_human_or_end();
    visitor.frames(20, 0.1f);
    const GameCursor& cursor = visitor.session().cursor();
    REQUIRE(cursor.moves().size() == 2);
    CHECK(cursor.position_at(0).move_name(cursor.moves()[0]) == "Nf3");
  }
  SUBCASE("a setting changed in the overlay governs the search in progress") {
    visitor.type_into("setting.depth.value", "2");
    visitor.until_human_or_end();
    CHECK(visitor.session().seat(Side::Second).search->report.depth == 2);
  }
  SUBCASE("a timeout of zero brings a move, and is not read as no limit") {
    visitor.type_into("setting.timeout_ms.value", "0");
    visitor.until_human_or_end();
    CHECK(visitor.plies() == 2);
  }
  SUBCASE("the game waits during a visit to the lobby, then the AI takes it up again") {
    visitor.click("Lobby");
    visitor.click("play.chess");
    CHECK(visitor.plies() == 1);
    visitor.click("Move now");
    visitor.until_human_or_end();
    CHECK(visitor.plies() == 2);
  }
  SUBCASE("the window closes") {
    visitor.send({{.kind = engine::Event::Kind::Quit}});
    CHECK(visitor.app.quitting());
  }
}

TEST_CASE("a tree too big for memory is refused with a notice, and the game goes on") {
  Visitor visitor{"--game", "connect4", "--second", "alphabeta-tree:depth=20"};
  visitor.play("4");
  visitor.until([&] { return !visitor.app.toast().text().empty(); });
  visitor.click("Move now");
  visitor.until_human_or_end();
  CHECK(visitor.plies() == 2);
}

}  // namespace ply::test
