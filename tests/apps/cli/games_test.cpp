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

}  // namespace
}  // namespace ply::cli
