#include "storage/library/library.hpp"

#include <doctest/doctest.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <future>

#include "ai/limits.hpp"
#include "core/files.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "platform/environment.hpp"
#include "storage/library/library_sync.hpp"
#include "support/data.hpp"
#include "support/random_tree.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::storage {
namespace {

GameTree chess_game(std::string_view moves, std::string_view opponent = "level:n=3") {
  const Position start = find_game("chess").start_position();
  GameTree game(start, start.parse_moves(moves));
  game.info() = {.game = "chess", .players = {{"human", std::string(opponent)}}};
  return game;
}

GameId add_game(Library& library, const GameTree& game) {
  return library.store({}, game, GameStatus::Played, true).id;
}

sqlite::Connection database_in(const test::ScratchFolder& folder) {
  return {folder.path("library.sqlite"), false};
}

TEST_CASE("version 1 of the library opens whole") {
  const test::ScratchFolder folder;
  std::filesystem::copy(test::fixture("storage/fixtures/library_v1.sqlite"),
                        folder.path("library.sqlite"));
  Library library(folder.path(), all_games());
  const std::vector<GameId> ids = library.find();
  REQUIRE(ids.size() == 10);
  for (const GameId id : ids) {
    CHECK(std::ssize(library.load(id).game.main_line()) == library.entry(id).plies);
  }
  CHECK(library.waiting(20).size() == 3);
  CHECK(library.ladder().at("chess").at(4).fewest_moves == 42);
}

TEST_CASE("a tree that is edited at random comes back whole after each edit") {
  const test::ScratchFolder folder;
  Library library(folder.path(), all_games());
  Rng rng(7);
  for (const GameModule* module : all_games()) {
    for (int round = 0; round < 10; ++round) {
      GameTree game = test::random_tree(module->id, module->start_position(), rng);
      GameVersion version;
      for (int edit = 0; edit < 5; ++edit) {
        test::edit_at_random(game, rng);
        version = library.store(version, game, GameStatus::Analysis, true);
        test::check_same_tree(Library(folder.path(), all_games()).load(version.id).game, game);
      }
    }
  }
  CHECK(library.find().size() == 10 * all_games().size());
}

TEST_CASE("a game that is too large for a save is kept") {
  Library library({}, all_games());
  GameTree game = chess_game("e4 c5");
  game.annotate(NodeId{1}).comment.assign(kMaxGameMb << 20, 'x');
  CHECK(library.load(add_game(library, game)).game.notes(NodeId{1}) == game.notes(NodeId{1}));
}

TEST_CASE("a mate that was only entered on the analysis board is not listed as a win") {
  Library library({}, all_games());
  const GameTree game = chess_game("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
  const GameId played = add_game(library, game);
  library.store({}, game, GameStatus::Analysis, true);
  CHECK(library.find({.filter = LibraryQuery::Filter::Won}) == std::vector{played});
}

TEST_CASE("a search takes its words as text, in any case and order") {
  Library library({}, all_games());
  GameTree noted = chess_game("e4 c5");
  noted.annotate(noted.add(NodeId{1}, noted.position_at(NodeId{1}).parse_move("e6"))).comment =
      "The French's 100% solid";
  const GameId first = add_game(library, noted);
  const GameId second = add_game(library, chess_game("d4 d5", "uci:cmd=/secret/folder/engine"));

  CHECK(library.find() == std::vector{second, first});
  for (const char* words : {"SOLID french's", "100%", "level 3", "c5"}) {
    CHECK(library.find({.words = words}) == std::vector{first});
  }
  for (const char* words : {"%solid", "_", "' OR 1 --"})
    CHECK(library.find({.words = words}).empty());
  CHECK(library.entry(first).variations == 1);
  CHECK(library.entry(first).names[Side::Second] == "Level 3");
}

TEST_CASE("one damaged game affects only itself") {
  const test::ScratchFolder folder;
  Library library(folder.path(), all_games());
  for (const char* moves : {"e4", "d4", "c4"}) {
    library.store({}, chess_game(moves), GameStatus::Waiting, true);
  }
  database_in(folder).execute("UPDATE texts SET text = replace(text, 'd2d4', 'd2d5')");
  CHECK_THROWS_AS(library.load(library.find().at(1)), InputError);

  test::Services services;
  DataFolder data(services.writer, folder.path());
  CHECK(LibrarySync(data, all_games()).unfinished(find_game("chess")).size() == 2);
  CHECK(services.notices.take().value().find("damaged") != std::string::npos);
}

TEST_CASE("a database that is damaged, newer or another program's is named, and never written") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("library.sqlite");
  {
    Library library(folder.path(), all_games());
    add_game(library, chess_game("e4"));
  }
  const char* cause = "damaged";
  SUBCASE("newer") {
    database_in(folder).execute("PRAGMA user_version = 2");
    cause = "newer";
  }
  SUBCASE("another program's") {
    database_in(folder).execute("PRAGMA application_id = 0");
    cause = "not a library";
  }
  SUBCASE("cut short") { std::filesystem::resize_file(path, 5000); }
  SUBCASE("no database") { write_file(path, std::string(5000, 'x')); }

  const std::string before = read_file(path, 1);
  Library library(folder.path(), all_games());
  CHECK_THROWS_WITH(add_game(library, chess_game("d4")), doctest::Contains(cause));
  CHECK_THROWS_WITH(library.find(), doctest::Contains(cause));
  CHECK(read_file(path, 1) == before);
}

#ifndef _WIN32
TEST_CASE("a write that finds no room changes nothing, and works once there is room") {
  const test::ScratchFolder folder;
  Library library(folder.path(), all_games());
  const GameVersion version = library.store({}, chess_game("e4"), GameStatus::Played, true);
  GameTree longer = chess_game("e4 e5");
  longer.annotate(NodeId::Root).comment = std::string(200'000, 'x');

  platform::prepare_program();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{std::filesystem::file_size(folder.path("library.sqlite")), usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &tight);
  const bool refused = [&] {
    try {
      library.store(version, longer, GameStatus::Played, true);
    } catch (const std::runtime_error&) {
      return true;
    }
    return false;
  }();
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK(refused);
  CHECK(library.entry(version.id).plies == 1);
  CHECK(library.store(version, longer, GameStatus::Played, true).id == version.id);
}
#endif

TEST_CASE("two copies that start a library together keep all of each other's games and results") {
  const test::ScratchFolder folder;
  const auto play = [&](LadderResult::Kind kind) {
    Library library(folder.path(), all_games());
    for (int game = 0; game < 10; ++game) {
      add_game(library, chess_game("e4"));
      library.add_result("chess", {2, kind, 30});
    }
  };
  auto other = std::async(std::launch::async, play, LadderResult::Kind::Win);
  play(LadderResult::Kind::Loss);
  other.get();
  Library library(folder.path(), all_games());
  CHECK(library.find().size() == 20);
  CHECK(library.ladder().at("chess").at(2) == LevelRecord{10, 0, 0, 10, 30});
}

#ifndef _WIN32
/// Plays as the window does, and writes a byte to `report` for each move. It never returns.
[[noreturn]] void play_until_killed(const std::string& path, int report) {
  test::Services services;
  DataFolder folder(services.writer, path);
  LibrarySync library(folder, all_games());
  GameSession session(find_game("connect4"), 1, services.notices);
  session.set_player(Side::Second, session.game().parse_player("human"));
  while (write(report, "m", 1) == 1) {
    if (session.cursor().outcome()) session.restart();
    session.play(session.position().legal_moves().back());
    library.follow(session, LibrarySync::Board::Play);
    services.writer.wait();
  }
  _exit(1);
}

TEST_CASE("a kill at any moment leaves a sound library, which lacks at most the last move") {
  const test::ScratchFolder folder;
  Rng rng(12);
  std::int64_t stored = 0;
  for (int round = 0; round < 200; ++round) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) play_until_killed(folder.path(), ends[1]);
    close(ends[1]);
    std::int64_t played = 0;
    char byte = 0;
    for (auto wanted = rng.below(4); wanted > 0 && read(ends[0], &byte, 1) == 1; --wanted) ++played;
    const double delay = rng.unit() * 0.004;
    for (const Stopwatch clock; clock.seconds() < delay;) continue;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(ends[0], &byte, 1) == 1) ++played;
    close(ends[0]);

    Library library(folder.path(), all_games());
    const std::vector<GameId> ids = library.find();
    const std::int64_t before = std::exchange(stored, 0);
    for (const GameId id : ids) stored += library.entry(id).plies;
    REQUIRE(stored - before >= played - 1);
    REQUIRE(stored - before <= played);
    if (ids.empty()) continue;
    REQUIRE(std::ssize(library.load(ids.front()).game.main_line()) ==
            library.entry(ids.front()).plies);
    REQUIRE(database_in(folder).integer(
                "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'") == 0);
  }
  CHECK(stored > 50);
}
#endif

}  // namespace
}  // namespace ply::storage
