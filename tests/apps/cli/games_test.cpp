#include <filesystem>

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "storage/library/sqlite.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

struct StoredGames {
  StoredGames() {
    std::filesystem::copy(test::fixture("storage/fixtures/library_v1.sqlite"), library);
  }
  Words games(Words more = {}) const {
    more.insert(more.begin(), {"games", "--data-dir", folder.path()});
    return more;
  }

  ScratchFolder folder;
  std::string library = folder.path("library.sqlite");
};

TEST_CASE_FIXTURE(StoredGames, "games lists the library as read lists its export, with results") {
  const std::string save = folder.path("all.json");
  Json listed = json_of(games({"--out", save}))["games"];
  REQUIRE(listed.size() == 10);
  CHECK(listed[0]["result"].is_null());
  CHECK(std::ranges::count(listed, "first", [](const Json& game) { return game["result"]; }) > 0);
  for (Json& game : listed) {
    game.erase("result");
    game.erase("reason");
  }
  CHECK(listed == json_of({"read", save})["games"]);
  check_refused(games({"--out", save}), {"--force"});
  check_refused(games({"--out", library, "--force"}), {"library.sqlite"});
}

TEST_CASE_FIXTURE(StoredGames, "games names a damaged game, and lists the others") {
  storage::sqlite::Connection(library, false).execute("UPDATE texts SET text = '{' WHERE id = 1");
  const Transcript transcript = invoke(games({"--json"}));
  CHECK(transcript.status == 2);
  CHECK(Json::parse(transcript.out)["games"].size() == 10);
  check_mentions(transcript.err, {"1 of 10 games"});
}

TEST_CASE("games writes nothing into a folder without a library, and refuses one that is absent") {
  const ScratchFolder folder;
  CHECK(json_of({"games", "--data-dir", folder.path()})["games"].empty());
  CHECK(std::filesystem::is_empty(folder.path()));
  check_refused({"games", "--data-dir", folder.path("absent")}, {"not a folder"});
}

TEST_CASE_FIXTURE(StoredGames, "games writes the chess games as PGN, and counts the others") {
  const Transcript transcript = invoke(games({"--json", "--out", folder.path("chess.pgn")}));
  CHECK(transcript.status == 0);
  CHECK(Json::parse(transcript.out)["games"].size() == 10);
  check_mentions(transcript.err, {"3 of the 10 games"});
  CHECK(json_of({"read", folder.path("chess.pgn")})["games"].size() == 7);

  storage::sqlite::Connection(library, false).execute("UPDATE games SET deleted = game = 'chess'");
  check_refused(games({"--out", folder.path("none.pgn")}), {".json"});
  CHECK_FALSE(std::filesystem::exists(folder.path("none.pgn")));
}

TEST_CASE("games never writes over the files of release 1.0.0 that it reads") {
  const ScratchFolder folder;
  for (const std::string name : {"autosave.json", "records.json"}) {
    std::filesystem::copy(test::fixture("storage/fixtures/folder_v1/" + name), folder.path(name));
    check_refused({"games", "--data-dir", folder.path(), "--out", folder.path(name), "--force"},
                  {"an input"});
  }
}

}  // namespace
}  // namespace ply::cli
