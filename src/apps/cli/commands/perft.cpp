#include <ostream>

#include "ai/limits.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxPerftDepth = 64;

void run_perft(const Arguments& arguments, const Streams& streams) {
  const Position position = given_position(arguments);
  const int depth = arguments.integer("--depth", 0, kMaxPerftDepth);

  const Stopwatch stopwatch;
  const std::uint64_t nodes = position.perft(depth);
  const double seconds = stopwatch.seconds();

  if (arguments.json()) {
    print_json(streams.out, {{"depth", depth}, {"nodes", nodes}, {"seconds", seconds}});
    return;
  }
  Table table;
  table.add({"Nodes", with_commas(nodes)});
  table.add({"Time", duration_text(seconds)});
  if (seconds > 0) {
    table.add({"Speed", abbreviated(static_cast<double>(nodes) / seconds) + " nodes/s"});
  }
  streams.out << table;
}

}  // namespace

Command perft_command() {
  return {
      .name = "perft",
      .summary = "Count the ways to play a number of plies",
      .parameters = position_parameters({{"--depth", Arity::Required, "N", "The plies to play"}}),
      .examples = {"perft chess --depth 5", "perft connect4 --position 4453 --depth 8 --json"},
      .run = run_perft,
  };
}

}  // namespace ply::cli
