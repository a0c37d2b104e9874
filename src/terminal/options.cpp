#include "terminal/options.hpp"

namespace ply::cli {

void PositionOptions::bind(CLI::App& command, const std::string& examples) {
  add_value(command, "--position", "P", position, "Where to start: " + examples);
  add_value(command, "--moves", "\"M M ...\"", moves, "Moves to play from there");
}

Position PositionOptions::in(const GameModule& game) const {
  const Position start = position ? game.parse_position(*position) : game.start_position();
  return start.after(moves.value_or(""));
}

Position PositionOptions::unfinished_in(const GameModule& game) const {
  Position reached = in(game);
  if (const auto outcome = reached.outcome()) {
    throw InputError(fmt::format("there is no move to choose in {}: the game is over ({})",
                                 in_quotes(reached.text()), describe(outcome->reason)));
  }
  return reached;
}

}  // namespace ply::cli
