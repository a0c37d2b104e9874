#include <array>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/harness.hpp"
#include "core/version.hpp"
#include "games/chess/commands/commands.hpp"
#include "games/connect4/commands/commands.hpp"
#include "terminal/program.hpp"

namespace ply::cli {

TEST_CASE("the program and every subcommand have help with examples") {
  const std::string help = output_of({"--help"});
  for (const Command& command : all_commands()) {
    REQUIRE_FALSE(command.examples.empty());
    check_mentions(help, {command.summary, "plyground-cli " + command.examples.front()});
    const std::string own_help = output_of({command.name, "--help"});
    check_mentions(own_help, command.examples);
  }
  check_mentions(output_of({"tune", "--help"}),
                 {"--out FILE", "connect4: How many", "chess: Do not fit"});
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
  check_refused({}, {"subcommand", "players, show, best"});
  check_refused({"sohw", "connect4"}, {"'sohw'", "players, show, best"});
  check_refused({"--jsno", "show", "connect4"}, {"'--jsno'", "--json"});
  check_refused({"perft", "connect4", "--dept", "3"}, {"unknown flag '--dept'", "--depth N"});
  check_refused({"show", "connect4", "4453"}, {"unexpected argument '4453'", "--position P"});
  check_refused({"show", "connect4", "best"}, {"unexpected argument 'best'"});
  check_refused({"show"}, {"GAME is missing", "tictactoe, connect4"});
  check_refused({"perft", "connect4"}, {"--depth is missing"});
  check_refused({"perft", "connect4", "--depth"}, {"--depth"});
  check_refused({"show", "connect4", "--moves", "4", "--moves", "5"}, {"--moves", "'4'", "'5'"});
  check_refused({"--seed", "1", "show", "connect4", "--seed", "2"}, {"--seed", "'1'", "'2'"});
  check_refused({"show", "connect4", "--json=off"}, {"json"});
  for (const std::string bad : {"-1", "x", "1.5", "", "99999999999999999999"}) {
    check_refused({"perft", "connect4", "--depth", bad}, {"--depth", "'" + bad + "'", "0 to 64"});
    check_refused({"show", "connect4", "--seed", bad}, {"--seed", "'" + bad + "'", "0 to "});
  }
}

TEST_CASE("two games may have a command of one name, each with its own options") {
  std::array games{connect4_commands(), chess_commands()};
  games[1].commands.front().name = "book";
  const auto error_of = [&](std::vector<const char*> argv) {
    argv.insert(argv.begin(), {"plyground-cli", "book"});
    std::stringstream text;
    CHECK(run_program(argv, merged_game_commands(games), {text, text, text}) == 2);
    return text.str();
  };
  check_mentions(error_of({"connect4"}), {"--out is missing"});
  check_mentions(error_of({"chess"}), {"give --games N"});
  check_mentions(error_of({"--plies", "3", "chess"}), {"--plies is for book connect4, not chess"});
  check_mentions(error_of({"tictactoe"}), {"book is for connect4, chess, not for tictactoe"});
}

TEST_CASE("output that cannot be written is a failure") {
  std::istringstream in;
  std::ostream unwritable(nullptr);
  std::ostringstream err;
  CHECK(run(std::array{"plyground-cli", "show", "connect4"}, {in, unwritable, err}) == 1);
  check_mentions(err.str(), {"standard output"});
}

}  // namespace ply::cli
