#include <doctest/doctest.h>
#include <fmt/format.h>
#include <imgui.h>

#include <filesystem>

#include "apps/arcade/visitor.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "storage/game_file.hpp"
#include "support/scratch_folder.hpp"
#include "ui/files/game_text.hpp"
#include "ui/files/saving.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {
namespace {

using engine::Key;

constexpr const char* kAnnotatedGame = R"([White "Ann %s ##1"]
[Black "Ben"]
[Result "1-0"]

{Hello} 1. e4 {[%clk 0:04:58] Best by test} e5?! (1... c5 {is sharper, as is e6} 2. Nf3) 2. Nf3 1-0

)";
constexpr const char* kDamagedGame = "[White \"Cy\"]\n\n1. e4 Ke3 *\n\n";
constexpr const char* kUnfinishedGame = "[White \"Dee\"]\n\n1. d4 {solid} d5 (1... Nf6) *\n\n";

struct Archivist : Visitor {
  using Visitor::Visitor;

  void settle() {
    frames(2);
    until([&] { return !app.files().busy(); });
    frames(30);
  }
  void drop(const std::string& path) {
    send({{.kind = engine::Event::Kind::FileDrop, .text = path}});
    settle();
  }
  void type(const std::string& text) {
    frames(4);
    send({{.kind = engine::Event::Kind::Text, .text = text}});
    press(Key::Enter);
  }
  void pick(const std::string& filter) {
    type(filter);
    until([&] { return !shows("games.rows"); });
    frames(30);
  }
  /// Up to the question of replacing it, if there is one.
  void save_as(const std::string& path) {
    press_with_ctrl('s', true);
    type(path);
    until([&] { return !shows("picker.name") || shows("picker.replace"); });
    settle();
  }
  void save() {
    press_with_ctrl('s');
    settle();
  }
  void play_on_with_two_players() {
    press_with_ctrl('p');
    press(Key::End);
    press(Key::Enter);
    REQUIRE(app.mode() == ui::Mode::Play);
  }
  void paste(const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
    press_with_ctrl('v');
    settle();
  }
  bool shows(std::string_view widget) const { return app.toolkit().find(widget).has_value(); }
  const ui::OpenedGame& record() { return *app.view().record(); }
  std::string first_player() { return ui::seat_name(app.view(), Side::First); }
};

std::string file_with(const ScratchFolder& folder, const std::string& text) {
  write_file(folder.path("games.pgn"), text);
  return folder.path("games.pgn");
}

/// The plies of each game.
std::vector<std::size_t> lengths_in(const std::string& path) {
  const auto file = file_formats().open_file(path, {});
  std::vector<std::size_t> lengths;
  for (const storage::GameSummary& game : file->games()) lengths.push_back(game.plies);
  return lengths;
}

using Lengths = std::vector<std::size_t>;

TEST_CASE("each game is saved, opened by the FILE argument, and played on as it was") {
  for (const GameModule* game : all_games()) {
    CAPTURE(game->id);
    const ScratchFolder folder;
    const std::string path = folder.path("mine.json");
    std::string position;
    {
      Archivist player{"--game", game->id.c_str(), "--second", "random", "--tc", "600"};
      player.play(player.session().position().legal_moves().front());
      player.until_human_or_end();
      player.save_as(path);
      position = player.session().position().text();
    }
    Archivist player{path.c_str()};
    player.settle();
    REQUIRE(player.app.mode() == ui::Mode::Analysis);
    CHECK(player.session().position().text() == position);
    player.click("Play on");
    player.press(Key::Enter);
    REQUIRE(player.app.mode() == ui::Mode::Play);
    CHECK(player.session().seat(Side::Second).player.text() == "random");
    CHECK(player.session().referee().clock());
    player.play(player.session().position().legal_moves().front());
    player.until_human_or_end();
    player.save();
    CHECK(lengths_in(path) == Lengths{4});
  }
}

