#include "games/chess/uci/session.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <sstream>

#include "core/text.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/uci/run.hpp"

namespace ply::uci {
namespace {

bool mentions(const std::string& text, std::string_view piece) {
  return text.find(piece) != std::string::npos;
}

/// Talks to a session as a GUI does.
class Gui {
 public:
  Gui() { send("setoption name Hash value 1"); }

  void send(std::string_view lines) {
    for (const std::string_view line : split(lines, "\n")) session_.obey(line);
  }

  /// All the replies up to and including the next one that begins with `start`.
  std::string read_until(std::string_view start) {
    std::unique_lock lock(mutex_);
    std::string read;
    while (true) {
      REQUIRE(arrived_.wait_for(lock, std::chrono::minutes(1), [&] { return !lines_.empty(); }));
      const std::string line = lines_.front();
      lines_.pop_front();
      read += line + '\n';
      if (line.starts_with(start)) return read;
    }
  }

  std::string search(std::string_view commands) {
    send(commands);
    return read_until("bestmove");
  }

  std::string best_move(std::string_view commands) {
    const std::string replies = search(commands);
    return std::string(split(std::string_view(replies).substr(replies.rfind("bestmove")))[1]);
  }

  std::string when_ready(std::string_view commands) {
    send(commands);
    send("isready");
    return read_until("readyok");
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::string> lines_;
  Session session_{[this](const std::string& line) {
    const std::scoped_lock lock(mutex_);
    lines_.push_back(line);
    arrived_.notify_one();
  }};
};

constexpr std::string_view kMateInOne = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

TEST_CASE("uci lists the options, which are set in any case and checked") {
  Gui gui;
  const std::string greeting = gui.when_ready("uci");
  for (const auto* piece :
       {"id name Plyground", "name Hash type spin default 16 min 1", "name Threads type spin",
        "name MultiPV type spin", "name Ponder type check default false", "name Move Overhead",
        "name Skill Level type spin default 10 min 1 max 10",
        "name UCI_LimitStrength type check default false",
        "name UCI_Elo type spin default 1500 min 400 max 2800", "uciok"}) {
    CHECK_MESSAGE(mentions(greeting, piece), piece);
  }
  CHECK(gui.when_ready("setoption name multipv value 3\r") == "readyok\n");
  CHECK(mentions(gui.when_ready("setoption name MultiPV value 0"), "it takes 1 to 256"));
  CHECK(mentions(gui.when_ready("setoption name Contempt value 1"), "'Contempt'"));
  const std::string replies = gui.search("go depth 3");
  CHECK(mentions(replies, "multipv 3 score cp"));
  CHECK_FALSE(mentions(replies, "multipv 4"));
}

TEST_CASE("UCI_ShowWDL adds the chances of the side to move to each score") {
  Gui gui;
  gui.send(kMateInOne);
  CHECK_FALSE(mentions(gui.search("go depth 2"), "wdl"));
  gui.send("setoption name UCI_ShowWDL value true");
  CHECK(mentions(gui.search("go depth 2"), "score mate 1 wdl 1000 0 0 nodes"));
  CHECK(mentions(gui.search("position fen 7k/8/8/8/8/8/8/KQR5 b\ngo depth 1"), " wdl 0 0 1000 "));
}

TEST_CASE("eval gives both evaluations for the side to move, without a search") {
  Gui gui;
  const std::string queen_down = "position fen rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b";
  const std::string replies = gui.when_ready(queen_down + "\neval");
  CHECK(replies.starts_with("info string classic evaluation cp -"));
  CHECK(mentions(replies, "\ninfo string network evaluation cp -"));
  CHECK(mentions(replies, " wdl 0 "));
  CHECK(mentions(gui.when_ready("position fen nonsense\neval"),
                 "eval ignored: there is no position"));
}

TEST_CASE("a limit of zero gives a legal move at once") {
  Gui gui;
  const Position position = chess::start_position().after("c4");
  gui.send("position startpos moves c2c4");
  for (const auto* go : {"go nodes 0", "go depth 0"}) {
    CHECK_NOTHROW(position.parse_move(gui.best_move(go)));
  }
}

TEST_CASE("with little or no time, depth 1 is reported and a mate in one is not allowed") {
  const std::string fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -";
  for (const auto* go : {"go wtime 110 btime 110", "go movetime 0", "go wtime 0 btime 0",
                         "go wtime 9 btime -40 binc 1000", "go infinite\nstop", "go nodes 1"}) {
    CAPTURE(go);
    const std::string replies = Gui().search(fmt::format("position fen {}\n{}", fen, go));
    CHECK(replies.starts_with("info depth 1 "));
    const auto move = split(std::string_view(replies).substr(replies.rfind("bestmove")))[1];
    const Position next = chess::parse_position(fen).after(move);
    for (const Move reply : next.legal_moves()) CHECK_FALSE(next.after(reply).outcome());
  }
}

// The steps of `fastchess --compliance`, which reads the last info line before each move.
TEST_CASE("a tournament manager gets a score and whole numbers before every move") {
  for (const int level : {1, 10}) {
    Gui gui;
    const std::string greeting =
        gui.when_ready(fmt::format("uci\nsetoption name Skill Level value {}\nucinewgame", level));
    CHECK((mentions(greeting, "id name ") && mentions(greeting, "id author ")));
    for (const auto* commands :
         {"position fen 3r2k1/p5n1/1pq1p2p/2p3p1/2P1P1n1/1P1P2pP/PN1Q2K1/5R2 w\ngo wtime 100",
          "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\ngo btime 100",
          "go wtime 100 winc 100 btime 100 binc 100", "go btime 100 binc 100 wtime 100 winc 100",
          "ucinewgame\nposition startpos\ngo wtime 100 btime 100",
          "position startpos moves e2e4 e7e5\ngo wtime 100 btime 100"}) {
      const std::string replies = gui.search(commands);
      CAPTURE(replies);
      const auto lines = split(replies, "\n");
      REQUIRE(lines.size() >= 2);
      const std::string info(lines[lines.size() - 2]);
      CHECK((info.starts_with("info ") && mentions(info, " score ") && !mentions(info, ".")));
      CHECK(lines.back() != "bestmove 0000");
    }
  }
}

TEST_CASE("a bad position is refused with the reason, and leaves none to search") {
  Gui gui;
  for (const auto& [command, reason] :
       {std::pair("position fen k7/8/8/8/8/8/8/R3K3 w - - 0 1", "in check"),
        std::pair("position startpos moves e2e4 e2e4", "move 2"),
        std::pair("position fen 7k/1P6/8/8/8/8/8/4K3 w - - moves b7b8", "ignored"),
        std::pair("position", "startpos")}) {
    CHECK(mentions(gui.when_ready(command), reason));
    CHECK(gui.best_move("go depth 2") == "0000");
    CHECK(gui.best_move("go infinite\nstop") == "0000");
    CHECK(gui.best_move(fmt::format("{}\ngo depth 2", kMateInOne)) == "a1a8");
  }
}

TEST_CASE("an under-promotion is played as sent") {
  CHECK(mentions(Gui().search("position fen 8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1 moves e7e8n g7g8\n"
                              "go depth 2"),
                 "bestmove e8c7"));
}

TEST_CASE("go keeps to its limits and its moves") {
  Gui gui;
  CHECK(mentions(gui.search("go nodes 700"), " nodes 700 "));
  const std::string by_depth = gui.search("go depth 4 nodes 1000000");
  CHECK(mentions(by_depth, "info depth 4 "));
  CHECK_FALSE(mentions(by_depth, "info depth 5 "));
  CHECK(mentions(by_depth, " hashfull "));
  CHECK(gui.best_move("go searchmoves h2h4 a2a3 depth 3").find_first_of("ah") == 0);
  gui.send(kMateInOne);
  CHECK(mentions(gui.search("go mate 1"), "score mate 1 "));
  CHECK(gui.best_move("go depth 2 searchmoves e1e2") == "e1e2");
  CHECK(gui.best_move("go wtime 60000 btime 60000 movestogo 40") == "a1a8");
  CHECK(gui.search(fmt::format("{} moves a1a8\ngo", kMateInOne)) ==
        "info depth 0 score mate 0\nbestmove 0000\n");
}

TEST_CASE("analysis on several threads keeps answering, and names its move only when stopped") {
  Gui gui;
  gui.send("setoption name Threads value 3\ngo infinite");
  gui.read_until("info depth 6");
  CHECK_FALSE(mentions(gui.when_ready("setoption name Hash value 2\nucinewgame"), "bestmove"));
  CHECK_NOTHROW(chess::start_position().parse_move(gui.best_move("stop")));

  gui.send(fmt::format("{}\ngo infinite", kMateInOne));
  gui.read_until("info depth 64");
  CHECK_FALSE(mentions(gui.when_ready(""), "bestmove"));
  CHECK(gui.best_move("stop") == "a1a8");
}

TEST_CASE("pondering waits for a hit or a stop") {
  Gui gui;
  for (const auto* end : {"ponderhit", "stop", "ponderhit\nstop"}) {
    gui.send(fmt::format("{}\ngo ponder wtime 0 btime 0", kMateInOne));
    gui.read_until("info depth 3");
    CHECK_FALSE(mentions(gui.when_ready(""), "bestmove"));
    CHECK(gui.best_move(end) == "a1a8");
  }
}

TEST_CASE("Skill Level plays as that level") {
  Gui gui;
  CHECK(mentions(gui.search("setoption name Skill Level value 8\ngo depth 60"), " nodes 7000 "));
}

TEST_CASE("UCI_Elo counts only with UCI_LimitStrength, and then wins over Skill Level") {
  Gui gui;
  gui.when_ready("setoption name Skill Level value 8\nsetoption name UCI_Elo value 1300");
  CHECK(mentions(gui.search("go depth 60"), " nodes 7000 "));
  gui.when_ready("setoption name UCI_LimitStrength value true");
  CHECK(mentions(gui.search("go depth 60"), " nodes 500 "));
  CHECK(mentions(gui.search("go searchmoves h2h4"), "bestmove h2h4"));
  CHECK(mentions(gui.when_ready("setoption name UCI_Elo value 399"), "info string"));
}

TEST_CASE("every go gets one move, whatever words come with it") {
  constexpr std::array kWords{"go",       "position",
                              "startpos", "fen",
                              "moves",    "e2e4",
                              "depth",    "setoption",
                              "name",     "value",
                              "-1",       "stop",
                              "wtime",    "ponderhit",
                              "infinite", "searchmoves",
                              "2",        "{}%s",
                              "mate",     "ponder",
                              "nodes",    "99999999999999999999"};
  Gui gui;
  Rng rng(1);
  for (int trial = 0; trial < 100; ++trial) {
    std::string line;
    for (std::size_t words = rng.below(6); words > 0; --words)
      line += ' ' + std::string(rng.pick(kWords));
    const Position start = chess::start_position();
    CHECK_NOTHROW(start.parse_move(gui.best_move("position startpos\ngo" + line + "\nstop")));
    if (!mentions(line, "go")) CHECK_FALSE(mentions(gui.when_ready(line), "bestmove"));
  }
  CHECK(gui.when_ready("nonsense") == "info string unknown command 'nonsense'\nreadyok\n");
}

TEST_CASE("the program finishes piped searches, ends analysis, and checks its arguments") {
  const auto run_with = [](std::vector<const char*> argv, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    argv.insert(argv.begin(), "plyground-uci");
    const int status = run(argv, in, out, out);
    return out.str() + "status " + std::to_string(status);
  };
  const std::string piped = run_with({}, "go depth 3\ngo depth 5\ngo infinite");
  CHECK(mentions(piped, "info depth 5 "));
  CHECK(std::ranges::count(split(piped), "bestmove") == 3);
  CHECK(run_with({}, fmt::format("{:x<200000} quit\nisready\n", "")) ==
        "info string ignored a line longer than 100,000 bytes\nreadyok\nstatus 0");
  CHECK(run_with({}, "position startpos moves" + std::string(200'000, ' ') + "e2e4\ngo depth 1")
            .ends_with("bestmove 0000\nstatus 0"));
  CHECK(run_with({}, "quit\nuci\n") == "status 0");
  CHECK(mentions(run_with({"--help"}, ""), "Examples:"));
  CHECK(run_with({"--fast"}, "").ends_with("status 2"));
}

TEST_CASE("with UCI_Chess960, castling is the king taking its rook") {
  Gui gui;
  constexpr std::string_view kMateByCastling = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K\n";
  const std::string castle = fmt::format("{}go mate 1 searchmoves e1h1", kMateByCastling);
  CHECK(gui.best_move(castle) == "e1g1");
  gui.send("setoption name UCI_Chess960 value true");
  CHECK(gui.best_move(castle) == "e1h1");
  CHECK(gui.best_move(
            "position fen 2rkr3/2p1p3/8/8/8/8/8/RK6 w A\ngo depth 3 searchmoves b1a1 b1c1") ==
        "b1a1");
}

}  // namespace
}  // namespace ply::uci
