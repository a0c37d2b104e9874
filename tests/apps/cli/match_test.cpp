#include "apps/cli/harness.hpp"
#include "apps/cli/openings.hpp"
#include "core/files.hpp"
#include "support/data.hpp"
#include "support/mock_engine.hpp"
#include "support/systems.hpp"

namespace ply::cli {
namespace {

Words quick_match(const Words& more) {
  Words words{"match", "connect4", "alphabeta:depth=3", "tactical", "--games", "8", "--seed", "3"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

}  // namespace

TEST_CASE("match tallies the games for the first spec") {
  const Words words{"match", "tictactoe", "random", "alphabeta", "--games", "20", "--seed", "1"};
  const Json json = json_of(words);
  CHECK(json["wins"] == 0);
  CHECK(json["losses"] > 10);
  CHECK(json["draws"] == 20 - json["losses"].get<int>());
  CHECK(json["forfeits"] == 0);
  CHECK(json["elo"] < -190);
  CHECK(json["elo_error"] > 0);
  check_mentions(output_of(words), {"Player  random", "Wins    0", "Elo     -", "Seed    1"});
}

TEST_CASE("a seed fixes the games, whatever the concurrency") {
  const ScratchFolder folder;
  CHECK(json_of(quick_match({"--out", folder.path("one")})) ==
        json_of(quick_match({"--out", folder.path("four"), "--concurrency", "4"})));
  CHECK(read_file(folder.path("one"), 1) == read_file(folder.path("four"), 1));
}

TEST_CASE("the games that match writes replay to their results") {
  const ScratchFolder folder;
  output_of(quick_match({"--out", folder.path("games")}));
  const Json games = Json::parse(read_file(folder.path("games"), 1))["games"];
  REQUIRE(games.size() == 8);
  for (int number = 0; const Json& game : games) {
    CHECK(game[number++ % 2 == 0 ? "second" : "first"] == "tactical");
    std::string moves;
    for (const Json& move : game["moves"]) moves += move.get<std::string>();
    const Json end =
        json_of({"show", "connect4", "--position", game["position"], "--moves", moves});
    CHECK(end["result"] == game["result"]);
    CHECK(end["reason"] == game["reason"]);
  }
}

TEST_CASE("match writes version 1 of its format") {
  const ScratchFolder folder;
  write_file(folder.path("openings"), "One cell left\nxx.ooxoxo\n");
  const Transcript transcript =
      invoke({"match", "tictactoe", "tactical", "random", "--games", "2", "--seed", "9",
              "--openings", folder.path("openings"), "--out", folder.path("games")});
  CHECK(transcript.status == 0);
  CHECK(transcript.err == "Skipped the title 'One cell left'\n");
  CHECK(read_file(folder.path("games"), 1) ==
        read_file(test::fixture("apps/cli/fixtures/games_v2.json"), 1));
}

TEST_CASE("match refuses bad input before it plays, and spoils no file") {
  const ScratchFolder folder;
  const std::string kept = folder.path("kept");
  write_file(kept, "44\n48\n");
  check_refused({"match", "connect4", "random", "human", "--games", "2"}, {"'human'"});
  check_refused({"match", "connect4", "random", "random", "--games", "0"}, {"'0'", "1 to "});
  check_refused(quick_match({"--concurrency", "0"}), {"--concurrency", "1 to 256"});
  check_refused(quick_match({"--openings", folder.path("absent")}), {"absent", "No such file"});
  check_refused(quick_match({"--openings", folder.path("")}), {"cannot read"});
  check_refused(quick_match({"--openings", kept}), {"kept", "line 2", "'8'"});
  check_refused(quick_match({"--out", folder.path("absent/games")}), {"cannot write", "absent"});

  write_file(kept, "44\n");
  check_refused(quick_match({"--openings", kept, "--out", kept}), {"overwrite"});
  for (const std::string& out : {kept, folder.path("new")}) {
    check_refused({"match", "connect4", "minimax:depth=20", "random", "--games", "2", "--out", out,
                   "--force"},
                  {"depth"});
  }
  CHECK(read_file(kept, 1) == "44\n");
  CHECK_FALSE(std::filesystem::exists(folder.path("new")));

  std::filesystem::resize_file(kept, (kMaxOpeningsMb << 20) + 1);
  check_refused(quick_match({"--openings", kept}), {"too large", "32 MB"});
}

TEST_CASE("an SPRT ends a match once it has a verdict") {
  const Json json = json_of({"match", "tictactoe", "alphabeta", "random", "--games", "1000",
                             "--sprt", "-50,50", "--seed", "1"});
  CHECK(json["sprt"]["accepted"] == "H1");
  CHECK(json["sprt"]["llr"] >= json["sprt"]["upper"]);
  CHECK(json["games"] < 100);
}

TEST_CASE("repeats of a game are not evidence") {
  const auto match_of = [](const char* games) {
    return Words{"match",
                 "tictactoe",
                 "alphabeta:quick_wins=off",
                 "alphabeta:depth=1,quick_wins=off",
                 "--games",
                 games,
                 "--sprt",
                 "0,100"};
  };
  const Json once = json_of(match_of("2"));
  const Json often = json_of(match_of("21"));
  CHECK(often["games"] == 21);
  CHECK(often["distinct_games"] == 2);
  for (const char* field : {"elo", "elo_error", "sprt"}) CHECK(often[field] == once[field]);
  check_mentions(output_of(match_of("4")), {"2 of the 4 games", "2 distinct games"});
  CHECK(output_of(match_of("2")).find("Repeats") == std::string::npos);
}

TEST_CASE("a match that outruns its openings learns nothing more") {
  const ScratchFolder folder;
  write_file(folder.path("openings"), "44\n12\n76\n");
  const auto match_of = [&](const char* games) {
    return json_of({"match", "connect4", "alphabeta:depth=3,quick_wins=off",
                    "alphabeta:depth=1,quick_wins=off", "--games", games, "--openings",
                    folder.path("openings"), "--concurrency", "2"});
  };
  const Json once = match_of("6");
  const Json outrun = match_of("27");
  for (const char* field : {"distinct_games", "elo", "elo_error"})
    CHECK(outrun[field] == once[field]);
}

TEST_CASE("a timed chess match is adjudicated and written as PGN") {
  const ScratchFolder folder;
  write_file(folder.path("openings"), "4k3/8/8/8/8/8/8/QQ2K3 b - - 0 30\n");
  const Json json = json_of({"match", "chess", "pvs:depth=1", "alphabeta:depth=1", "--games", "2",
                             "--tc", "10:00+0.5", "--adjudicate-win", "500,1", "--openings",
                             folder.path("openings"), "--out", folder.path("games.PGN")});
  CHECK(json["pairs"] == Json{0, 0, 1, 0, 0});
  CHECK(json["time_control"] == "600+0.5");
  check_mentions(read_file(folder.path("games.PGN"), 1),
                 {"[Round \"2\"]\n[White \"alphabeta:depth=1\"]", "[TimeControl \"600+0.5\"]",
                  "[Termination \"adjudication\"]", "\n\n30... K", "1-0\n\n[Event"});
}

TEST_CASE("an interrupted match reports and keeps its finished games" * test::needs_shell()) {
  // It crashes in the first game, and interrupts the match in the second.
  const test::MockEngine mock(R"([ -e "$0.once" ] || { : > "$0.once"; exit 4; }; kill -INT $PPID)");
  const ScratchFolder folder;
  const Transcript transcript = invoke({"match", "chess", "random", mock.spec(), "--games", "6",
                                        "--json", "--out", folder.path("games.pgn")});
  CHECK(transcript.status == 1);
  check_mentions(transcript.err, {"Game 1, uci:", "exited with status 4", "after 1 of 6 games"});
  CHECK(Json::parse(transcript.out)["rival_faults"]["crashes"] == 1);
  check_mentions(read_file(folder.path("games.pgn"), 1),
                 {"[Termination \"abandoned\"]", "1-0\n\n"});
}

TEST_CASE("match refuses bad terms") {
  check_refused(quick_match({"--tc", "fast"}), {"'fast'", "2+0.02"});
  for (const char* bounds : {"5", "5,0", "0,nan", "0,5,0.5,0.05", "0,5,0.1,0.1,0.1"}) {
    check_refused(quick_match({"--sprt", bounds}), {"--sprt", "ELO0,ELO1"});
  }
  check_refused(quick_match({"--adjudicate-win", "0"}), {"SCORE[,MOVES]"});
  check_refused(quick_match({"--adjudicate-draw", "10,0"}), {"SCORE[,MOVES[,AFTER]]"});
  check_refused(quick_match({"--out", "games.pgn"}), {"PGN cannot hold"});
  check_refused({"match", "chess", "random", "uci:cmd=./absent", "--games", "2"}, {"./absent"});
}

TEST_CASE("progress is drawn on a terminal only, and then wiped") {
  const Transcript on_terminal = invoke(quick_match({}), true);
  CHECK(on_terminal.out == output_of(quick_match({})));
  check_mentions(on_terminal.err, {"0 won, 0 drawn, 0 lost"});
  CHECK(on_terminal.err.ends_with("\r\x1B[K"));
}

}  // namespace ply::cli