TEST_CASE("a game is picked from a list and read, and the game in play is left alone") {
  const ScratchFolder folder;
  Archivist reader{"--game", "chess", "--second", "human", "--moves", "a3"};
  reader.drop(
      file_with(folder, fmt::format("{}{}{}", kUnfinishedGame, kDamagedGame, kAnnotatedGame)));
  reader.until([&] { return reader.shows("games.damaged"); });
  reader.pick("BEN ann");
  CHECK(ui::seat_name(reader.app.view(), Side::First) == "Ann %s ##1");
  CHECK(reader.plies() == 0);

  reader.press(Key::Right);
  reader.press(Key::Right);
  CHECK(ui::recorded_clock(reader.session().cursor(), Side::First) == 298);
  reader.press(Key::Down);
  const GameCursor& cursor = reader.session().cursor();
  CHECK(cursor.position_at(0).line_name(cursor.moves()) == "e4 c5 Nf3");
  CHECK(cursor.notes_at(2).comment == "is sharper, as is e6");
  reader.press('b');
  CHECK(cursor.position_at(0).line_name(cursor.moves()) == "e4 e5 Nf3");

  reader.press('[');
  CHECK(reader.first_player() == "Dee");
  reader.press_with_ctrl('l');
  CHECK(reader.shows("games.rows"));
  CHECK(reader.app.sessions().view(find_game("chess"), ui::Mode::Play).session().position().ply() ==
        1);
}

TEST_CASE("saving over an opened file keeps all that is in it, whatever has happened since") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, fmt::format("{}{}", kAnnotatedGame, kUnfinishedGame));
  Archivist player{path.c_str()};
  player.settle();
  player.pick("dee");
  player.play_on_with_two_players();
  player.play("c4");

  const std::string theirs = fmt::format("{}{}", kDamagedGame, kAnnotatedGame);
  write_file(path, theirs + kUnfinishedGame);
  player.save();
  CHECK(lengths_in(path) == Lengths{1, 3, 3});
  CHECK(read_file(path, 1).starts_with(theirs));
  CHECK(read_file(path, 1).ends_with("\n1. d4 {solid} 1... d5 (1... Nf6) 2. c4 *\n\n"));

  const std::string before = read_file(path, 1);
  player.press_with_ctrl('r');
  player.play("h4");
  player.save_as(path);
  CHECK(read_file(path, 1).starts_with(before));
  CHECK(lengths_in(path) == Lengths{1, 3, 3, 1});

  std::filesystem::remove(path);
  player.play("h5");
  player.save();
  CHECK(lengths_in(path) == Lengths{1, 3, 3, 2});
}

TEST_CASE("a variation is saved into a finished game, and another file is only added to if asked") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, kAnnotatedGame);
  Archivist reader{path.c_str()};
  reader.settle();
  reader.press(Key::Home);
  reader.frames(30);
  reader.play("d4");
  reader.save();
  CHECK(lengths_in(path) == Lengths{3});
  const std::string saved = read_file(path, 1);
  CHECK(saved.find("(1. d4)") != std::string::npos);
  CHECK(saved.ends_with("2. Nf3 1-0\n\n"));

  const std::string other = folder.path("other.pgn");
  write_file(other, kUnfinishedGame);
  reader.save_as(other);
  CHECK(read_file(other, 1) == kUnfinishedGame);
  reader.click("picker.confirm");
  reader.until([&] { return !reader.shows("picker.name"); });
  reader.settle();
  CHECK(lengths_in(other) == Lengths{2, 3});
  CHECK(read_file(other, 1).find("Best by test") != std::string::npos);
}

TEST_CASE("nested variations and null moves are followed, and saved in either format") {
  const ScratchFolder folder;
  const std::string moves = "1. e4 (1. d4 d5 (1... -- 2. c4 {free})) 1... e5 1-0\n";
  Archivist reader{file_with(folder, moves).c_str()};
  reader.settle();
  reader.press(Key::Home);
  reader.frames(30);
  reader.play("e4");
  const GameCursor& cursor = reader.session().cursor();
  CHECK(cursor.on_main_line());
  for (const Key key : {Key::Down, Key::Right, Key::Down}) reader.press(key);
  CHECK(cursor.position_at(0).line_name(cursor.moves()) == "d4 -- c4");
  reader.click("Review");
  reader.frames(5);

  for (const char* name : {"copy.json", "copy.pgn"}) {
    reader.save_as(folder.path(name));
    const GameTree saved = file_formats().open_file(folder.path(name), {})->load(0);
    CHECK(file_formats().text_of(saved).ends_with(moves + '\n'));
  }
  const std::string position = cursor.position().text();
  reader.play_on_with_two_players();
  CHECK(reader.session().cursor().position_at(0).text() == position);
}

