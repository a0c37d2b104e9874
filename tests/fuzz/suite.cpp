// A file for `suite`, for each game that has a format.
#include "terminal/suite.hpp"

#include "fuzz/target.hpp"
#include "games/commands/catalog.hpp"

namespace ply::fuzz {
namespace {

void fuzz_suite(std::string_view input) {
  for (const cli::GameCommands& game : cli::all_game_commands()) {
    if (game.suite_reader == nullptr) continue;
    const auto suite = accepted([&] { return cli::parse_suite(input, game.suite_reader()); });
    if (!suite) continue;
    require(!suite->cases.empty(), "a suite has a position");
    for (const cli::SuiteCase& test : suite->cases) {
      require(!test.position.outcome(), "a test position is unfinished");
      require(!test.expected.empty() && test.accepts, "a test position has an answer");
    }
  }
}

const Target kSuite("suite", fuzz_suite);

}  // namespace
}  // namespace ply::fuzz
