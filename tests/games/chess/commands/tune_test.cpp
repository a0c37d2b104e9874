#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "games/chess/people/habits.hpp"
#include "games/chess/tune/self_play.hpp"
#include "support/data.hpp"

namespace ply::cli {
namespace {

TEST_CASE("tune chess resumes an interrupted file to the games that one run would give") {
  const ScratchFolder folder;
  const std::string whole = folder.path("whole.games");
  const std::string broken = folder.path("broken.games");
  output_of({"tune", "chess", whole, "--games", "35", "--nodes", "20", "--seed", "7"});
  const std::string games = read_file(whole, 1);
  write_file(broken, games.substr(0, games.size() - 20));

  CHECK(json_of({"tune", "chess", broken, "--games", "35"})["played"] == 1);
  CHECK(read_file(broken, 1) == games);
  check_refused({"tune", "chess", broken, "--games", "36", "--seed", "8"}, {"--seed 7 --nodes 20"});
  check_refused({"tune", "chess", broken, "--out", broken}, {"overwrite"});
  CHECK(read_file(broken, 1) == games);

  const std::string weights = folder.path("weights.cpp");
  CHECK(json_of({"tune", "chess", whole, broken, "--out", weights})["games"] == 70);
  check_mentions(read_file(weights, 1), {"70 self-play games", "kWeights", "// bishop pair"});
}

TEST_CASE("tune chess carries on a file of release 1.0.0, and keeps its games") {
  const ScratchFolder folder;
  const std::string path = folder.path("old.games");
  const std::string old =
      read_file(test::fixture("games/chess/engine/fixtures/self_play_v1.games"), 1);
  write_file(path, old);
  CHECK(json_of({"tune", "chess", path, "--games", "3"})["played"] == 1);
  CHECK(game_bytes(chess::engine::read_self_play(path).games.at(1)) ==
        game_bytes(chess::engine::parse_self_play(old).games.at(1)));
}

TEST_CASE("tune chess fits habits to rated games, and compares the levels on those held out") {
  const ScratchFolder folder;
  const std::string games = folder.path("rated.pgn");
  const std::string habits = folder.path("mine.habits");
  const std::string game =
      "[WhiteElo \"1290\"]\r\n[BlackElo \"1900\"]\r\n\r\n"
      "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. Nxe5 Nxe5 7. O-O *\r\n\r\n";
  write_file(games, game);
  check_refused({"tune", "chess", games, "--habits", habits}, {"five games"});
  check_refused({"tune", "chess", games, "--habits", habits, "--games", "3"}, {"--habits"});

  write_file(games, "\xEF\xBB\xBF" + game + game + game + game + game);
  const auto result = json_of({"tune", "chess", games, "--habits", habits});
  CHECK(result["games"] == 5);
  CHECK(result["held_out"] == 1);
  REQUIRE(result["levels"].size() == 2);
  CHECK(result["levels"][0]["level"] == 4);
  CHECK(result["levels"][0]["moves"] == 2);
  CHECK(result["levels"][0]["people_blunders"] == 0.5);
  CHECK(result["levels"][1]["same_move"] == 1);
  CHECK_NOTHROW(chess::people::parse_habits(read_file(habits, 1)));
  check_refused({"tune", "chess", games, "--habits", habits}, {"--force"});
}

TEST_CASE("tune chess makes a network from nothing, which then plays and is trained further") {
  const ScratchFolder folder;
  const std::string games = folder.path("a.games");
  const std::string more = folder.path("b.games");
  const std::string first = folder.path("1.network");
  const std::string second = folder.path("2.network");
  output_of({"tune", "chess", games, "--games", "20", "--nodes", "20", "--from", "classic"});
  CHECK(json_of({"tune", "chess", games, "--network", first, "--from", "classic"})["games"] == 20);
  output_of({"tune", "chess", more, "--games", "5", "--nodes", "20", "--from", first});
  output_of({"tune", "chess", games, more, "--network", second, "--from", first, "--threads", "2",
             "--epochs", "10"});
  CHECK((read_file(second, 1) != read_file(first, 1)));

  const auto search_with = [](const std::string& network) {
    return json_of({"best", "chess", "--player", "engine:depth=6,network=" + network})["nodes"];
  };
  CHECK(search_with(first) != search_with(""));
  check_refused({"best", "chess", "--player", "engine:network=" + games},
                {"a.games", "not a chess network"});
  check_refused({"tune", "chess", games, "--network", first}, {"--force"});
  check_refused({"tune", "chess", games, "--network", first, "--from", first, "--force"},
                {"overwrite"});
}

TEST_CASE("an interrupted tune chess reports the games that its file has") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.games");
  const Json json = json_when_interrupted(
      {"tune", "chess", path, "--games", "500000", "--nodes", "100"}, SIGTERM);
  CHECK(json["games"] > 0);
  CHECK(json["games"] == chess::engine::read_self_play(path).games.size());
}

TEST_CASE("tune says what it needs, and leaves other files alone") {
  const ScratchFolder folder;
  const std::string notes = folder.path("notes.txt");
  write_file(notes, "My openings\n");
  check_refused({"tune", "chess", notes, "--games", "1"}, {"notes.txt", "line 1"});
  CHECK(read_file(notes, 1) == "My openings\n");
  check_refused({"tune", "chess"}, {"--games", "--network", "--out"});
  check_refused({"tune", "chess", "--network", folder.path("a.network")}, {"at least one FILE"});
  check_refused({"tune", "tictactoe"}, {"'tictactoe'", "chess"});
}

}  // namespace
}  // namespace ply::cli
