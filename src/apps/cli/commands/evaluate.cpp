#include <fmt/format.h>

#include <ostream>

#include "analysis/analysis_config.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

PlayerSpec evaluating_player(const GameModule& game, const std::string& spec) {
  PlayerSpec player = game.parse_player(spec).resolved();
  if (player.type->evaluate) return player;
  std::vector<std::string> names;
  for (const PlayerType& type : game.players) {
    if (type.evaluate) names.push_back(type.name);
  }
  throw InputError(
      fmt::format("{} has no evaluation; these have one: {}", in_quotes(spec), join(names)));
}

}  // namespace

void evaluate_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  PositionOptions start;
  std::optional<std::string> spec;
  add_position_options(command, game_id, start);
  add_value(command, "--player", "SPEC", spec,
            "Whose evaluation; by default the one that the window's Why this score? shows");
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  const Position position = start.unfinished_in(game);
  const PlayerSpec player =
      evaluating_player(game, spec.value_or(game.analysis_config->evaluations.front().spec));
  const Breakdown breakdown = player.type->evaluate(position, player.settings);

  Json terms = Json::array();
  Table table({{"Term"}, {"Points", Align::Right}});
  for (const EvaluationTerm& term : breakdown.terms) {
    terms.push_back({{"name", term.name}, {"value", term.value}});
    table.add({term.name, describe(Score::estimate(term.value))});
  }
  table.add({"Score for " + game.side_names[position.side_to_move()],
             describe(Score::estimate(breakdown.score))});
  print_result(context, {{"score", breakdown.score}, {"terms", terms}, {"player", player.text()}},
               table);
}

}  // namespace ply::cli