TEST_CASE("a save keeps its players, clocks and names when moves are added to it") {
  const ScratchFolder folder;
  const std::string path = folder.path("ours.json");
  write_file(
      path,
      storage::file_text(std::array<std::string, 1>{
          R"({"game":"connect4","first":"human","second":"human","moves":["4"],"assisted":true,)"
          R"("tags":{"Date":"2020.01.02","White":"Ann"},)"
          R"("clock":{"control":"600","seconds":[[600,600],[590,600]]}})"}));
  const auto stored = [&] { return file_formats().open_file(path, {})->load(0); };
  Archivist player{path.c_str()};
  player.settle();
  player.play("5");
  player.save();
  CHECK(stored().main_line().size() == 2);
  CHECK(stored().info().players[Side::Second] == "human");
  CHECK(stored().info().assisted);
  CHECK(ui::recorded_clock(GameCursor(stored()), Side::First) == 590);
  CHECK(stored().info().time_control == TimeControl::parse("600"));

  player.play_on_with_two_players();
  player.play("3");
  player.save();
  CHECK(lengths_in(path) == Lengths{3});
  CHECK(stored().info().tag("White") == "Ann");
  CHECK(stored().info().tag("Date") == "2020.01.02");
}

TEST_CASE("moves in an opened game are in the library after another is opened, or on quitting") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Archivist user{"--data-dir", data.c_str()};
    user.drop(file_with(folder, kUnfinishedGame));
    user.play("c4");
    user.drop(file_with(folder, "1. b3 *"));  // only read
    user.drop(file_with(folder, kAnnotatedGame));
    user.press(Key::Home);
    user.play("g3");
  }
  storage::Library library(data, all_games());
  const std::vector<storage::GameId> ids = library.find();
  REQUIRE(ids.size() == 2);
  CHECK(library.entry(ids[0]).result == "1-0");
  CHECK(library.entry(ids[0]).variations == 2);
  CHECK(library.entry(ids[1]).opening == "1. d4 d5 2. c4");
}

TEST_CASE("playing on from a finished game of a file makes a game of its own") {
  const ScratchFolder folder;
  const std::string mate = "1. f3 e5 2. g4 Qh4# 0-1\n";
  const std::string path = file_with(folder, mate);
  Archivist player{path.c_str()};
  player.settle();
  CHECK_FALSE(player.session().cursor().can_delete());
  player.press(Key::Left);
  player.play_on_with_two_players();
  player.play("d5");
  player.save_as(path);
  CHECK(read_file(path, 1).starts_with(mate));
  CHECK(lengths_in(path) == Lengths{4, 4});
}

TEST_CASE("a save leaves out a deleted line, but never a note that another program has added") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, kUnfinishedGame);
  Archivist reader{path.c_str()};
  reader.settle();
  reader.press(Key::Down);
  reader.press(Key::Delete);
  reader.save();
  std::string text = read_file(path, 1);
  REQUIRE(text.ends_with("1. d4 {solid} 1... d5 *\n\n"));

  write_file(path, text.replace(text.find("solid"), 5, "theirs"));
  reader.play("f5");
  reader.save();
  CHECK(read_file(path, 1).starts_with(text));
  CHECK(read_file(path, 1).ends_with("1. d4 {solid} 1... d5 (1... f5) *\n\n"));
}

TEST_CASE("the game on show, and its neighbours, are as a save left them") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, fmt::format("{}{}", kUnfinishedGame, kAnnotatedGame));
  Archivist reader{path.c_str()};
  reader.settle();
  reader.pick("#,1");
  reader.play("c4");
  reader.save();
  CHECK(reader.session().cursor().on_main_line());
  reader.press(']');
  reader.press('[');
  reader.frames(30);
  reader.play("e6");
  reader.save();
  CHECK(lengths_in(path) == Lengths{4, 3});

  reader.save_as(folder.path("Dee vs. Ann"));
  CHECK(lengths_in(folder.path("Dee vs. Ann.pgn")) == Lengths{4});
}

