#include <filesystem>

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

struct Conversion {
  Transcript convert(std::string_view text, const std::string& out) const {
    write_file(input, text);
    return invoke({"convert", input, "--out", out});
  }

  ScratchFolder folder;
  std::string input = folder.path("input");
  std::string pgn = folder.path("games.pgn");
  std::string save = folder.path("games.json");
};

TEST_CASE_FIXTURE(Conversion, "convert keeps results, variations and comments, there and back") {
  const std::string moves = "1. e4 $1 {Best} (1. d4 d5 (1... f5 {Dutch})) 1... e5 0-1";
  CHECK(convert("[White \"Ann\"]\n\n" + moves + "\n\n1. c4 1/2-1/2\n", save).out ==
        "Wrote 2 games.\n");
  CHECK(Json::parse(read_file(save, 1))["games"][0]["result"] == "second");
  CHECK(json_of({"convert", save, "--out", pgn})["games"] == 2);
  check_mentions(read_file(pgn, 1), {"[White \"Ann\"]", moves, "1. c4 1/2-1/2"});
}

TEST_CASE_FIXTURE(Conversion, "convert asks for the encoding of bytes that do not decode") {
  const std::string latin1 = test::fixture("apps/cli/fixtures/latin1.pgn");
  check_refused({"convert", latin1, "--out", pgn}, {"--encoding"});
  CHECK_FALSE(std::filesystem::exists(pgn));
  output_of({"convert", latin1, "--out", pgn, "--encoding", "latin1"});
  CHECK(json_of({"read", pgn})["games"][0]["tags"]["White"] ==
        json_of({"read", latin1, "--encoding", "latin1"})["games"][0]["tags"]["White"]);
}

TEST_CASE_FIXTURE(Conversion, "convert writes the sound games, and fails naming the damage") {
  const Transcript transcript = convert("1. e4 *\n\n1. e4 Ke7 *\n\n1. d4 (1. Ke2) *\n", save);
  CHECK(transcript.status == 2);
  check_mentions(transcript.err, {"game 2, line 3", "'Ke7'", "game 3, line 5", "2 of 3 games"});
  CHECK(json_of({"read", save})["games"].size() == 2);
}

TEST_CASE_FIXTURE(Conversion, "convert makes no file when no game fits") {
  check_refused({"convert", test::fixture("apps/cli/fixtures/games_v1.json"), "--out", pgn},
                {"game 1: PGN cannot hold", "0 of 2 games"});
  CHECK_FALSE(std::filesystem::exists(pgn));
}

TEST_CASE_FIXTURE(Conversion, "convert leaves out an outside engine's path and options") {
  for (const std::string& out : {pgn, save}) {
    CHECK(convert(
              R"({"format":"plyground-games","version":1,"games":[{"game":"chess","moves":["e2e4"],
        "first":"uci:cmd=/home/secret/Fish,option.Key=secret","second":"gone:option.Key=secret"}]})",
              out)
              .status == 0);
    CHECK(read_file(out, 1).find("secret") == std::string::npos);
    check_mentions(read_file(out, 1), {"\"Fish\""});
  }
}

}  // namespace
}  // namespace ply::cli
