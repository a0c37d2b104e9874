#include <doctest/doctest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "ai/outside/agent_program.hpp"
#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "play/game_session.hpp"
#include "storage/export.hpp"
#include "storage/restore.hpp"
#include "support/mock_agent.hpp"
#include "support/positions.hpp"
#include "support/systems.hpp"
#include "support/waiting.hpp"

namespace ply {
namespace {

using cli::check_mentions;
using test::MockAgent;

const GameModule& four() { return find_game("connect4"); }

/// Its move after 44, or what went wrong.
std::string reply_of(PlayerInstance& agent, const std::string& spec,
                     const SearchControl& control = {}) {
  const Position position = four().parse_position("44");
  try {
    return position.move_id(agent.decide(position, four().parse_player(spec), control).move);
  } catch (const EngineFailure& failure) {
    return std::string(id_of(failure.reason())) + ": " + failure.what();
  } catch (const InputError& error) {
    return std::string("bad input: ") + error.what();
  }
}

std::string reply_of(const std::string& spec) {
  PlayerInstance agent;
  return reply_of(agent, spec);
}

struct Console {
  std::string text;
  outside::ConsoleListener listener{
      [this](const std::string& /*program*/, const outside::ConsoleLine& line) {
        text += line.text + '\n';
      }};
};

TEST_CASE("an agent is sent the position, in each game's letters" * test::needs_shell()) {
  const auto request = [](const char* id, const char* moves, const SearchControl& control) {
    const MockAgent mock;
    const GameModule& game = find_game(id);
    PlayerInstance().decide(game.start_position().after(moves), game.parse_player(mock.spec()),
                            control);
    return mock.note("heard");
  };
  CHECK(request("connect4", "443", {.seed = 5}) ==
        R"({"type":"move","game":"connect4","position":"443","to_move":"second",)"
        R"("legal_moves":["1","2","3","4","5","6","7"],"board":[".......",".......",".......",)"
        R"(".......","...o...","..xx..."],"time_ms":1000,"seed":5})"
        "\n");
  check_mentions(request("tictactoe", "2 4", {}), {R"("board":[".x.","o..","..."])"});
  const TimeLeft clock{.own_ms = 600'000};
  check_mentions(request("chess", "e4", {.clock = clock}),
                 {R"(["rnbqkbnr","pppppppp","........","........","....P...",)", R"("g8f6")",
                  "\"time_ms\":" + std::to_string(clock.share_ms())});
}

TEST_CASE("every game gives an agent a board, and can be played by one" * test::needs_shell()) {
  const MockAgent mock;
  for (const GameModule* game : all_games()) {
    Rng rng(1);
    PlayerInstance agent;
    for (int round = 0; round < 10; ++round) {
      const Position position = test::random_position(*game, rng, 30);
      CHECK(agent.decide(position, game->parse_player(mock.spec()), {}).move ==
            position.legal_moves().front());
      const std::string heard = mock.note("heard");
      const auto request = nlohmann::json::parse(split(heard, "\n").back());
      CHECK(request["board"].size() >= 3);
      CHECK(game->parse_position(request["position"].get<std::string>()).hash() == position.hash());
    }
  }
}

TEST_CASE("an answer's extras reach the report, and a useless one does no harm") {
  const Position position = four().parse_position("44444");
  const auto report_of = [&](std::string_view line) {
    return outside::decision_of(outside::read_answer(line).value(), position).report;
  };
  const SearchReport full = report_of(
      R"({"move": 4, "score": -2.6, "line": ["4", 3, "4"], "nodes": 99, "depth": 2, "note": "hi"})");
  CHECK(full.score == Score::estimate(-3));
  CHECK(position.line_name(full.line) == "4 3");
  CHECK(full.counts.nodes == 99);
  CHECK(full.depth == 2);
  CHECK(full.note == "hi");

  const SearchReport odd =
      report_of(R"({"move": "d", "score": NaN, "line": "5 6", "nodes": -1, "note": [1]})");
  CHECK_FALSE(odd.score);
  CHECK(position.line_name(odd.line) == "4");
  CHECK(odd.counts.nodes == 0);

  const SearchReport lost = report_of(R"({"note": "\"NaN", "move": "1", "score": -Infinity})");
  CHECK(lost.score == Score::estimate(-30'000));
  CHECK(lost.note == "\"NaN");
}

TEST_CASE("debugging prints are shown, and do not count as answers" * test::needs_shell()) {
  const MockAgent mock(R"(echo "  thinking"; echo "$line"; echo "{'a': 1}"; echo {}; echo 5
                          printf 'a\tb\033\n' >&2; echo '{"move": "2"}')");
  const Console console;
  CHECK(reply_of(mock.spec()) == "2");
  check_mentions(console.text, {"\n  thinking\n", "legal_moves", "\n5\n", "a    b\\u001b\n"});
}

TEST_CASE("a second answer is not taken for the next" * test::needs_shell()) {
  const MockAgent mock(R"(n=$((n + 1)); printf '{"move": %s}\n{"move": 7}\n' $n)");
  PlayerInstance agent;
  CHECK(reply_of(agent, mock.spec()) == "1");
  CHECK(reply_of(agent, mock.spec()) == "2");
}

TEST_CASE("each fault is named, and the next request starts the agent again" *
          test::needs_shell()) {
  const std::vector<std::pair<std::string, cli::Words>> faults{
      {"echo oops >&2; exit 3", {"engine_failure", "exited with status 3", "were 'oops'"}},
      {"kill -KILL $$", {"crashed with signal 9"}},
      {"echo 4; exit", {"exited with status 0", "last printed '4'"}},
      {R"(echo '{"move": "9"}')", {"illegal_move", "'9'", "were 1, 2, 3, 4, 5, 6, 7"}},
      {R"(echo '{"move": "--"}')", {"illegal_move", "'--'"}},
      {R"(echo '{"move": null}')", {"has no move"}},
      {R"(echo '{"column": 4}')", {"has no move", "column"}},
      {"yes", {"flooded"}},
      {"yes | tr -d '\\n'", {"a line of more than 64 KB"}}};
  for (const auto& [script, words] : faults) {
    const MockAgent mock(R"(if [ ! -e "$0.once" ]; then : > "$0.once"; )" + script + "; fi; " +
                         MockAgent::kSound);
    PlayerInstance agent;
    check_mentions(reply_of(agent, mock.spec(",patience_ms=60000")), words);
    CHECK(reply_of(agent, mock.spec(",patience_ms=60000")) == "1");
  }
}

TEST_CASE("a missing answer is explained by what came instead" * test::needs_shell()) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {":", "did not print and flush"},
      {"yes >&2", "no answer within"},
      {R"(printf '{"move": 4}')", "did not end the line"},
      {R"(echo "{'move': 4}")", "use json.dumps"}};
  for (const auto& [script, words] : faults) {
    // A slow start cannot decide what was seen, since it has answered once already.
    const MockAgent mock("n=$((n + 1)); if [ $n = 1 ]; then " + std::string(MockAgent::kSound) +
                         "; else " + script + "; fi");
    PlayerInstance agent;
    REQUIRE(reply_of(agent, mock.spec(",patience_ms=60000")) == "1");
    check_mentions(reply_of(agent, mock.spec(",timeout_ms=0,patience_ms=500")), {words});
  }
}

TEST_CASE("the console gets the start and the end of a flood of errors" * test::needs_shell()) {
  const MockAgent mock("seq 1000 >&2; printf last >&2; exit 1");
  const Console console;
  reply_of(mock.spec());
  check_mentions(console.text, {"Started\n1\n2\n", "\n200\n[601 lines left out]\n802\n",
                                "\n1000\nlast\nIt exited with status 1"});
}

TEST_CASE("a traceback is shown after what was printed before it" * test::needs_shell()) {
  const MockAgent mock("seq 50; echo Error >&2; exit 1");
  const Console console;
  reply_of(mock.spec());
  check_mentions(console.text, {"\n50\nError\nIt exited"});
}

TEST_CASE("an agent runs from game to game until its file changes" * test::needs_shell()) {
  MockAgent mock;
  PlayerInstance agent;
  const Console console;
  CHECK(reply_of(agent, mock.spec()) == "1");
  agent.new_game();
  CHECK(reply_of(agent, mock.spec()) == "1");
  CHECK(split(mock.note("starts")).size() == 1);
  mock.rewrite(R"(echo '{"move": "6"}')");
  agent.new_game();
  CHECK(reply_of(agent, mock.spec()) == "6");
  CHECK(console.text == "Started\nReloaded: the file has changed\n");
}

TEST_CASE("the answer to an abandoned request is never played" * test::needs_shell()) {
  const MockAgent mock(R"(if [ -e "$0.go" ]; then echo '{"move": 3}'; fi)");
  PlayerInstance agent;
  std::stop_source abandon;
  abandon.request_stop();
  check_mentions(reply_of(agent, mock.spec(), {.abandon = abandon.get_token()}), {"interrupted"});
  write_file(mock.path() + ".go", "");
  CHECK(reply_of(agent, mock.spec()) == "3");
}

TEST_CASE("only a missing program is bad input") {
  const test::ScratchFolder folder;
  check_mentions(reply_of("agent"), {"bad input", "agent:cmd=PATH"});
  check_mentions(reply_of("agent:cmd=" + folder.path("gone.py")), {"bad input", "no such file"});
  check_mentions(reply_of("agent:cmd=" + folder.path()), {"bad input", "it is a folder"});
  check_mentions(reply_of("pvs:evaluator=" + folder.path("gone")), {"bad input", "no such file"});

  write_file(folder.path("plain"), "#!/bin/sh\r\n");
  if (platform::kOnWindows) {
    check_mentions(reply_of("agent:cmd=" + folder.path("plain")), {"engine_failure", ".exe"});
    return;
  }
  check_mentions(reply_of("agent:cmd=" + folder.path("plain")), {"engine_failure", "chmod +x"});
  std::filesystem::permissions(folder.path("plain"), std::filesystem::perms::owner_all);
  check_mentions(reply_of("agent:cmd=" + folder.path("plain")), {"engine_failure", "line ends"});
}

TEST_CASE("a Python file needs no run bit and no flush, however it was saved" *
          test::needs_python()) {
  const test::ScratchFolder folder;
  write_file(folder.path("a b.py"),
             "\xEF\xBB\xBF#!/no/such/python\r\nimport sys\r\nfor line in sys.stdin:\r\n"
             "    print('{\"move\": \"%s\"}' % sys.argv[1])\r\n");
  CHECK(reply_of("agent:cmd=" + folder.path("a b.py") + ",args=5,patience_ms=60000") == "5");
}

TEST_CASE("a match goes on past a syntax error, shows it, and writes no path" *
          test::needs_python()) {
  const test::ScratchFolder folder;
  write_file(folder.path("broken.py"), "def f(:\n");
  for (const char* out : {"games.pgn", "games.json"}) {
    const cli::Transcript match = cli::invoke(
        {"match", "chess", "agent:patience_ms=60000,cmd=" + folder.path("broken.py"),
         "random:name=Ann, the second", "--games", "2", "--json", "--out", folder.path(out)});
    CHECK(match.status == 0);
    CHECK(cli::Json::parse(match.out)["faults"]["crashes"] == 2);
    check_mentions(match.err, {"broken.py|     def f(:", "broken.py| SyntaxError", "Game 2"});
    const std::string games = read_file(folder.path(out), 1);
    check_mentions(games, {"\"broken\"", "\"Ann, the second\""});
    CHECK(games.find(folder.path()) == std::string::npos);
  }
}

TEST_CASE("any player can have a name") {
  for (const PlayerType& type : four().players) {
    const PlayerSpec spec = four().parse_player(type.name + ": Name = Ann, jr ");
    CHECK(spec.label() == "Ann, jr");
    CHECK(four().parse_player(spec.text()) == spec);
  }
  CHECK(four().parse_player("agent:cmd=/home/ann/deep.v2.py").label() == "deep.v2");
  CHECK(four().parse_player("mcts:evaluator=/home/ann/e.py").label() ==
        "Monte Carlo tree search with e");
  CHECK_THROWS_WITH(four().parse_player("pvs:name=a,name=b"), doctest::Contains("given twice"));
  check_mentions(cli::output_of({"match", "tictactoe", "random:name=Ann", "level:n=1,name=Ben",
                                 "--games", "2"}),
                 {" Ann\n", " Ben\n"});
}

TEST_CASE("an opened game starts no agent or evaluator, and an exported one names none") {
  GameTree game(four().start_position());
  game.info() = {.game = four().id,
                 .players = {{"agent:cmd=/home/ann/a.py", "pvs:evaluator=/home/ann/e.py,depth=2"}}};
  Notices notices;
  GameSession session(four(), 1, notices);
  check_mentions(storage::restore(session, game), {"never starts", "without the file's evaluator"});
  CHECK(session.seat(Side::First).player.type->name == "level");
  CHECK(session.seat(Side::Second).player.own_program().empty());

  storage::GameExport file("games.json", file_formats(), all_games());
  file.add(game);
  CHECK(file.text().find("/home") == std::string::npos);
  check_mentions(file.text(), {"Principal variation with e"});
}

TEST_CASE("in the window a fault loses the game, and the next one is played" *
          test::needs_shell()) {
  MockAgent mock("exit 1");
  Notices notices;
  GameSession session(four(), 1, notices);
  session.set_player(Side::First, four().parse_player(mock.spec(",name=Bot")));
  session.set_player(Side::Second, four().parse_player("human"));
  const auto let_it_move = [&] {
    test::run_until([&] { session.update(0.01); }, [&] { return !session.thinking(); });
  };
  let_it_move();
  CHECK(session.cursor().outcome() == Outcome{Side::Second, Reason::EngineFailure});
  CHECK(session.scoreboard().wins(Side::Second) == 1);
  CHECK(notices.take() == "Bot loses: it exited with status 1.");

  mock.rewrite(MockAgent::kSound);
  session.restart();
  let_it_move();
  CHECK(session.position().text() == "1");
  CHECK(session.seat(Side::First).search->report.score == Score::estimate(7));
}

TEST_CASE("bench compares an agent with a bare pipe in every game" * test::needs_python()) {
  const cli::Json rows = cli::json_of({"bench", "agent", "--quick"})["agent"];
  REQUIRE(rows.size() == all_games().size());
  for (const cli::Json& row : rows) CHECK(row["ratio"] > 0);
}

}  // namespace
}  // namespace ply
