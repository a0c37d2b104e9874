#include "apps/cli/harness.hpp"
#include "core/files.hpp"

namespace ply::cli {
namespace {

TEST_CASE("compare gives for each spec what best gives") {
  const Words specs{"alphabeta:depth=4", "pvs:depth=5", "mcts:nodes=200"};
  const Json results = json_of({"compare", "connect4", "--position", "4453", specs[0], specs[1],
                                specs[2], "--seed", "3"})["results"];
  REQUIRE(results.size() == specs.size());
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const Json best =
        json_of({"best", "connect4", "--position", "4453", "--player", specs[i], "--seed", "3"});
    CHECK(results[i].size() == best.size());
    for (const char* field : {"player", "move", "score", "depth", "nodes", "line"}) {
      CHECK(results[i][field] == best[field]);
    }
  }
}

TEST_CASE("compare runs a preset and writes CSV") {
  const ScratchFolder folder;
  const std::string path = folder.path("textbook.csv");
  check_mentions(output_of({"compare", "tictactoe", "--preset", "textbook", "--csv", path}),
                 {"549,946", "18,297", "Build"});
  check_mentions(read_file(path, 1), {"player,move,", ",18297,549946,"});
}

TEST_CASE("compare refuses what it cannot run") {
  check_refused({"compare", "chess"}, {"players", "--preset"});
  check_refused({"compare", "chess", "--preset", "all"}, {"'all'", "heuristics"});
  check_refused({"compare", "chess", "pvs", "human"}, {"human"});
}

}  // namespace
}  // namespace ply::cli
