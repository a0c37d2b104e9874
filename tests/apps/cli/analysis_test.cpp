#include "apps/cli/harness.hpp"
#include "core/files.hpp"

namespace ply::cli {
namespace {

TEST_CASE("analyse lists every move, best first, and explains the best") {
  const Json json = json_of({"analyse", "tictactoe", "--moves", "1425", "--player", "pvs"});
  REQUIRE(json["moves"].size() == 5);
  CHECK(json["moves"][0]["move"] == "3");
  CHECK(json["moves"][0]["score"] == Json{{"kind", "win"}, {"value", 1}});
  CHECK(json["moves"][4]["score"] == Json{{"kind", "loss"}, {"value", 2}});
  CHECK(json["explanation"] == "Cell 3 wins the game.");
  CHECK(json_of({"analyse", "chess", "--player", "engine:depth=2"})["moves"].size() == 20);
  check_mentions(output_of({"analyse", "tictactoe", "--moves", "1"}), {"loss in 6", "Expected"});
  check_refused({"analyse", "chess", "--player", "random"}, {"'random'", "no scores"});
  check_refused({"analyse", "tictactoe", "--moves", "14253"}, {"the game is over"});
}

TEST_CASE("evaluate lists terms that add up to the score of the side to move") {
  const Json centre = json_of({"evaluate", "tictactoe", "--moves", "5"});
  CHECK(centre["score"] == -4);
  CHECK(centre["terms"][1] == Json{{"name", "One in a line"}, {"value", -4}});
  for (const char* player : {"pvs", "mcts", "alphabeta:queen_value=2000"}) {
    const Json json = json_of({"evaluate", "chess", "--moves", "e4 d5 exd5", "--player", player});
    int sum = 0;
    for (const Json& term : json["terms"]) sum += term["value"].get<int>();
    CHECK(json["score"] == sum);
    CHECK(json["terms"][0]["value"] < 0);
  }
  check_mentions(output_of({"evaluate", "connect4", "--position", "4", "--player", "level:n=5"}),
                 {"Centre column", "Score for Yellow"});
  check_refused({"evaluate", "connect4", "--player", "solver"}, {"no evaluation", "pvs"});
  check_refused({"evaluate", "tictactoe", "--moves", "14253"}, {"the game is over"});
}

TEST_CASE("review marks each move and names the turning point") {
  const Json json = json_of({"review", "tictactoe", "--moves", "1259476"});
  CHECK(json["turning_point"] == 2);
  CHECK(json["moves"][1]["mark"] == "blunder");
  CHECK(json["moves"][1]["better"]["move"] == "5");
  CHECK(json["moves"][0]["better"].is_null());
  check_mentions(output_of({"review", "connect4", "--position", "4455", "--moves", "3 2 6",
                            "--player", "alphabeta:depth=5"}),
                 {"blunder", "Yellow's move 2, column 5"});
  check_refused({"review", "chess"}, {"no moves to review"});
}

TEST_CASE("review gives accuracies, the opening and themes") {
  const Json json = json_of({"review", "chess", "--moves", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
                             "--player", "engine:nodes=10000"});
  CHECK(json["accuracy"]["first"] > json["accuracy"]["second"]);
  CHECK(json["opening"]["eco"] == "C23");
  CHECK(json["moves"][5]["themes"] == Json{"mate"});
  CHECK(json["moves"][0]["themes"].empty());
  CHECK(json_of({"review", "tictactoe", "--moves", "5"})["opening"].is_null());
}

TEST_CASE("puzzles come from the mistakes in a file's games") {
  const ScratchFolder folder;
  write_file(folder.path("games.pgn"), "1. e4 e5 *\n\n1. e4 e5 2. Nf3 Qg5 3. a3 *\n");
  const Json json =
      json_of({"puzzles", folder.path("games.pgn"), "--player", "engine:nodes=10000"});
  REQUIRE(json["puzzles"].size() == 1);
  const Json& puzzle = json["puzzles"][0];
  CHECK(puzzle["game"] == "chess");
  CHECK(puzzle["number"] == 2);
  CHECK(puzzle["position"] == "rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
  CHECK(puzzle["solution"] == Json{"f3g5"});
  CHECK(puzzle["themes"] == Json{"material", "hanging_piece"});
}

}  // namespace
}  // namespace ply::cli
