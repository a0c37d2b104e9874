#include <doctest/doctest.h>

#include <filesystem>
#include <set>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "play/levels.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"
#include "ui/panels/measures.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {
namespace {

using engine::Event;
using engine::Key;

void type_move(Visitor& visitor, std::string_view move) {
  for (const char letter : move) visitor.press(letter);
  visitor.press(Key::Enter);
}

void turn_wheel_at(Visitor& visitor, engine::Vec2 point, float notches) {
  visitor.send(
      {{Event::Kind::PointerMove, point}, {.kind = Event::Kind::Wheel, .amount = notches}});
}

TEST_CASE("a premove answers the AI at once, and an undo drops it") {
  Visitor visitor{"--game", "chess", "--second", "pvs:depth=1"};
  visitor.play("e4");
  visitor.click(visitor.board().cell_area(62).centre());
  visitor.click(visitor.board().cell_area(45).centre());
  REQUIRE(visitor.board().has_premove());
  SUBCASE("played") {
    visitor.until([&] { return visitor.plies() > 1; });
    CHECK(visitor.plies() == 3);
    CHECK(visitor.session().position().move_id(visitor.session().cursor().moves()[2]) == "g1f3");
  }
  SUBCASE("undone") {
    visitor.press('z');
    visitor.frames(3);
    CHECK(visitor.plies() == 0);
  }
  SUBCASE("cancelled, without leaving the game") {
    visitor.press(Key::Escape);
    REQUIRE(visitor.app.mode() == ui::Mode::Play);
    visitor.until_human_or_end();
    CHECK(visitor.plies() == 2);
  }
}

TEST_CASE("the wheel and the arrows step through a game, unless the arrows are making a move") {
  Visitor visitor{"--game", "connect4", "--second", "human", "--moves", "4453"};
  const engine::Vec2 middle = visitor.board().bounds().centre();
  turn_wheel_at(visitor, middle, 3);
  CHECK(visitor.plies() == 1);
  CHECK(ui::status_of(visitor.app.view()).headline == "An earlier position");
  turn_wheel_at(visitor, middle, -0.5f);
  CHECK(visitor.plies() == 1);
  turn_wheel_at(visitor, middle, -0.5f);
  CHECK(visitor.plies() == 2);
  turn_wheel_at(visitor, {1, 1}, 5);
  visitor.press(Key::Left);
  CHECK(visitor.plies() == 1);
  for (int press = 0; press < 5; ++press) visitor.press(Key::Right);
  CHECK(visitor.plies() == 4);
  CHECK_FALSE(visitor.session().assisted());

  for (const Key key : {Key::Enter, Key::Left, Key::Enter, Key::Left, Key::Enter})
    visitor.press(key);
  CHECK(visitor.session().position().text() == "445332");
}

TEST_CASE("typed letters make moves and no commands, until Escape") {
  Visitor visitor{"--game", "chess", "--second", "pvs:depth=1"};
  visitor.press('k');
  type_move(visitor, "g5");
  CHECK(visitor.plies() == 0);
  visitor.press('x');
  visitor.press(Key::Backspace);
  type_move(visitor, "g3");
  CHECK(visitor.plies() == 1);
  type_move(visitor, "bg2");
  visitor.until([&] { return visitor.plies() >= 3; });
  const GameCursor& cursor = visitor.session().cursor();
  CHECK(cursor.position_at(2).move_name(cursor.moves()[2]) == "Bg2");
  visitor.press(Key::Escape);
  REQUIRE(visitor.app.mode() == ui::Mode::Play);
  visitor.press('g');
  CHECK(visitor.app.toolkit().find("dialog.confirm"));
}

TEST_CASE("against a level the AI's score is veiled, and asking for it is help") {
  Visitor visitor{"--game", "chess", "--second", "level:n=6", "--moves", "a3 a6 h3 h6"};
  CHECK_FALSE(visitor.session().veiled());
  visitor.click("New game");
  visitor.press(Key::Enter);
  for (const char* move : {"a3", "h3", "Ra2", "Rh2"}) {
    visitor.play(move);
    visitor.until_human_or_end();
  }
  {
    const ui::SeatFigures figures(visitor.session(), Side::Second);
    REQUIRE(figures.report());
    CHECK(figures.report()->counts.nodes > 0);
    CHECK_FALSE(figures.report()->score);
    CHECK(figures.report()->line.empty());
    CHECK(figures.report()->note.empty());
    CHECK_FALSE(visitor.app.toolkit().find("graph"));
    CHECK_FALSE(visitor.session().assisted());
  }
  bool helped = true;
  SUBCASE("under the moves") { visitor.click("graph.unveil"); }
  SUBCASE("in the panel") { visitor.click("overlay.unveil"); }
  SUBCASE("but the end of the game shows it freely") {
    visitor.session().resign();
    helped = false;
  }
  visitor.frames(2);
  CHECK(visitor.session().assisted() == helped);
  CHECK(visitor.app.toolkit().find("graph"));
  CHECK(ui::SeatFigures(visitor.session(), Side::Second).report()->score);
  visitor.click("Restart");
  CHECK(visitor.session().veiled());
}

TEST_CASE("the panel writes a chess score in pawns from White's side, and a mate in moves") {
  Visitor visitor{"--game", "chess", "--second", "pvs:depth=2", "--moves", "f3 e5 g4"};
  visitor.until_human_or_end();
  const ui::SeatFigures figures(visitor.session(), Side::Second);
  const ui::Measure& score = ui::measure(ui::Measure::Id::Score);
  CHECK(figures.text(score, *figures.report()) == "#−1");
  CHECK(figures.text(score, {.score = Score::estimate(-140)}) == "+1.4");
  CHECK(figures.advantage(Score::estimate(-140)) > 0);
}

TEST_CASE("a finished game is never called paused") {
  Visitor visitor{"--game", "chess", "--second", "pvs:depth=2",
                  "--tc",   "60",    "--moves",  "f3 e5 g4"};
  visitor.until_human_or_end();
  while (visitor.plies() > 0) {
    visitor.press(Key::Left);
    CHECK(ui::status_of(visitor.app.view()).detail.starts_with("The game is over."));
    CHECK(ui::status_of(visitor.app.view()).headline != "Paused");
  }
  visitor.press(Key::Right);
  visitor.click("Pause or resume");
  visitor.until_human_or_end();
  CHECK(visitor.plies() == 2);
}

TEST_CASE("a draw is offered only after a question, in a game that has them") {
  Visitor visitor{"--game", "chess", "--second", "human", "--moves", "e4 e5"};
  visitor.press('d');
  visitor.press(Key::Enter);
  CHECK_FALSE(visitor.session().ending());
  visitor.click("Offer draw");
  visitor.click("dialog.confirm");
  CHECK(visitor.session().ending() == Outcome{std::nullopt, Reason::Agreement});

  const GameModule& other = find_game("connect4");
  visitor.app.open(other, ui::Mode::Play);
  visitor.session().load(
      GameTree(other.start_position(), other.start_position().parse_moves("44")));
  visitor.frames(2);
  CHECK(visitor.app.toolkit().find("Resign"));
  CHECK_FALSE(visitor.app.toolkit().find("Offer draw"));
}

TEST_CASE("a person's win is celebrated once, and without frames when motion is reduced") {
  Visitor visitor{"--game", "tictactoe", "--second", "human", "--moves", "1425"};
  bool moving = true;
  SUBCASE("with motion") {}
  SUBCASE("without") {
    visitor.press('l');
    moving = false;
  }
  visitor.play("3");
  visitor.frames(25, 0.1f);
  CHECK(visitor.app.view().victory_age());
  CHECK((visitor.app.next_frame_in() == 0) == moving);
  visitor.press(Key::Left);
  visitor.press(Key::Right);
  visitor.frames(10, 0.1f);
  REQUIRE(visitor.app.view().verdict());
  CHECK_FALSE(visitor.app.view().victory_age());
}

TEST_CASE("a first game is against the ladder's next step, with its rules a click away") {
  Visitor visitor{"--size", "1024x600"};
  for (const GameModule* game : all_games()) {
    CAPTURE(game->id);
    visitor.app.open(*game, ui::Mode::Play);
    visitor.frames(2);
    CHECK(visitor.app.view().ladder()->level() == 1);
    visitor.click("Rules");
    visitor.frames(3, 0.2f);
    CHECK(visitor.rect_of("dialog.close").bottom() <= 600 - 22);
    visitor.click("dialog.close");
  }
}

TEST_CASE("New game takes a rating, any clock and a random colour") {
  Visitor visitor{"--game", "chess"};
  visitor.click("New game");
  visitor.frames(3, 0.2f);
  visitor.click("dialog.rating");
  visitor.press(Key::PageUp);
  for (const auto& [field, text] : {std::pair{"dialog.minutes", "2,5"},
                                    {"dialog.increment", "7"},
                                    {"dialog.minutes", "nan"},
                                    {"dialog.increment", "-1"}}) {
    visitor.type_into(field, text);
    visitor.frames(3);
  }
  visitor.click("dialog.start");
  CHECK(visitor.session().seat(Side::Second).player ==
        rated_player(visitor.session().game(), 1650));
  CHECK(visitor.session().referee().time_control() == TimeControl::parse("150+7"));

  visitor.frames(3, 0.2f);
  visitor.click(visitor.rect_of("level.n").at(0.99f, 0.5f));
  visitor.frames(3, 0.5f);
  CHECK(plain_level(visitor.session().seat(Side::Second).player) == 10);

  std::set<std::optional<Side>> sides;
  for (int game = 0; game < 10; ++game) {
    visitor.click("New game");
    visitor.click("dialog.side/Random");
    visitor.click("dialog.start");
    sides.insert(visitor.session().lone_human());
  }
  CHECK(sides == std::set<std::optional<Side>>{Side::First, Side::Second});
}

TEST_CASE("Settings are added to those of release 1.0.0, which stay whole") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  std::filesystem::copy(fixture("storage/fixtures/settings_v1.json"), folder.path("settings.json"));
  {
    Visitor visitor{"--data-dir", data.c_str(), "--size", "1280x800"};
    visitor.click("Settings");
    for (const char* widget : {"settings.theme/Wood", "settings.auto_queen", "settings.premoves",
                               "settings.text/Larger"}) {
      visitor.click(widget);
    }
    CHECK(visitor.window.scale() == 1.25f);
  }
  CHECK(read_file(folder.path("settings.json"), 1) ==
        read_file(fixture("storage/fixtures/settings_v1_choices.json"), 1));
  const Visitor later{"--data-dir", data.c_str(), "--size", "1280x800"};
  const ui::Preferences& kept = later.app.preferences();
  CHECK(ui::kBoardThemes[kept.board_theme].id == "wood");
  CHECK(kept.auto_queen);
  CHECK_FALSE(kept.premoves);
  CHECK_FALSE(kept.sound);
  CHECK(later.window.scale() == 1.25f);
}

TEST_CASE("at any height the play screen is filled, and nothing overlaps") {
  for (const float aspect : {1.0f, 1.007f}) {
    for (const float overlay : {0.0f, 1.0f}) {
      for (int height = 600; height <= 2000; height += 20) {
        CAPTURE(height);
        const engine::Rect window{0, 0, 1024, static_cast<float>(height)};
        const ui::PlayLayout layout(window, aspect, overlay, 68);
        const std::array parts{layout.header,    layout.overlay,  layout.board,
                               layout.status,    layout.controls, layout.far_seat,
                               layout.near_seat, layout.moves,    layout.graph};
        float lowest = 0;
        for (std::size_t one = 2; one < parts.size(); ++one) {
          CHECK(parts[one].h >= 34);
          lowest = std::max(lowest, parts[one].bottom());
          for (std::size_t other = 0; other < one; ++other)
            CHECK(parts[one].overlap(parts[other]) < 1);
        }
        CHECK(lowest == doctest::Approx(window.h - 12));
        CHECK(layout.board.h - layout.board.fit(aspect).h < 72);
      }
    }
  }
}

}  // namespace
}  // namespace ply::test
