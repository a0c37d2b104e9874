#include "apps/cli/harness.hpp"
#include "core/files.hpp"

namespace ply::cli {
namespace {

Words training_words(const std::string& player, const std::string& against,
                     const std::string& games, const std::string& out) {
  return {"train",   "tictactoe", "--player", player, "--against", against,
          "--games", games,       "--out",    out,    "--seed",    "1"};
}

TEST_CASE("train saves a learner that plays, trains on and is audited") {
  const ScratchFolder folder;
  const std::string path = folder.path("q.learner");
  const std::string saved = "qlearn:file=" + path;
  const Json first = json_of(training_words("qlearn", "self", "100", path));
  CHECK(first["games"] == 100);
  CHECK(first["curve"].front()["illegal"] > 60);
  CHECK(first["curve"].back()["games"] == 100);
  output_of(training_words("qlearn", "self", "100", folder.path("again")));
  CHECK(read_file(folder.path("again"), 1) == read_file(path, 1));

  const Json beaten = json_of({"audit", "tictactoe", "--player", saved});
  CHECK(beaten["losing_lines"] > 0);
  std::string moves;
  for (const Json& move : beaten["example"]) moves += move.get<std::string>();
  const Json end = json_of({"show", "tictactoe", "--moves", moves});
  CHECK(end["reason"] == "line");
  CHECK(end["result"] != beaten["example_seat"]);

  CHECK(json_of(training_words(saved, "self", "900", path))["total_games"] == 1000);
  const Json perfect = json_of({"audit", "tictactoe", "--player", saved});
  CHECK(perfect["losing_lines"] == 0);
  CHECK(perfect["example"].is_null());
  CHECK(json_of({"match", "tictactoe", saved, "random", "--games", "200"})["losses"] == 0);
}

TEST_CASE("train saves a zero, which repeats from its seed, trains on and plays") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.zero");
  const Json first = json_of(training_words("zero:neurons=16", "self", "300", path));
  CHECK(first["games"] == 300);
  CHECK(first["curve"].front()["games"] == 0);
  CHECK(first["curve"].back()["games"] == 300);
  output_of(training_words("zero:neurons=16", "self", "300", folder.path("again")));
  CHECK(read_file(folder.path("again"), 1) == read_file(path, 1));
  check_refused(training_words("zero", "self", "1", path), {"already exists"});

  const std::string saved = "zero:file=" + path;
  const Json more = json_of({"train", "tictactoe", "--player", saved + ",draw=0.5", "--against",
                             "self", "--seconds", "0.05", "--threads", "1", "--out", path});
  CHECK(more["total_games"] == 300 + more["games"].get<int>());
  CHECK(more["player"] == "zero:neurons=16,draw=0.5");
  CHECK(json_of({"match", "tictactoe", saved, "random", "--games", "20"})["losses"] == 0);
  check_refused({"best", "connect4", "--player", saved}, {"a.zero", "plays 'tictactoe'"});

  const std::string other = folder.path("b.zero");
  CHECK(json_when_interrupted(training_words("zero", "self", "100000000", other), SIGINT)["games"] >
        0);
  output_of({"best", "tictactoe", "--player", "zero:file=" + other});
}

TEST_CASE("train refuses bad input before it writes") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.learner");
  write_file(path, "notes");
  check_refused(training_words("reward:file=" + path, "self", "1", path), {"not a learner file"});
  check_refused(training_words("pvs", "self", "1", path), {"does not learn", "reward, qlearn"});
  check_refused(training_words("reward", "human", "1", path), {"only in the window"});
  check_refused(training_words("reward", "self", "-1", path), {"--games"});
  check_refused(training_words("zero", "random", "1", path), {"--against self"});
  check_refused(training_words("zero:file=" + path, "self", "1", path), {"not the file of a zero"});
  check_refused({"train", "tictactoe", "--player", "zero", "--against", "self", "--out", path},
                {"--seconds"});
  check_refused({"audit", "chess", "--player", "random"}, {"no learners", "tictactoe"});
  CHECK(read_file(path, 1) == "notes");
}

}  // namespace
}  // namespace ply::cli
