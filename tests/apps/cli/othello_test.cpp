#include "apps/cli/harness.hpp"
#include "core/files.hpp"

namespace ply::cli {
namespace {

constexpr const char* kOthelloEnding =
    "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

TEST_CASE("solve othello answers each good line, and names the bad ones") {
  const std::string ending = kOthelloEnding;
  const Transcript run =
      invoke({"solve", "othello", "--tt-mb", "1"}, false,
             "\xEF\xBB\xBF% endings\r\n" + ending + "; G8:+18;\r\n\r\n" + ending.substr(1));
  CHECK(run.status == 2);
  CHECK(run.out.starts_with(ending + " 18 "));
  check_mentions(run.err, {"line 4", "64 squares"});
  CHECK(invoke({"solve", "othello", "--weak", "--tt-mb", "1"}, false, ending)
            .out.starts_with(ending + " 1 "));
}

TEST_CASE("an OBF suite accepts only the moves with the best margin") {
  const ScratchFolder folder;
  const std::string path = folder.path("endings.obf");
  const std::string ending = kOthelloEnding;
  write_file(path, ending + "; G8:+18; H1:+12;\n" + ending + "; G8:+2; H1:+12;\n");
  const Json result = json_of({"suite", "othello", path, "--player", "solver:tt_mb=1"});
  CHECK(result["solved"] == 1);
  CHECK(result["total"] == 2);
  write_file(path, ending + "; G8:many;\n");
  check_refused({"suite", "othello", path, "--player", "solver"}, {"line 1", "margin"});
}

TEST_CASE("tune othello writes weights that the engine plays by, whatever the threads") {
  const ScratchFolder folder;
  const std::string one = folder.path("one.weights");
  const std::string two = folder.path("two.weights");
  CHECK(json_of({"tune", "othello", "--games", "200", "--seed", "1", "--out", one})["games"] ==
        200);
  output_of({"tune", "othello", "--games", "200", "--seed", "1", "--threads", "2", "--out", two});
  CHECK((read_file(one, 3) == read_file(two, 3)));
  const auto score = [](const std::string& player) {
    return json_of({"evaluate", "othello", std::string("--position=") + kOthelloEnding, "--player",
                    player})["score"];
  };
  CHECK(score("engine:weights=" + one) != score("engine"));
  check_refused({"tune", "othello", "--games", "200", "--out", one}, {"--force"});
}

TEST_CASE("a position that begins with dashes is not taken for an option") {
  CHECK(json_of({"show", "othello", "--position", kOthelloEnding})["position"] == kOthelloEnding);
}

}  // namespace
}  // namespace ply::cli
