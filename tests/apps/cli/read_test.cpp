#include <filesystem>

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "storage/game_file.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

constexpr std::string_view kThreeGames =
    "[White \"R\xE9ti\"]\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 Ke7 *\n\n1. d4 d5 *\n";

TEST_CASE("read lists every game, and names the bad one") {
  const ScratchFolder folder;
  const std::string path = folder.path("games.pgn");
  write_file(path, kThreeGames);
  const Transcript listing = invoke({"read", path, "--json"});
  CHECK(listing.status == 2);
  check_mentions(listing.err, {"--encoding", "game 2, line 4, move 1...: 'Ke7'", "1 of 3 games"});
  const Json games = Json::parse(listing.out)["games"];
  REQUIRE(games.size() == 3);
  CHECK(games[0] == Json::parse(R"({"number":1,"game":"chess","tags":{"White":"R\ufffdti"},
      "plies":4,"position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
      "error":null})"));
  CHECK(games[1]["error_line"] == 4);
  CHECK(games[1]["error_move"] == "1... Ke7");
  CHECK(games[2]["error"].is_null());

  const Transcript table = invoke({"read", path, "--encoding", "windows-1252"}, true);
  check_mentions(table.out, {"Réti", "error on line 4"});
  check_mentions(table.err, {"% reading"});
  CHECK(table.err.find("--encoding") == std::string::npos);
  check_refused({"read", path, "--encoding", "runes"}, {"unknown encoding 'runes'"});
}

TEST_CASE("read takes the arcade's own files, and refuses what it cannot take") {
  CHECK(json_of({"read", test::fixture("apps/cli/fixtures/games_v1.json")})["games"][0]["plies"] >
        0);
  const ScratchFolder folder;
  const std::string path = folder.path("games");
  check_refused({"read", path}, {"cannot read"});
  write_file(path, R"({"format":"plyground-games","version":99,"games":[]})");
  check_refused({"read", path}, {"cannot open", "newer"});
  std::filesystem::resize_file(path, (storage::kMaxFileMb << 20) + 1);
  check_refused({"read", path}, {"too large"});
}

TEST_CASE("review takes a game of a file") {
  const ScratchFolder folder;
  const std::string path = folder.path("games.pgn");
  write_file(path, kThreeGames);
  const Transcript first = invoke({"review", path, "--player", "pvs:depth=2", "--json"});
  CHECK(Json::parse(first.out)["turning_point"] == 3);
  check_mentions(first.err, {"first of 3 games", "--number"});
  const Json third =
      json_of({"review", path, "--number", "3", "--encoding", "latin1", "--player", "pvs:depth=1"});
  CHECK(third["moves"][1]["move"] == "d7d5");
  check_refused({"review", path, "--number", "2"}, {"game 2, line 4"});
  check_refused({"review", path, "--number", "4"}, {"--number", "3"});
  check_refused({"review", path, "--moves", "e4"}, {"a FILE has its own"});
  check_refused({"review", "chess", "--number", "1"}, {"go with a FILE"});
}

}  // namespace
}  // namespace ply::cli
