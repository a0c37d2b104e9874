#include <doctest/doctest.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include <thread>

#include "ai/player_instance.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "games/chess/outside/info.hpp"
#include "platform/native_files.hpp"
#include "rules/game_cursor.hpp"
#include "support/mock_engine.hpp"
#include "support/systems.hpp"

namespace ply {
namespace {

using test::MockEngine;

const GameModule& chess_game() { return find_game("chess"); }

std::string ask(PlayerInstance& agent, const std::string& spec, const SearchControl& control = {}) {
  const Position start = chess_game().start_position();
  try {
    return start.move_id(agent.decide(start, chess_game().parse_player(spec), control).move);
  } catch (const EngineFailure& failure) {
    return std::string(id_of(failure.reason())) + ": " + failure.what();
  } catch (const InputError& error) {
    return std::string("bad input: ") + error.what();
  }
}

/// Not even a zombie is left.
bool is_gone(const MockEngine& mock) {
  return platform::native::has_ended(std::stoi(mock.note("id")));
}

TEST_CASE("an outside engine is told its options, the moves and the clocks" * test::needs_shell()) {
  const MockEngine mock("echo bestmove e7e5 ponder g1f3");
  const Position start = chess_game().start_position();
  const GameCursor cursor(start, start.parse_moves("e4"));
  const GameTree so_far = cursor.so_far();
  const PlayerSpec spec = chess_game().parse_player(
      mock.spec(",option.skill level=3, Option.Own Book=off,option.Motto=A = b"));
  CHECK(chess_game().parse_player(spec.text()) == spec);
  {
    PlayerInstance agent;
    const SearchControl control{.clock = TimeLeft{900, 800, 20, 7}, .so_far = &so_far};
    CHECK(cursor.position().move_name(agent.decide(cursor.position(), spec, control).move) == "e5");
  }
  CHECK(
      mock.heard("setoption name Hash value 32\nsetoption name Skill Level value 3\n"
                 "setoption name Own Book value false\nsetoption name Motto value A = b\n"));
  CHECK(
      mock.heard("ucinewgame\nisready\nposition startpos moves e2e4\n"
                 "go wtime 800 btime 900 winc 20 binc 20 movestogo 7\n"));
  CHECK(is_gone(mock));
}

TEST_CASE("an outside engine is kept between moves, and given each limit" * test::needs_shell()) {
  const MockEngine mock("echo bestmove e2e4");
  PlayerInstance agent;
  for (const char* limit : {"", ",depth=5", ",nodes=70", ",timeout_ms=0"}) {
    CHECK(ask(agent, mock.spec(limit)) == "e2e4");
  }
  for (const char* go : {"movetime 1000", "depth 5", "nodes 70", "depth 1"}) {
    CHECK(mock.heard(std::string("\ngo ") + go + "\n"));
  }
  CHECK_FALSE(mock.heard("\nuci\n"));
}

TEST_CASE("an engine that cannot start, or lacks an option, is bad input" * test::needs_shell()) {
  const MockEngine mock("echo bestmove e2e4");
  const std::string plain = mock.path() + ".txt";
  std::ofstream(plain) << "not a program\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"uci", "cmd=PATH"},
      {"uci:cmd=no-such-chess-engine", "not on the PATH"},
      {mock.spec(".absent"), "No such file"},
      {"uci:cmd=" + plain, "Permission denied"},
      {"uci:cmd=sh engine.sh", "any arguments belong in args"},
      {mock.spec(",dir=no-such-folder"), "there is no folder 'no-such-folder'"},
      {mock.spec(",args='a"), "a quote is not closed"},
      {"uci:cmd=sh,args=-c 'printf %0200d/engine:no-libcuda 0 >&2'", "00/engine:no-libcuda'"},
      {"uci:cmd=true", "did not start as a UCI engine: it exited with status 0"},
      {"uci:cmd=cat,patience_ms=50", "did not answer 'uci'"},
      {mock.spec(",option.Speed=1"), "no option 'Speed'; it has 'Hash', 'Skill Level'"},
      {mock.spec(",option.Skill Level=10"), "it takes 0 to 9"},
      {mock.spec(",option.Motto=a\nquit"), "line break"}};
  PlayerInstance agent;
  for (const auto& [spec, cause] : cases) {
    const std::string answer = ask(agent, spec);
    CAPTURE(answer);
    CHECK(answer.starts_with("bad input"));
    CHECK(answer.find(cause) != std::string::npos);
  }
  CHECK(ask(agent, mock.spec()) == "e2e4");
}

TEST_CASE("an engine has four times the patience to get ready, at first and for each game" *
          test::needs_shell()) {
  const auto hanging_at = [](const std::string& command) {
    return R"([ "$line" != )" + command + R"( ] || [ ! -e "$0.hang" ] || exec cat 3>&1 >/dev/null)";
  };
  PlayerInstance agent;
  SUBCASE("at its first isready, where a failure is bad input and not a lost game") {
    const MockEngine mock(":", ":", hanging_at("isready"));
    std::ofstream(mock.path() + ".hang").close();
    std::stop_source pinged;
    const std::jthread watcher([&](const std::stop_token& over) {
      while (!mock.heard("isready") && !over.stop_requested()) std::this_thread::yield();
      pinged.request_stop();
    });
    agent.prepare(chess_game().parse_player(mock.spec()), pinged.get_token());
    const std::string answer = ask(agent, mock.spec(",patience_ms=50"));
    CHECK(answer.starts_with("bad input"));
    CHECK(answer.find("did not answer 'isready' within 0.2 s") != std::string::npos);
  }
  SUBCASE("after ucinewgame, but not between moves") {
    for (const bool new_game : {true, false}) {
      const MockEngine mock("echo bestmove e2e4", ":",
                            hanging_at(new_game ? "ucinewgame" : "isready"));
      REQUIRE(ask(agent, mock.spec()) == "e2e4");
      std::ofstream(mock.path() + ".hang").close();
      if (new_game) agent.new_game();
      CHECK(ask(agent, mock.spec(",patience_ms=50"))
                .ends_with(new_game ? "'isready' within 0.2 s" : "'isready' within 0.05 s"));
    }
  }
}

TEST_CASE("an engine gets its arguments, and options with commas" * test::needs_shell()) {
  const MockEngine mock(R"(printf '<%s>' "$@" > "$0.arguments"; echo bestmove e2e4)");
  PlayerInstance agent;
  CHECK(ask(agent, mock.spec(R"(,"args=-x --net='a b,c=d' ""$e""\ ''","option.Motto=a,b=c")")) ==
        "e2e4");
  CHECK(mock.note("arguments") == R"(<-x><--net=a b,c=d><$e\><>)");
  CHECK(mock.heard("setoption name Motto value a,b=c\n"));
}

TEST_CASE("an engine works in our folder, the one given, or its own if it quits in ours" *
          test::needs_shell()) {
  const std::string note_folder = R"(pwd -P > "$0.folder"; echo bestmove e2e4)";
  const auto line_of = [](const std::filesystem::path& folder) {
    return std::filesystem::canonical(folder).string() + "\n";
  };
  PlayerInstance agent;
  const MockEngine plain(note_folder);
  CHECK(ask(agent, plain.spec()) == "e2e4");
  CHECK(plain.note("folder") == line_of("."));
  CHECK(ask(agent, plain.spec(",dir=/")) == "e2e4");
  CHECK(plain.note("folder") == "/\n");

  for (const std::string command : {"uci", "isready", "ucinewgame"}) {
    const MockEngine needy(
        note_folder, ":",
        R"([ "$line" != )" + command + " ] || [ -e mock.weights ] || { echo no weights; exit 1; }");
    const auto home = std::filesystem::path(needy.path()).parent_path();
    CHECK(ask(agent, needy.spec()).ends_with("status 1; its last output was 'no weights'"));
    std::ofstream(home / "mock.weights").close();
    CHECK(ask(agent, needy.spec()) == "e2e4");
    CHECK(needy.note("folder") == line_of(home));
  }
}

TEST_CASE("an engine with a comma in its path runs, and is called by its name alone" *
          test::needs_shell()) {
  const MockEngine mock("echo bestmove e2e4");
  const test::ScratchFolder folder;
  std::filesystem::create_directory(folder.path("new, fast"));
  const std::string path = folder.path("new, fast/rybka");
  std::filesystem::copy_file(mock.path(), path);
  const std::string spec = "uci:cmd=" + path + ",args=--key secret,option.Motto=secret";
  PlayerInstance agent;
  CHECK(ask(agent, spec) == "e2e4");
  CHECK(chess_game().parse_player(spec).label() == "Rybka");
}

TEST_CASE("an engine that breaks down is explained and ended" * test::needs_shell()) {
  struct Mishap {
    std::string on_go, limits, answer;
  };
  const std::string impatient = ",patience_ms=50";
  const std::vector<Mishap> mishaps{
      {"exit 3", "", "engine_failure: it exited with status 3"},
      {"seq 5 >&2; exit 1", "",
       "engine_failure: it exited with status 1; its last error output was '3', '4', '5'"},
      {"echo info depth 1; echo info string no network; printf bye; exit 1", "",
       "engine_failure: it exited with status 1; its last output was 'info string no network', "
       "'bye'"},
      {"kill -KILL $$", "", "engine_failure: it crashed with signal 9"},
      {"exec <&- >&-; kill -STOP $$", "", "engine_failure: it closed its output"},
      {":", ",timeout_ms=1" + impatient, "engine_failure: it hung, and did not answer 'stop'"},
      {"exec cat 3>&1 >/dev/null", ",depth=9" + impatient, "engine_failure: it hung"},
      {"exec yes info depth 1", ",timeout_ms=1" + impatient, "engine_failure: it hung"},
      {"exec yes $(printf %09000d 0)", ",depth=9", "engine_failure: it flooded"},
      {"exec cat /dev/zero", "", "engine_failure: it wrote a line of more than 64 KB"},
      {"echo bestmove e2e5", "", "illegal_move: it played the illegal move 'e2e5'"},
      {"echo bestmove", "", "illegal_move: it played the illegal move ''"}};
  for (const Mishap& mishap : mishaps) {
    const MockEngine mock(mishap.on_go);
    PlayerInstance agent;
    agent.prepare(chess_game().parse_player(mock.spec()), {});
    const std::string answer = ask(agent, mock.spec(mishap.limits));
    CAPTURE(answer);
    CHECK(answer.starts_with(mishap.answer));
    CHECK(is_gone(mock));
  }
}

#ifndef _WIN32
TEST_CASE("writing to an engine that has died is no SIGPIPE, and the next move restarts it") {
  const MockEngine mock("echo bestmove e2e4; exit");
  PlayerInstance agent;
  CHECK(ask(agent, mock.spec()) == "e2e4");
  siginfo_t end{};
  REQUIRE(waitid(P_PID, std::stoi(mock.note("id")), &end, WEXITED | WNOWAIT) == 0);
  CHECK(ask(agent, mock.spec()) == "engine_failure: it exited with status 0");
  CHECK(ask(agent, mock.spec()) == "e2e4");
}
#endif

TEST_CASE("an abandoned search is not waited for, and its late move is never taken" *
          test::needs_shell()) {
  const MockEngine mock(R"([ -z "$asked" ] || echo bestmove d2d4; asked=yes)",
                        "echo bestmove a2a3");
  PlayerInstance agent;
  std::stop_source stop;
  const SearchControl control{.stop = stop.get_token(),
                              .on_progress = [&](const SearchReport&) { stop.request_stop(); },
                              .abandon = stop.get_token()};
  CHECK(ask(agent, mock.spec(",depth=9"), control) == "engine_failure: it was interrupted");
  CHECK(ask(agent, mock.spec(",depth=9")) == "d2d4");
}

TEST_CASE("a hurried engine gives its move" * test::needs_shell()) {
  const MockEngine mock(":", "echo bestmove a2a3");
  PlayerInstance agent;
  std::stop_source stop;
  const auto hurry = [&](const SearchReport&) { stop.request_stop(); };
  CHECK(ask(agent, mock.spec(",depth=9"), {.stop = stop.get_token(), .on_progress = hurry}) ==
        "a2a3");
}

TEST_CASE("info lines become a report") {
  const Position start = chess_game().start_position();
  chess::outside::InfoReader reader{chess::Board()};
  for (const char* line :
       {"info depth 1 score cp 12 nodes 20 pv e2e4", "info depth 2",
        "info score mate 3 nodes 50 hashfull 250 pv d2d4 d7d5 d2d4 a7a6",
        "info depth 2 multipv 2 score mate -2 pv f2f3",
        "info depth 3 score cp 99 lowerbound pv a2a3", "info string depth 40 score cp 1 pv h2h3"}) {
    reader.read(line);
  }
  const SearchReport report = reader.report();
  CHECK(report.depth == 2);
  CHECK(report.searching_depth == 3);
  CHECK(report.score == Score::win(5));
  CHECK(start.line_name(report.line) == "d4 d5");
  CHECK(report.table_fill == 0.25);
  REQUIRE(report.depths.size() == 2);
  CHECK(report.depths[1].counts.nodes == 30);
  REQUIRE(report.variations.size() == 2);
  CHECK(report.variations[1].score == Score::loss(4));
}

TEST_CASE("jumbled info lines leave a legal, bounded report") {
  const std::vector<std::string> words{"depth",   "score cp", "score mate", "nodes",      "pv",
                                       "multipv", "e2e4",     "e7e5",       "0",          "1",
                                       "2",       "-7",       "70",         "2147483647", "\xff"};
  Rng rng(3);
  chess::outside::InfoReader reader{chess::Board()};
  for (int round = 0; round < 5000; ++round) {
    std::string line = "info";
    for (int word = 0; word < 12; ++word) line += " " + rng.pick(words);
    reader.read(line);
    GameCursor cursor(chess_game().start_position());
    for (const Move move : reader.report().line) REQUIRE(cursor.play(move));
  }
  CHECK(reader.report().score);
  CHECK(reader.report().depths.size() <= kMaxDepth);
}

TEST_CASE("an outside engine is told of Chess960, or refused if it does not know it" *
          test::needs_shell()) {
  const MockEngine mock(
      "echo bestmove b1a1", ":",
      "[ \"$line\" = uci ] && echo option name UCI_Chess960 type check default false");
  const PlayerSpec spec = chess_game().parse_player(mock.spec());
  const Position position = chess_game().position_in("chess960", "3k4/8/8/8/8/8/8/RK6 w Q");
  PlayerInstance agent;
  CHECK(position.move_name(agent.decide(position, spec, {}).move) == "O-O-O+");
  CHECK(mock.heard("UCI_Chess960 value true\nisready\nposition fen 3k4/8/8/8/8/8/8/RK6 w A - 0 1"));
  agent.decide(chess_game().parse_position("3k4/8/8/8/8/8/7R/1K6 w"), spec, {});
  CHECK(mock.heard("UCI_Chess960 value false"));

  const MockEngine plain("echo bestmove b1a1");
  CHECK_THROWS_WITH_AS(agent.decide(position, chess_game().parse_player(plain.spec()), {}),
                       doctest::Contains("cannot play Chess960"), InputError);
}

}  // namespace
}  // namespace ply
