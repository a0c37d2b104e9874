#include "apps/cli/harness.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/solver/book.hpp"
#include "games/connect4/tuning/evaluation_fitting.hpp"

namespace ply::cli {
namespace {

Transcript solve(const std::string& input, const Words& flags = {}) {
  Words words{"solve", "connect4", "--tt-mb", "1"};
  words.insert(words.end(), flags.begin(), flags.end());
  return invoke(words, false, input);
}

/// The first two of the four fields of each line.
Words scores_in(const Transcript& transcript) {
  Words scores;
  for (const std::string_view line : split(transcript.out, "\n")) {
    const auto fields = split(line);
    REQUIRE(fields.size() == 4);
    scores.push_back(std::string(fields[0]) + " " + std::string(fields[1]));
  }
  return scores;
}

TEST_CASE("solve reads positions however the file was saved") {
  for (const char* input : {"121212\n44335\n", "121212 18\n44335 -18",
                            "\xEF\xBB\xBF"
                            "121212\r\n\r\n44335\r\n",
                            "# A title\r121212,18\r \t44335\t# lost\r"}) {
    const Transcript transcript = solve(input, {"--no-book"});
    CHECK(transcript.status == 0);
    CHECK(scores_in(transcript) == Words{"121212 18", "44335 -18"});
  }
  CHECK(scores_in(solve("-\n1\n3\n", {"--weak"})) == Words{"- 1", "1 1", "3 0"});
  CHECK(scores_in(solve("44335\n", {"--weak", "--no-book", "--threads", "2"})) ==
        Words{"44335 -1"});
}

TEST_CASE("solve reads a list of columns whole, and never solves a part of it") {
  for (const char* line :
       {"4453", "4,4,5,3", "4 4 5 3", "4;4;5;3;;", "ddec", "ddec -2", "4453 -> -2",
        "[4, 4, 5, 3] -2", "\"4,4,5,3\",-2", "\"4453\",-2", "1. 4 4 2. 5 3"}) {
    CAPTURE(line);
    CHECK(scores_in(solve(line)) == Words{"4453 -2"});
  }
  CHECK(scores_in(solve("1 2\n3 0\n4 -1 0 2\n")) == Words{"1 2", "3 0", "4 -1"});
  for (const char* line :
       {"4 4", "44 53", "4,4,5,3 2", "4 4 5 3 -2", "4 0 5 3", "dd ec", "Bad games", "4 -> 4 -> 5",
        "44 / 53", "4,n/a,5,3", "4,4.0,5,3", "44 5 3"}) {
    CAPTURE(line);
    const Transcript transcript = solve(line);
    CHECK(transcript.status == 2);
    CHECK(transcript.out.empty());
  }
  check_mentions(solve("PK\3\4").err, {"zip archive"});
}

TEST_CASE("solve names each bad line, and solves the rest") {
  const Transcript transcript =
      solve("Openings\r\n121212\r\n48\r\n\r\n1212121\r\n4444444\r\n44335\r\n");
  CHECK(transcript.status == 2);
  CHECK(scores_in(transcript) == Words{"121212 18", "44335 -18"});
  check_mentions(transcript.err,
                 {"line 1: 'Openings' is not a position; begin a title with #", "line 3",
                  "line 5: the game is already over", "line 6", "column 4 is full", "4 bad lines"});
  check_mentions(solve(std::string("4\0\n\0", 4)).err, {"UTF-8"});
  check_refused({"solve", "chess"}, {"connect4"});
  check_refused({"solve", "connect4", "no such file"}, {"'no such file'"});
  check_refused({"solve", "connect4", "."}, {"directory"});
}

TEST_CASE("solve reports a line over the limit, and solves the rest") {
  const auto padded = [](std::size_t bytes) {
    return "121212" + std::string(bytes - 6, ' ') + "\r\n";
  };
  const Transcript transcript = solve(padded(10'000) + padded(10'001) + padded(30'000) + "44335");
  CHECK(transcript.status == 2);
  CHECK(scores_in(transcript) == Words{"121212 18", "44335 -18"});
  check_mentions(transcript.err,
                 {"line 2 is longer than the limit of 10,000", "line 3 is", "2 bad lines"});
}

TEST_CASE("--cold makes each position cost what it does alone") {
  const std::string twice = "5554224333234511\n5554224333234511\n";
  const auto nodes = [](const Transcript& transcript, int line) {
    return std::string(split(split(transcript.out, "\n")[line])[2]);
  };
  const Transcript cold = solve(twice, {"--cold"});
  const Transcript warm = solve(twice);
  CHECK(nodes(cold, 1) == nodes(cold, 0));
  CHECK(nodes(warm, 1) != nodes(warm, 0));
}

TEST_CASE("book carries a file on, and leaves one that is no book alone") {
  const ScratchFolder folder;
  const std::string path = folder.path("part.book");
  const Words words{"book", "connect4", "--position", "334455", "--plies",
                    "7",    "--tt-mb",  "1",          "--out",  path};
  CHECK(json_of(words) == Json{{"positions", 4}, {"added", 4}});
  CHECK(json_of(words) == Json{{"positions", 4}, {"added", 0}});
  write_file(path, "notes");
  check_refused(words, {"not a Connect Four book"});
  CHECK(read_file(path, 1) == "notes");
}

TEST_CASE("an interrupted book keeps the positions that were solved") {
  const ScratchFolder folder;
  const std::string path = folder.path("part.book");
  const Json json = json_when_interrupted(
      {"book", "connect4", "--position", "334455", "--plies", "9", "--tt-mb", "1", "--out", path},
      kHangUp);
  CHECK(json["positions"] > 0);
  CHECK(json["positions"] == connect4::Book::from_bytes(read_file(path, 1)).size());
}

TEST_CASE("a fit that is stopped uses the positions that were solved") {
  const std::stop_source stop;
  const auto stop_at_last = [&](double done) {
    if (done > 0.0485) stop.request_stop();
  };
  const auto stopped = connect4::fit_evaluation(1000, 1, stop_at_last, stop.get_token());
  CHECK(stopped.positions == 50);
  CHECK(stopped.loss == connect4::fit_evaluation(50, 1, [](double) {}).loss);
}

TEST_CASE("tune connect4 gives weights that a spec takes") {
  const Json fitted = json_of({"tune", "connect4", "--positions", "100", "--seed", "1"});
  std::string spec = "alphabeta:depth=1";
  for (const auto& [key, value] : fitted["weights"].items()) spec += "," + key + "=" + value.dump();
  CHECK(json_of({"best", "connect4", "--player", spec})["depth"] == 1);
  check_refused({"tune", "connect4", "--games", "5"}, {"not expected", "--games", "--positions"});
}

}  // namespace
}  // namespace ply::cli
