#include "storage/recent_games.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::storage {
namespace {

/// A running copy of the arcade, with two people at Connect Four.
struct Copy {
  explicit Copy(const test::ScratchFolder& scratch) : folder(services.writer, scratch.path()) {
    session.set_player(Side::Second, game.parse_player("human"));
    autosave.follow(session);
  }

  void play(std::string_view moves) {
    for (const Move move : session.position().parse_moves(moves)) {
      session.play(move);
      autosave.follow(session);
    }
  }

  void load(std::string_view moves) {
    session.load(GameTree(game.start_position(), game.start_position().parse_moves(moves)));
    autosave.follow(session);
  }

  std::string offered() const {
    std::vector<std::string> games;
    for (const GameTree* saved : autosave.unfinished(game)) {
      games.push_back(saved->final_position().text());
    }
    return join(games, " ");
  }

  std::string on_disk() {
    folder.flush();
    std::vector<std::string> games;
    const std::string text = read_file(folder.path() + "autosave.json", 1);
    for (const ListItem& item : split_games(text)) {
      games.push_back(parse_game(item.text, all_games()).final_position().text());
    }
    return join(games, " ");
  }

  const GameModule& game = find_game("connect4");
  test::Services services;
  DataFolder folder;
  RecentGames autosave{folder, all_games()};
  GameSession session{game, 1, services.notices};
};

TEST_CASE("the game played last is first in the file, and its last move is there too") {
  const test::ScratchFolder scratch;
  Copy copy(scratch);
  copy.play("12");
  GameSession other(find_game("tictactoe"), 1, copy.services.notices);
  other.play(other.position().parse_move("5"));
  copy.autosave.follow(other);
  CHECK(copy.on_disk() == "....x.... 12");
  copy.play("12121");
  CHECK(copy.on_disk() == "1212121 ....x....");
  CHECK(Copy(scratch).offered().empty());

  copy.session.seek(3);
  copy.autosave.follow(copy.session);
  CHECK(copy.offered().empty());
  copy.session.undo();
  copy.session.seek(2);
  copy.autosave.follow(copy.session);
  copy.folder.flush();
  CHECK(Copy(scratch).offered() == "1212121");
}

TEST_CASE("a game that is displaced stays on offer, and one that is given up does not") {
  const test::ScratchFolder scratch;
  Copy(scratch).play("11");
  Copy copy(scratch);
  copy.play("22");
  CHECK(copy.services.notices.take());
  for (const char* browsed : {"31", "32", "33"}) copy.load(browsed);
  CHECK(copy.offered() == "33 22 11");
  copy.play("4");
  copy.load("");
  CHECK(copy.offered() == "22 11");
  CHECK(copy.on_disk() == "334 22 11");

  copy.autosave.resume(copy.session, 1);
  copy.play("5");
  copy.autosave.put_away(copy.session, 1);
  CHECK(copy.on_disk() == "115 334 22");
  CHECK(Copy(scratch).offered() == "115");
}

TEST_CASE("a line that was taken back is saved as a variation of the one in play") {
  const test::ScratchFolder scratch;
  {
    Copy copy(scratch);
    copy.play("1212121");
    copy.session.undo();
    copy.play("5");
    CHECK(copy.on_disk() == "1212125");
  }
  Copy copy(scratch);
  copy.autosave.resume(copy.session, 0);
  const GameCursor& cursor = copy.session.cursor();
  CHECK(cursor.position().text() == "1212125");
  CHECK(cursor.tree().children(cursor.node_at(6)).size() == 2);
}

TEST_CASE("two copies that continue one game each keep their own") {
  const test::ScratchFolder scratch;
  Copy(scratch).play("44");
  Copy one(scratch);
  one.autosave.resume(one.session, 0);
  one.play("1");
  CHECK(one.on_disk() == "441");

  Copy two(scratch);
  one.play("2");
  CHECK(one.on_disk() == "4412");
  two.autosave.resume(two.session, 0);
  two.play("7");
  CHECK(two.on_disk() == "4417 4412");
  one.play("3");
  CHECK(one.on_disk() == "44123 4417");
}

TEST_CASE("finished games make room, and never at the cost of an unfinished one") {
  const test::ScratchFolder scratch;
  Copy(scratch).play("44");
  Copy copy(scratch);
  for (std::size_t game = 0; game < RecentGames::kMostOthers + 5; ++game) {
    copy.play("1212121");
    copy.load("");
  }
  const std::string games = copy.on_disk();
  CHECK(split(games).size() == RecentGames::kMostOthers + 1);
  CHECK(games.ends_with(" 44"));
}

}  // namespace
}  // namespace ply::storage
