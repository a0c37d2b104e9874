#include "storage/library/library_sync.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::storage {
namespace {

using Board = LibrarySync::Board;

/// A running copy of the arcade, with two people at Connect Four.
struct Copy {
  explicit Copy(const test::ScratchFolder& scratch) : folder(services.writer, scratch.path()) {
    session.set_player(Side::Second, game.parse_player("human"));
    library.follow(session, Board::Play);
  }

  void play(std::string_view moves) {
    for (const Move move : session.position().parse_moves(moves)) {
      session.play(move);
      library.follow(session, Board::Play);
    }
  }

  void load(std::string_view moves) {
    session.load(GameTree(game.start_position(), game.start_position().parse_moves(moves)));
    library.follow(session, Board::Play);
  }

  std::string offered() const {
    std::vector<std::string> games;
    for (const GameTree* saved : library.unfinished(game)) {
      games.push_back(saved->final_position().text());
    }
    return join(games, " ");
  }

  std::string on_disk() {
    folder.flush();
    std::vector<std::string> games;
    Library stored(folder.path(), all_games());
    for (const GameId id : stored.find())
      games.push_back(stored.load(id).game.final_position().text());
    return join(games, " ");
  }

  const GameModule& game = find_game("connect4");
  test::Services services;
  DataFolder folder;
  LibrarySync library{folder, all_games()};
  GameSession session{game, 1, services.notices};
};

TEST_CASE("the game played last is first in the library, and its last move is there too") {
  const test::ScratchFolder scratch;
  Copy copy(scratch);
  copy.play("12");
  GameSession other(find_game("tictactoe"), 1, copy.services.notices);
  other.play(other.position().parse_move("5"));
  copy.library.follow(other, Board::Play);
  CHECK(copy.on_disk() == "....x.... 12");
  copy.play("12121");
  CHECK(copy.on_disk() == "1212121 ....x....");
  CHECK(Copy(scratch).offered().empty());

  copy.session.seek(3);
  copy.library.follow(copy.session, Board::Play);
  CHECK(copy.offered().empty());
}

TEST_CASE("a game that is displaced stays on offer, and one that is given up does not") {
  const test::ScratchFolder scratch;
  Copy(scratch).play("11");
  Copy copy(scratch);
  copy.play("22");
  CHECK(copy.services.notices.take());
  for (const char* browsed : {"31", "32", "33"}) copy.load(browsed);
  CHECK(copy.offered() == "33 32 31 22 11");
  copy.play("4");
  copy.load("");
  CHECK(copy.offered() == "32 31 22 11");
  CHECK(copy.on_disk() == "334 32 31 22 11");

  copy.library.resume(copy.session, 3);
  copy.play("5");
  copy.library.put_away(copy.session, 1);
  CHECK(copy.on_disk() == "115 334 32 31 22");
  CHECK(Copy(scratch).offered() == "115 31 22");
}

TEST_CASE("a line that was taken back is stored as a variation of the one in play") {
  const test::ScratchFolder scratch;
  {
    Copy copy(scratch);
    copy.play("121212");
    copy.session.undo();
    copy.play("5");
    CHECK(copy.on_disk() == "121215");
  }
  Copy copy(scratch);
  copy.library.resume(copy.session, 0);
  const GameCursor& cursor = copy.session.cursor();
  CHECK(cursor.position().text() == "121215");
  CHECK(cursor.tree().children(cursor.node_at(5)).size() == 2);
}

TEST_CASE("a move after the end of a game leaves it whole") {
  const test::ScratchFolder scratch;
  Copy copy(scratch);
  copy.play("1212121");
  copy.session.undo();
  copy.play("5");
  CHECK(copy.on_disk() == "1212121");
  Library stored(scratch.path(), all_games());
  const LibraryEntry entry = stored.entry(stored.find().at(0));
  CHECK(entry.result == "1-0");
  CHECK(entry.variations == 1);
}

TEST_CASE("a game on an analysis board is stored once it is changed or studied") {
  const test::ScratchFolder scratch;
  Copy copy(scratch);
  const auto open = [&](std::string_view moves, Board board) {
    copy.session.load(
        GameTree(copy.game.start_position(), copy.game.start_position().parse_moves(moves)));
    copy.library.follow(copy.session, board);
    copy.session.seek(1);
    copy.library.follow(copy.session, board);
  };
  open("11", Board::Analysis);
  open("22", Board::Studied);
  open("33", Board::Analysis);
  copy.session.seek(2);
  copy.session.play(Move{3});
  copy.library.follow(copy.session, Board::Analysis);
  CHECK(copy.on_disk() == "334 22");
  CHECK(copy.offered().empty());
}

TEST_CASE("two copies that continue one game each keep their own") {
  const test::ScratchFolder scratch;
  Copy(scratch).play("44");
  Copy one(scratch);
  one.library.resume(one.session, 0);
  one.play("1");
  CHECK(one.on_disk() == "441");

  Copy two(scratch);
  one.play("2");
  CHECK(one.on_disk() == "4412");
  two.library.resume(two.session, 0);
  two.play("7");
  CHECK(two.on_disk() == "4417 4412");
  one.play("3");
  CHECK(one.on_disk() == "44123 4417");
}

TEST_CASE("no game makes room for another") {
  const test::ScratchFolder scratch;
  Copy copy(scratch);
  for (int game = 0; game < 205; ++game) copy.load("44");
  for (int game = 0; game < 25; ++game) {
    copy.load("");
    copy.play("1212121");
  }
  CHECK(split(copy.on_disk()).size() == 230);
}

}  // namespace
}  // namespace ply::storage
