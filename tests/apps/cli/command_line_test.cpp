#include <array>

#include "apps/cli/harness.hpp"
#include "core/version.hpp"

namespace ply::cli {

TEST_CASE("the program and every subcommand have help with examples") {
  const std::string help = output_of({"--help"});
  for (const Command& command : all_commands()) {
    REQUIRE_FALSE(command.examples.empty());
    check_mentions(help, {command.summary, "plyground-cli " + command.examples.front()});
    const std::string own_help = output_of({command.name, "--help"});
    check_mentions(own_help, command.examples);
  }
  check_mentions(output_of({"tune", "--help"}), {"--out FILE", "--positions N", "--nodes N"});
  CHECK(output_of({"--version"}) == "plyground-cli " + std::string(version()) + "\n");
}

TEST_CASE("--json and --seed work on either side of the subcommand") {
  const Json after = json_of({"best", "connect4", "--player", "random", "--seed", "7"});
  const Json before =
      Json::parse(output_of({"--json", "--seed=7", "best", "connect4", "--player", "random"}));
  CHECK(after["seed"] == 7);
  CHECK(before["seed"] == 7);
  CHECK(before["move"] == after["move"]);
}

TEST_CASE("without --seed each run has its own") {
  const Words words{"best", "connect4", "--player", "random"};
  CHECK(json_of(words)["seed"] != json_of(words)["seed"]);
}

TEST_CASE("a bad command line is named, with the valid choices") {
  check_refused({}, {"subcommand is required", "players", "perft"});
  check_refused({"sohw", "connect4"}, {"not expected", "sohw", "show"});
  check_refused({"--jsno", "show", "connect4"}, {"not expected: --jsno", "--json"});
  check_refused({"show", "connect4", "--move", "3"}, {"not expected", "--move\n", "--moves"});
  check_refused({"show", "connect4", "4453"}, {"not expected: 4453", "--position P"});
  check_refused({"show", "connect4", "best"}, {"not expected: best"});
  check_refused({"show"}, {"GAME is required", "tictactoe, connect4"});
  check_refused({"perft", "connect4"}, {"--depth is required"});
  check_refused({"perft", "connect4", "--depth"}, {"--depth: "});
  check_refused({"show", "connect4", "--moves", "4", "--moves", "5"}, {"--moves: At Most 1"});
  check_refused({"--seed", "1", "show", "connect4", "--seed", "2"}, {"--seed: At Most 1"});
  check_refused({"show", "connect4", "--json=off"}, {"json"});
  for (const std::string bad : {"-1", "x", "1.5", "", "99999999999999999999"}) {
    check_refused({"perft", "connect4", "--depth", bad}, {"--depth", "'" + bad + "'", "0 to 64"});
    check_refused({"show", "connect4", "--seed", bad}, {"--seed", "'" + bad + "'", "0 to "});
  }
}

TEST_CASE("two games may have a command of one name, each with its own options") {
  check_refused({"tune", "connect4", "--order"}, {"--order needs --out"});
  check_refused({"tune", "--nodes", "200", "Chess"}, {"give --games N"});
  check_refused({"tune", "--order", "chess"}, {"not expected: --order"});
  check_refused({"tune", "tictactoe"},
                {"tune is for connect4, chess, othello, not for 'tictactoe'"});
}

TEST_CASE("output that cannot be written is a failure") {
  std::istringstream in;
  std::ostream unwritable(nullptr);
  std::ostringstream err;
  CHECK(run(std::array{"plyground-cli", "show", "connect4"}, {in, unwritable, err}) == 1);
  check_mentions(err.str(), {"standard output"});
}

}  // namespace ply::cli