TEST_CASE("a save that is stopped after writing still tells where the game is") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, kUnfinishedGame);
  const GameTree game = file_formats().open_file(path, {})->load(0);
  std::stop_source stop;
  const auto stop_late = [&](double share) {
    if (share > 0.5) stop.request_stop();
  };
  const auto receipt =
      ui::save_game(file_formats(), {game, {}, path}, {{}, stop_late, stop.get_token()});
  CHECK(stop.stop_requested());
  CHECK(receipt.value().source.value().index == 1);
}

TEST_CASE("playing on from a game's start leaves the game in play waiting in the lobby") {
  const ScratchFolder folder;
  const std::string data = folder.path("data");
  {
    Archivist player{"--data-dir", data.c_str(), "--game", "chess", "--second", "human"};
    player.play("a3");
    player.drop(file_with(folder, kAnnotatedGame));
    player.press(Key::Home);
    player.play_on_with_two_players();
  }
  Archivist player{"--data-dir", data.c_str()};
  player.click("play.chess");
  CHECK(player.plies() == 1);
}

TEST_CASE("a failed open or save says why, and changes nothing") {
  const ScratchFolder folder;
  CHECK_THROWS_AS(launch_of({folder.path("absent.pgn").c_str()}), InputError);
  Archivist player{"--game", "connect4", "--second", "human", "--moves", "44"};
  const std::string path = file_with(folder, kDamagedGame);
  player.drop(path);
  CHECK(player.app.files().failure().find("line 3") != std::string::npos);
  player.press(Key::Escape);

  player.save_as(path);
  CHECK(player.shows("failure.save_as"));
  CHECK(read_file(path, 1) == kDamagedGame);
  CHECK(player.app.mode() == ui::Mode::Play);
  CHECK(player.plies() == 2);
}

TEST_CASE("undecodable bytes do not stop a game, and the encoding can be chosen") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, "[White \"R\xe9ti\"]\n\n1. Nf3 *\n");
  Archivist reader{path.c_str()};
  reader.settle();
  reader.click("game.encoding");
  reader.frames(2);
  reader.click("game.encoding/Windows-1252");
  reader.settle();
  CHECK(reader.first_player() == "Réti");
}

TEST_CASE("a save or a copy asks for the encoding before it would damage a letter") {
  const ScratchFolder folder;
  const std::string path = file_with(folder, "[White \"R\xe9ti\"]\n\n1. Nf3 {tr\xe8s bien} *\n");
  Archivist reader{path.c_str()};
  reader.settle();
  reader.play("d5");
  ImGui::SetClipboardText("untouched");
  for (const char key : {'c', 's', 'p'}) {
    reader.press_with_ctrl(key);
    reader.press(Key::Enter);
    CHECK(reader.shows("encoding.choice"));
    reader.press(Key::Escape);
  }
  CHECK(std::string(ImGui::GetClipboardText()) == "untouched");

  reader.press_with_ctrl('s', true);
  reader.frames(30);
  reader.click("encoding.choice");
  reader.frames(2);
  reader.click("encoding.choice/Windows-1252");
  reader.settle();
  reader.click("encoding.continue");
  reader.type(folder.path("copy.pgn"));
  reader.until([&] { return !reader.shows("picker.name"); });
  reader.settle();
  const std::string saved = read_file(folder.path("copy.pgn"), 1);
  CHECK(saved.find("[White \"Réti\"]") != std::string::npos);
  CHECK(saved.ends_with("1. Nf3 {très bien} 1... d5 *\n\n"));
}

TEST_CASE("games and positions go through the clipboard, and start no outside program") {
  Archivist player({});
  player.paste(kAnnotatedGame);
  REQUIRE(player.app.mode() == ui::Mode::Analysis);
  player.press_with_ctrl('c');
  CHECK(std::string(ImGui::GetClipboardText()).find("c5") != std::string::npos);
  player.press_with_ctrl('c', true);
  const std::string position = ImGui::GetClipboardText();
  CHECK(position == player.session().position().text());

  GameTree game = player.session().record();
  game.info().players = {{"human", "uci:cmd=/bin/true"}};
  player.paste(storage::file_text(game));
  player.click("Play on");
  player.press(Key::Enter);
  CHECK(player.session().seat(Side::Second).player.type->name == "level");

  player.press(Key::Escape);
  player.paste(position);
  player.click("setup.analyse");
  CHECK(player.session().cursor().position_at(0).text() == position);
}

}  // namespace
}  // namespace ply::test
