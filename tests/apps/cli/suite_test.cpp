#include "terminal/suite.hpp"

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "games/connect4/commands/commands.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

struct SuiteFile : ScratchFolder {
  explicit SuiteFile(std::string_view text) { write_file(path("suite"), text); }
  Words words(const std::string& game, const std::string& player) const {
    return {"suite", game, path("suite"), "--player", player};
  }
};

TEST_CASE("an EPD position is solved by any of its best moves, and by none that it avoids") {
  const SuiteFile file(
      "\xEF\xBB\xBF# The only mate is Ra8.\r\n"
      "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7 Ra8#; id \"either; way\";\r\n\r\n"
      "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 c0 \"bm Ra8;\"; bm a1a7\r\n"
      "6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8+;\r\n"
      "6k1/5ppp/8/8/8/8/8/R3K3 w - - am Kd1, Kf1;");
  const Json result = json_of(file.words("chess", "tactical"));
  CHECK(result["solved"] == 2);
  CHECK(result["total"] == 4);
  const Json& positions = result["positions"];
  CHECK(positions[0]["id"] == "either; way");
  CHECK(positions[0]["move"] == "a1a8");
  CHECK(positions[1]["line"] == 4);
  CHECK(positions[1]["solved"] == false);
  CHECK(positions[2]["solved"] == false);
  CHECK(positions[3]["expected"] == "not Kd1 or Kf1");
  check_mentions(output_of(file.words("chess", "tactical")), {"2 of 4 (50.0%)", "not Ra8#"});
}

TEST_CASE("a Connect Four position is solved by the moves that keep its score") {
  const auto solving = [](std::string_view line) {
    const SuiteCase test = connect4_suite_reader()(line);
    std::string moves;
    for (const Move move : test.position.legal_moves()) {
      if (test.accepts(move, {})) moves += test.position.move_id(move);
    }
    std::ranges::sort(moves);
    return moves;
  };
  CHECK(solving("- 1") == "4");
  CHECK(solving("4455 18") == "36");
  CHECK(solving("445566,18") == "37");
}

TEST_CASE("the solver solves all of Pons's end games, and a random player does not" *
          doctest::skip(!test::outside_data("connect4/Test_L3_R1"))) {
  const std::string path = test::outside_data("connect4/Test_L3_R1").value();
  CHECK(json_of({"suite", "connect4", path, "--player", "solver:tt_mb=1"})["solved"] == 1000);
  CHECK(json_of({"suite", "connect4", path, "--player", "random", "--seed", "1"})["solved"] < 800);
}

TEST_CASE("a bad suite is refused by its line") {
  const auto refused = [](const std::string& game, std::string_view text, const Words& pieces) {
    check_refused(SuiteFile(text).words(game, "random"), pieces);
  };
  refused("chess", "\n6k1/5ppp/8/8/8/8/8/R3K3 w - - id \"x\";", {"line 2", "no best move"});
  refused("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Qh5;", {"line 1", "Qh5"});
  refused("connect4", "Moves,score\n44 1\n4453\n", {"line 3", "their score"});
  refused("connect4", "44 30", {"30 cannot be the score"});
  refused("connect4", "1212121 0", {"already over"});
  refused("connect4", "# nothing", {"no positions"});
  refused("tictactoe", "x........", {"use connect4"});
}

}  // namespace
}  // namespace ply::cli
