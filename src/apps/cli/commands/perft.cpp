#include <ostream>

#include "ai/limits.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

constexpr int kMaxPerftDepth = 64;

struct PerftOptions {
  std::string game;
  PositionOptions start;
  int depth = 0;
};

void bind_perft(CLI::App& command, PerftOptions& options) {
  add_position_options(command, options.game, options.start);
  add_integer(command, "--depth", options.depth, 0, kMaxPerftDepth, "The plies to play")
      ->required();
}

void run_perft(const PerftOptions& options, const Context& context) {
  const Position position = options.start.in(find_game(options.game));

  const Stopwatch stopwatch;
  const std::uint64_t nodes = position.perft(options.depth);
  const double seconds = stopwatch.seconds();

  if (context.json) {
    print_json(context.out, {{"depth", options.depth}, {"nodes", nodes}, {"seconds", seconds}});
    return;
  }
  Table table;
  table.add({"Nodes", with_commas(nodes)});
  table.add({"Time", duration_text(seconds)});
  if (seconds > 0) {
    table.add({"Speed", abbreviated(static_cast<double>(nodes) / seconds) + " nodes/s"});
  }
  context.out << table;
}

}  // namespace

Command perft_command() {
  return make_command("perft", "Count the ways to play a number of plies", bind_perft, run_perft);
}

}  // namespace ply::cli
