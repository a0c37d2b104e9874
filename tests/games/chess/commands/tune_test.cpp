#include "apps/cli/harness.hpp"
#include "core/files.hpp"

namespace ply::cli {
namespace {

TEST_CASE("tune chess resumes an interrupted file to the games that one run would give") {
  const ScratchFolder folder;
  const std::string whole = folder.path("whole.games");
  const std::string broken = folder.path("broken.games");
  output_of({"tune", "chess", whole, "--games", "4", "--nodes", "200", "--seed", "7"});
  const std::string games = read_file(whole, 1);
  write_file(broken, games.substr(0, games.size() - 20));

  CHECK(json_of({"tune", "chess", broken, "--games", "4"})["played"] == 1);
  CHECK(read_file(broken, 1) == games);
  check_refused({"tune", "chess", broken, "--games", "5", "--seed", "8"}, {"--seed 7 --nodes 200"});
  check_refused({"tune", "chess", broken, "--out", broken}, {"overwrite"});
  CHECK(read_file(broken, 1) == games);

  const std::string weights = folder.path("weights.cpp");
  CHECK(json_of({"tune", "chess", whole, broken, "--out", weights})["games"] == 8);
  check_mentions(read_file(weights, 1), {"8 self-play games", "kWeights", "// bishop pair"});
}

TEST_CASE("an interrupted tune chess reports the games that its file has") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.games");
  const Json json = json_when_interrupted(
      {"tune", "chess", path, "--games", "500000", "--nodes", "100"}, SIGTERM);
  CHECK(json["games"] > 0);
  CHECK(json["games"] == std::ranges::count(read_file(path, 1), '\n') - 1);
}

TEST_CASE("tune says what it needs, and leaves other files alone") {
  const ScratchFolder folder;
  const std::string notes = folder.path("notes.txt");
  write_file(notes, "My openings\n");
  check_refused({"tune", "chess", notes, "--games", "1"}, {"notes.txt", "line 1"});
  CHECK(read_file(notes, 1) == "My openings\n");
  check_refused({"tune", "chess"}, {"--games", "--out"});
  check_refused({"tune", "tictactoe"}, {"'tictactoe'", "chess"});
}

}  // namespace
}  // namespace ply::cli
