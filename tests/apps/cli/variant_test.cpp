#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

TEST_CASE("every command that takes a position takes its variant") {
  const auto in_chess960 = [](Words words) {
    words.insert(words.end(), {"--variant", "chess960", "--position", "3k4/8/8/8/8/8/8/RK6 w Q"});
    return json_of(words);
  };
  const Json shown = in_chess960({"show", "chess"});
  CHECK(shown["variant"] == "chess960");
  CHECK(shown["legal_moves"].back() == "b1a1");
  CHECK(in_chess960({"perft", "chess", "--depth", "1"})["nodes"] == 12);
  const std::string player = "engine:depth=2,tt_mb=1";
  check_mentions(in_chess960({"analyse", "chess", "--player", player}).dump(), {"b1a1"});
  check_mentions(in_chess960({"review", "chess", "--moves", "O-O-O", "--player", player}).dump(),
                 {"b1a1"});
  CHECK(in_chess960({"best", "chess", "--moves", "b1a1", "--player", player}).contains("move"));

  check_refused({"show", "chess", "--variant", "atomic"}, {"atomic", "standard, chess960"});
  check_refused({"show", "connect4", "--variant", "chess960"}, {"connect4 has standard"});
}

TEST_CASE("a match in a variant plays each pair from another of its starts") {
  const ScratchFolder folder;
  const std::string out = folder.path("games.json");
  json_of({"match", "chess", "random", "random", "--games", "4", "--variant", "chess960", "--seed",
           "1", "--out", out});
  const Json games = Json::parse(read_file(out, 1))["games"];
  CHECK(games[0]["variant"] == "chess960");
  CHECK(games[0]["position"] == games[1]["position"]);
  CHECK(games[0]["position"] != games[2]["position"]);
}

TEST_CASE("a save of Chess960 becomes PGN and a save again") {
  const ScratchFolder folder;
  const std::string save = test::fixture("apps/cli/fixtures/chess960_v2.json");
  json_of({"convert", save, "--out", folder.path("games.pgn")});
  json_of({"convert", folder.path("games.pgn"), "--out", folder.path("games.json")});
  const Json before = Json::parse(read_file(save, 1))["games"][0];
  const Json again = Json::parse(read_file(folder.path("games.json"), 1))["games"][0];
  for (const char* field : {"variant", "position", "moves"}) CHECK(again[field] == before[field]);
}

}  // namespace
}  // namespace ply::cli
