#include "storage/library/studies.hpp"

#include <doctest/doctest.h>

#include <filesystem>

#include "games/catalog.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"

namespace ply::storage {
namespace {

struct Student {
  Student() {
    game.info() = {.game = "tictactoe", .players = {{"alphabeta", "human"}}};
    PlayerInstance instance;
    analysis::Valuer valuer(module, instance, module.parse_player("alphabeta"));
    review = analysis::review(valuer, game);
  }

  void spoil(const char* sql) const {
    sqlite::Connection(folder.path("library.sqlite"), false).execute(sql);
  }

  const GameModule& module = find_game("tictactoe");
  GameTree game{module.start_position(), module.start_position().parse_moves("1259476")};
  analysis::Review review;
  test::ScratchFolder folder;
  Library library{folder.path(), all_games()};
};

TEST_CASE_FIXTURE(Student, "a review is found by its game's moves, unless it is damaged") {
  CHECK(find_review(library, game).empty());
  keep_review(library, game, review, std::nullopt);
  GameTree copy(game.start(), game.main_line());
  copy.info().game = "tictactoe";
  copy.add(NodeId::Root, game.start().parse_move("5"));
  Library reopened(folder.path(), all_games());
  CHECK(find_review(reopened, copy) == review.values);

  for (const char* sql :
       {"UPDATE review_values SET best_line = 'x' WHERE ply = 2",
        "UPDATE review_values SET best_line = '' WHERE ply = 2",
        "UPDATE review_values SET kind = 9", "DELETE FROM review_values WHERE ply = 3",
        "UPDATE review_values SET kind = 0, value = NULL"}) {
    spoil(sql);
    CHECK_MESSAGE(find_review(library, game).empty(), sql);
    keep_review(library, game, review, std::nullopt);
    CHECK(find_review(library, game) == review.values);
  }
}

TEST_CASE_FIXTURE(Student, "a game of the user's is searched for puzzles once") {
  library.store({}, game, GameStatus::Played, true);
  Studies studies = read_studies(library, module);
  REQUIRE(studies.unsearched.size() == 1);
  CHECK(studies.unsearched[0].side == Side::Second);
  CHECK(studies.unsearched[0].values.empty());

  keep_review(library, game, review, Side::Second);
  studies = read_studies(library, module);
  REQUIRE(studies.unsearched.size() == 1);
  CHECK(studies.unsearched[0].values == review.values);

  note_searched(library, game);
  keep_review(library, game, review, Side::Second);
  studies = read_studies(library, module);
  CHECK(studies.unsearched.empty());
  CHECK_FALSE(studies.missed.empty());
  CHECK(studies.missed == review.missed_by(Side::Second));
}

TEST_CASE_FIXTURE(Student, "finding a puzzle again does not set its schedule back") {
  const Position position = game.start().after("1");
  KeptPuzzle kept{{position, position.parse_moves("5"), {analysis::theme::kDefence}}, "It's mine."};
  const KeptPuzzle fresh = kept;
  keep_puzzle(library, module, kept);
  kept.schedule.record(true, 20'000);
  keep_puzzle(library, module, kept);
  keep_puzzle(library, module, fresh);
  const Studies studies = read_studies(library, module);
  REQUIRE(studies.puzzles.size() == 1);
  CHECK(studies.puzzles[0].schedule == kept.schedule);
  CHECK(studies.puzzles[0].puzzle.solution == kept.puzzle.solution);
  CHECK(studies.puzzles[0].origin == kept.origin);
}

TEST_CASE("the reviews and puzzles of version 1 of the library open whole") {
  const test::ScratchFolder folder;
  std::filesystem::copy(test::fixture("storage/fixtures/library_v1.sqlite"),
                        folder.path("library.sqlite"));
  Library library(folder.path(), all_games());
  const Studies studies = read_studies(library, find_game("chess"));
  const sqlite::Connection database(folder.path("library.sqlite"), false);
  CHECK_FALSE(studies.puzzles.empty());
  CHECK(std::ssize(studies.puzzles) == database.integer("SELECT count(*) FROM puzzles"));
  CHECK_FALSE(studies.missed.empty());
  auto rows = database.query("SELECT line FROM reviews");
  REQUIRE(rows.next());
  const GameTree game = parse_game(rows.text(0), all_games());
  CHECK(find_review(library, game).size() == game.main_line().size() + 1);
}

}  // namespace
}  // namespace ply::storage
