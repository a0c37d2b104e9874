#include "terminal/options.hpp"

namespace ply::cli {

CLI::Option* add_variant_option(CLI::App& command, std::string& variant,
                                std::span<const GameModule* const> games) {
  std::vector<std::string> choices;
  for (const GameModule* game : games) {
    for (const Variant& each : game->variants) choices.push_back(each.id + " in " + game->id);
  }
  return add_value(command, "--variant", "ID", variant, "Play by other rules: " + join(choices));
}

void PositionOptions::bind(CLI::App& command, const std::string& examples) {
  add_value(command, "--position", "P", position, "Where to start: " + examples);
  add_value(command, "--moves", "\"M M ...\"", moves, "Moves to play from there");
}

Position PositionOptions::in(const GameModule& game) const {
  return game.position_in(variant, position).after(moves.value_or(""));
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
