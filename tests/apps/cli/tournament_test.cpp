#include <fmt/format.h>

#include <map>

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "support/systems.hpp"

namespace ply::cli {
namespace {

/// Each name's points and games, as a file of games has them.
std::map<std::string, std::pair<double, int>> scores_in(const std::string& path) {
  std::map<std::string, std::pair<double, int>> scores;
  const auto file = file_formats().open_file(path, {});
  for (std::size_t index = 0; index < file->games().size(); ++index) {
    const GameTree game = file->load(index);
    const auto winner = game.outcome().value().winner;
    for (const Side side : kSides) {
      auto& [points, games] =
          scores[std::string(game.info().tag(side == Side::First ? "White" : "Black"))];
      points += winner ? static_cast<double>(winner == side) : 0.5;
      ++games;
    }
  }
  return scores;
}

void check_agrees_with_games(const Json& result, const std::string& path) {
  const auto scores = scores_in(path);
  REQUIRE(scores.size() == result["standings"].size());
  for (const Json& line : result["standings"]) {
    CHECK(scores.at(line["name"]).first == line["points"].get<double>());
    CHECK(scores.at(line["name"]).second == line["games"].get<int>());
  }
}

std::string agent_playing(std::string_view move) {
  return fmt::format(
      "import json, sys\nfor line in sys.stdin:\n"
      "    moves = json.loads(line)['legal_moves']\n"
      "    print(json.dumps({{'move': {}}}), flush=True)\n",
      move);
}

TEST_CASE("a folder of ten agents, three of them broken, runs with one command" *
          test::needs_python()) {
  const ScratchFolder folder;
  for (int number = 0; number < 7; ++number) {
    write_file(folder.path(fmt::format("student{}.py", number)),
               agent_playing(fmt::format("moves[{} % len(moves)]", number)));
  }
  write_file(folder.path("typo.py"), "def broken(:\n");
  write_file(folder.path("stuck.py"), "import time\ntime.sleep(1000)\n");
  write_file(folder.path("cheat.py"), agent_playing("'99'"));
  write_file(folder.path("README.md"), "Hand in one file each.\n");
  const std::string games = folder.path("games.json");

  const Transcript run = invoke({"tournament", "connect4", folder.path(), "--games", "1",
                                 "--concurrency", "4", "--out", games, "--json", "--seed", "1"});
  REQUIRE(run.status == 0);
  check_mentions(run.err, {"typo: it", "SyntaxError", "stuck: it gave no answer",
                           "cheat: it played the illegal move '99'"});
  const Json result = Json::parse(run.out);
  REQUIRE(result["standings"].size() == 10);
  CHECK(result["pairings"].size() == 45);
  check_agrees_with_games(result, games);
  for (std::size_t rank = 0; rank < 10; ++rank) {
    // Of two broken agents, the one that moves first loses.
    const Json& line = result["standings"][rank];
    const bool broken = !line["name"].get<std::string>().starts_with("student");
    CHECK(broken == (rank >= 7));
    const int wins = line["wins"];
    if (broken) CHECK(wins <= 2);
    const int faults = line["faults"][line["name"] == "cheat" ? "illegal_moves" : "crashes"];
    CHECK(faults == (broken ? 9 - wins : 0));
  }
  CHECK(read_file(games, 1).find(folder.path()) == std::string::npos);
}

TEST_CASE("a gauntlet's namesakes are told apart, and its games are added to a PGN file") {
  const ScratchFolder folder;
  const Words words{"tournament", "chess",   "tactical", "random", "random",
                    "--gauntlet", "--games", "2",        "--out",  folder.path("games.pgn")};
  const Json result = json_of(words);
  CHECK(result["pairings"].size() == 2);
  CHECK(result["pairings"][1]["rival"] == "random #2");
  check_agrees_with_games(result, folder.path("games.pgn"));
  json_of(words);
  CHECK(scores_in(folder.path("games.pgn")).at("tactical").second == 8);
}

TEST_CASE("a seed gives one file of a tournament's games, whatever the concurrency") {
  const ScratchFolder folder;
  const auto file_with = [&](const std::string& concurrency) {
    const std::string path = folder.path(concurrency + ".json");
    output_of({"tournament", "connect4", "alphabeta:depth=1/5", "random", "--games", "30", "--seed",
               "3", "--concurrency", concurrency, "--out", path});
    return read_file(path, 1);
  };
  CHECK(file_with("1") == file_with("6"));
}

TEST_CASE("a sweep gives strength by the setting's value") {
  const Words words{"tournament", "connect4", "alphabeta:depth=4/1", "--games", "40",
                    "--seed",     "1"};
  const Json sweep = json_of(words)["sweeps"][0];
  CHECK(sweep["setting"] == "depth");
  CHECK(sweep["values"][0]["value"] == "1");
  CHECK(sweep["values"][0]["elo"].get<double>() < sweep["values"][1]["elo"].get<double>());
  check_mentions(output_of(words), {"alphabeta:depth=4", "\ndepth ", std::string(40, '#')});
}

TEST_CASE("the standings' CSV keeps names as text, and replaces no file unasked") {
  const ScratchFolder folder;
  const std::string csv = folder.path("standings.csv");
  const Words words{"tournament",
                    "tictactoe",
                    "alphabeta:name==SUM(A1) \"x\"",
                    "reward:name=-b",
                    "--games",
                    "2",
                    "--csv",
                    csv,
                    "--seed",
                    "1"};
  check_mentions(invoke(words).out, {"-b: it chose an illegal move"});
  const std::string text = read_file(csv, 1);
  const auto rows = split(text, "\n");
  REQUIRE(rows.size() == 3);
  CHECK(rows[0].ends_with(R"(,"vs =SUM(A1) ""x""","vs -b")"));
  CHECK(rows[1].starts_with(R"(1,"'=SUM(A1) ""x""",2,2,2,0,0,)"));
  CHECK(rows[1].ends_with(",,2"));
  CHECK(rows[2].starts_with(R"(2,"'-b",0,)"));
  check_refused(words, {"already exists"});
}

// Its agent sends a POSIX signal.
TEST_CASE("an interrupted tournament reports the games that it wrote" *
          doctest::skip(platform::kOnWindows)) {
  const ScratchFolder folder;
  write_file(
      folder.path("halt.py"),
      fmt::format("import os, time\nos.kill({}, {})\ntime.sleep(1000)\n", getpid(), SIGTERM));
  const Transcript run =
      invoke({"tournament", "tictactoe", "random", "tactical",
              "agent:patience_ms=600000,cmd=" + folder.path("halt.py"), "--gauntlet", "--games",
              "2", "--out", folder.path("g.json"), "--json"});
  CHECK(run.status == 1);
  check_mentions(run.err, {"interrupted after 2 of 4 games"});
  Json result = Json::parse(run.out);
  CHECK(result["standings"][2]["elo"].is_null());
  result["standings"].erase(2);
  check_agrees_with_games(result, folder.path("g.json"));
}

TEST_CASE("a tournament refuses a field that cannot play") {
  check_refused({"tournament", "chess", "random", "--games", "2"}, {"2 to 300 players"});
  check_refused({"tournament", "chess", "random", "human", "--games", "2"}, {"only in the window"});
  check_refused({"tournament", "chess", "random", "absent/", "--games", "2"}, {"cannot read"});
  check_refused({"tournament", "chess", "random", "rando", "--games", "2"}, {"unknown player"});
  check_refused({"tournament", "chess", "pvs:depth=1..20", "--games", "1000000"}, {"in all"});
}

}  // namespace
}  // namespace ply::cli
