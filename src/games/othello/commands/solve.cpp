#include "terminal/solve.hpp"

#include "games/othello/commands/commands.hpp"
#include "games/othello/engine/engine.hpp"
#include "games/othello/notation.hpp"

namespace ply::cli {

void othello_solve_command(CLI::App& command, const Parse& parse) {
  namespace engine = othello::engine;
  SolveFlags flags;
  flags.bind(command, "OBF or a transcript");
  const Context context = parse();

  engine::Engine solver(engine::shipped_weights());
  solver.prepare(flags.table_mb);
  const engine::Task task{.proof_only = true, .sign_only = flags.weak, .threads = flags.threads};
  solve_lines(flags.file, context, [&](std::string_view line) {
    const Position position = othello::parse_position(line);
    if (position.outcome()) throw InputError("the game is already over in " + in_quotes(line));
    if (flags.cold) solver.clear();
    ProgressBar bar(context);
    const engine::Result result =
        solver.search(position.state<othello::Board>(), task, showing_nodes(bar, context));
    const int margin = result.moves.front().value / engine::kDisc;
    return fmt::format("{} {} {} {:.0f}\n", position.text(),
                       flags.weak ? std::clamp(margin, -1, 1) : margin, result.nodes,
                       result.seconds * 1e6);
  });
}

}  // namespace ply::cli
