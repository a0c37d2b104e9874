#include <fmt/format.h>

#include <fcntl.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#endif
#include <unistd.h>

#include <filesystem>

#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "core/job_queue.hpp"
#include "platform/descriptor.hpp"
#include "platform/environment.hpp"
#include "support/data.hpp"
#include "support/mock_engine.hpp"
#include "support/systems.hpp"

namespace ply::cli {
namespace {

Words followed_by(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words ten_training_games(const std::string& player = "reward",
                         const std::string& against = "self") {
  return {"train", "tictactoe", "--player", player, "--against", against, "--games", "10"};
}

/// Each game is over in one move, which the player with White finds.
struct MatchOutput {
  MatchOutput() { write_file(openings, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"); }

  Words match(const std::string& out, int games = 1) const {
    return {"match",      "chess",  "tactical", "tactical", "--games", std::to_string(games),
            "--openings", openings, "--out",    out};
  }
  static std::size_t games_in(const std::string& path) {
    const Transcript listing = invoke({"read", path, "--json"});
    return Json::parse(listing.out)["games"].size();
  }

  ScratchFolder folder;
  std::string openings = folder.path("openings");
  std::string pgn = folder.path("db.pgn");
  std::string save = folder.path("db.json");
};

TEST_CASE("an output file that exists is refused, unless it is forced") {
  const ScratchFolder folder;
  const std::string path = folder.path("mine");
  for (const Words& words : std::vector<Words>{
           followed_by(ten_training_games(), {"--out", path}),
           followed_by(ten_training_games(), {"--out", folder.path("new"), "--csv", path}),
           {"compare", "tictactoe", "random", "--csv", path},
           {"convert", test::fixture("apps/cli/fixtures/book.pgn"), "--out", path},
           {"match", "tictactoe", "random", "random", "--games", "1", "--out", path},
           {"tune", "chess", "--out", path}}) {
    CAPTURE(words.front());
    write_file(path, "1. Buy milk\n2. Ring Ann\n");
    check_refused(words, {"mine", "--force"});
    CHECK(read_file(path, 1) == "1. Buy milk\n2. Ring Ann\n");
    output_of(followed_by(words, {"--force"}));
    CHECK_FALSE(read_file(path, 1).starts_with("1. Buy"));
  }
  check_refused({"tune", "connect4", "--out", path}, {"--force"});
  check_refused({"tune", "connect4", "--order", "--out", path}, {"--force"});
}

TEST_CASE("an input is never replaced, under any name") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.learner");
  output_of(followed_by(ten_training_games(), {"--out", path}));
  const std::string learner = read_file(path, 1);
  const std::string spec = "reward:file=" + path;
  // MinGW's library cannot make a symbolic link.
  const auto link = platform::kOnWindows ? std::string("./A.LEARNER") : "link";
  if (!platform::kOnWindows) std::filesystem::create_symlink(path, folder.path(link));
  std::filesystem::create_hard_link(path, folder.path("twin"));
  for (const std::string& out : {path, folder.path(link), folder.path("twin")}) {
    for (const Words& words : std::vector<Words>{
             {"compare", "tictactoe", spec, "--csv", out},
             {"match", "tictactoe", "random", spec, "--games", "1", "--out", out},
             followed_by(ten_training_games("qlearn", spec), {"--out", out}),
             followed_by(ten_training_games(spec), {"--out", folder.path("b"), "--csv", out}),
             {"convert", path, "--out", out}}) {
      check_refused(followed_by(words, {"--force"}), {"an input"});
    }
  }
  CHECK(read_file(path, 1) == learner);
  check_refused(
      followed_by(ten_training_games(), {"--out", folder.path("b"), "--csv", folder.path("./b")}),
      {"one file"});
}

#ifndef _WIN32
TEST_CASE("an open descriptor is appended to, and a pipe is opened once") {
  const ScratchFolder folder;
  write_file(folder.path("log"), "earlier\n");
  const platform::Descriptor log(open(folder.path("log").c_str(), O_WRONLY | O_APPEND));
  output_of({"compare", "tictactoe", "random", "--csv", "/dev/fd/" + std::to_string(log.number())});
  CHECK(read_file(folder.path("log"), 1).starts_with("earlier\nplayer,move,"));

  const std::string pipe = folder.path("pipe");
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  JobQueue reader;
  auto received = reader.add([&] { return read_file(pipe, 1); });
  output_of({"match", "tictactoe", "random", "random", "--games", "3", "--out", pipe});
  CHECK(Json::parse(received.get())["games"].size() == 3);
}
#endif

TEST_CASE_FIXTURE(MatchOutput, "match adds to PGN, and keeps every byte of the old games") {
  for (const std::string old :
       {"[White \"R\xE9ti\"]\n\n1. Nf3 d5 1-0\n\n", "1. e4 e5 *", "1. e4 e5\n",
        "[White \"A\"]\r\n\r\n1. d4 *\r\n", "[White \"A\"]\n\n1. e4 {cut sh"}) {
    CAPTURE(old);
    write_file(pgn, old);
    output_of(match(pgn, 2));
    const std::string text = read_file(pgn, 1);
    CHECK(text.starts_with(old));
    CHECK(games_in(pgn) == 3);
    if (old.ends_with("\r\n"))
      CHECK(std::ranges::count(text, '\r') == std::ranges::count(text, '\n'));
  }
  output_of(followed_by(match(pgn), {"--force"}));
  CHECK(games_in(pgn) == 1);
}

TEST_CASE_FIXTURE(MatchOutput, "match adds to a save of any version and layout") {
  const std::string first = read_file(test::fixture("apps/cli/fixtures/games_v1.json"), 1);
  for (const std::string& old :
       {first, Json::parse(first).dump(2), nlohmann::json::parse(first).dump()}) {
    write_file(save, old);
    output_of(followed_by(match(save, 6), {"--concurrency", "3"}));
    const std::string text = read_file(save, 1);
    CHECK(Json::parse(text)["games"].size() == 8);
    const std::size_t begin = old.find('[');
    check_mentions(text, {old.substr(begin, old.rfind('}', old.rfind(']')) - begin)});
  }
  for (const char* empty : {"", R"({"format":"plyground-games","version":1,"games":[]})"}) {
    write_file(save, empty);
    output_of(match(save));
    CHECK(games_in(save) == 1);
  }
}

TEST_CASE_FIXTURE(MatchOutput, "a file of games keeps its format, whatever its name") {
  write_file(save, "1. e4 *\n");
  check_refused({"match", "connect4", "random", "random", "--games", "1", "--out", save},
                {"PGN holds only chess"});
  output_of(match(save));
  CHECK(read_file(save, 1).starts_with("1. e4 *\n\n[Event"));
}

TEST_CASE_FIXTURE(MatchOutput, "the file of a match is whole after each game, for a kill to leave" *
                                   test::needs_shell()) {
  for (const std::string& path : {pgn, save}) {
    const std::string copy = path + ".copy";
    const test::MockEngine mock(fmt::format("cp '{}' '{}'; echo bestmove a1a8", path, copy));
    output_of({"match", "chess", "tactical", mock.spec(), "--games", "4", "--openings", openings,
               "--out", path});
    CHECK(json_of({"read", copy})["games"].size() == 3);
  }
}

#ifndef _WIN32
TEST_CASE_FIXTURE(MatchOutput, "a match that fills the disk leaves whole games, and fails") {
  platform::prepare_program();
  for (const std::string& path : {pgn, save}) {
    output_of(match(path, 2));
    const std::string old = read_file(path, 1);
    for (const std::size_t room : {20, 700}) {
      write_file(path, old);
      rlimit usual{};
      getrlimit(RLIMIT_FSIZE, &usual);
      const rlimit small{old.size() + room, usual.rlim_max};
      setrlimit(RLIMIT_FSIZE, &small);
      const Transcript transcript = invoke(match(path, 20));
      setrlimit(RLIMIT_FSIZE, &usual);
      CHECK(transcript.status == 1);
      check_mentions(transcript.err, {"cannot write", "too large"});
      CHECK((read_file(path, 1) == old) == (room == 20));
      CHECK(json_of({"read", path})["games"].size() >= 2);
    }
  }
}
#endif

TEST_CASE_FIXTURE(MatchOutput,
                  "an outside engine's games carry its name alone" * test::needs_shell()) {
  const test::MockEngine mock(R"(echo "$0 broke" >&2; exit 3)");
  for (const std::string& path : {pgn, save}) {
    invoke({"match", "chess", mock.spec(",option.Motto=secret"), "pvs:depth=1", "--games", "1",
            "--openings", openings, "--out", path});
    const std::string text = read_file(path, 1);
    check_mentions(text, {"ock $engine; it's\"", "pvs:depth=1"});
    CHECK(text.find("secret") == std::string::npos);
    CHECK(text.find(std::filesystem::path(mock.path()).parent_path().string()) ==
          std::string::npos);
  }
}

TEST_CASE("an interrupted training saves the games that it played") {
  const ScratchFolder folder;
  for (int runs = 0; const int signal : {SIGINT, SIGTERM, kHangUp}) {
    const std::string path = folder.path(std::to_string(++runs));
    const Json json =
        json_when_interrupted({"train", "tictactoe", "--player", "reward", "--against", "random",
                               "--games", "100000000", "--out", path, "--csv", path + ".csv"},
                              signal);
    CHECK(json["games"] > 0);
    const Words again = followed_by(ten_training_games("reward:file=" + path), {"--out", path});
    CHECK(json_of(again)["total_games"] == json["games"].get<int>() + 10);
    CHECK(std::filesystem::exists(path + ".csv"));
  }
}

TEST_CASE("an interrupted comparison keeps the searches that were finished") {
  const ScratchFolder folder;
  const Json json = json_when_interrupted(
      {"compare", "chess", "random", "deepening:depth=60", "--csv", folder.path("csv")}, kHangUp);
  CHECK(json["results"].size() == 1);
  CHECK(std::ranges::count(read_file(folder.path("csv"), 1), '\n') == 2);
}

// Windows allows none in the name of a file.
TEST_CASE("control characters reach the terminal as text" * doctest::skip(platform::kOnWindows)) {
  const ScratchFolder folder;
  const std::string nasty = "a\x1B[2J\u009B\x7F\a";
  const std::string path = folder.path(nasty + "\x9B.pgn");
  write_file(path, "[White \"" + nasty + "\"]\n\n1. e4 *\n\n1. " + nasty + " *\n");
  const std::string learner = folder.path(nasty);
  output_of(followed_by(ten_training_games(), {"--out", learner}));
  for (const Words& words : std::vector<Words>{
           {"read", path},
           {"read", path, "--json"},
           {"read", path + "absent"},
           {"show", "chess", nasty},
           {"best", "chess", "--player", nasty},
           {"compare", "tictactoe", "reward:file=" + learner},
           {"match", "tictactoe", "reward:file=" + learner, "random", "--games", "9", "--json"}}) {
    const Transcript transcript = invoke(words);
    const std::string shown = transcript.out + transcript.err;
    check_mentions(shown, {"\\u009b"});
    CHECK(shown.find_first_of("\x1B\x9B\x7F\a") == std::string::npos);
  }
  CHECK(json_of({"best", "tictactoe", "--player", "reward:file=" + learner})["player"] ==
        "reward:file=" + learner);
}

}  // namespace
}  // namespace ply::cli
