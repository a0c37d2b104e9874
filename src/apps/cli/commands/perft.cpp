#include <ostream>

#include "ai/limits.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {

void perft_command(CLI::App& command, const Parse& parse) {
  constexpr int kMaxPerftDepth = 64;
  std::string game_id;
  PositionOptions start;
  int depth = 0;
  add_position_options(command, game_id, start);
  add_number(command, "--depth", depth, 0, kMaxPerftDepth, "The plies to play")->required();
  const Context context = parse();

  const Position position = start.in(find_game(game_id));

  const Stopwatch stopwatch;
  const std::uint64_t nodes = position.perft(depth);
  const double seconds = stopwatch.seconds();

  Table table = Table::of({{"Nodes", with_commas(nodes)}, {"Time", duration_text(seconds)}});
  if (seconds > 0) {
    table.add({"Speed", abbreviated(static_cast<double>(nodes) / seconds) + " nodes/s"});
  }
  print_result(context, {{"depth", depth}, {"nodes", nodes}, {"seconds", seconds}}, table);
}

}  // namespace ply::cli
