#include <algorithm>
#include <ostream>

#include "analysis/analysis_config.hpp"
#include "analysis/explanation.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {

void analyse_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  PositionOptions start;
  std::optional<std::string> spec;
  add_position_options(command, game_id, start);
  add_value(command, "--player", "SPEC", spec, "The search to ask; by default the strongest");
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  const Position position = start.unfinished_in(game);
  const PlayerSpec player = parse_ai(game, spec.value_or(game.analysis_config->analysts.back()));
  ProgressBar bar(context);
  const auto show = [&](const analysis::Analysis& so_far) {
    const auto valued = std::ranges::count_if(
        so_far.moves, [](const analysis::MoveValue& value) { return value.score.has_value(); });
    bar.show(static_cast<double>(valued) / static_cast<double>(so_far.moves.size()),
             so_far.depth > 0 ? "depth " + std::to_string(so_far.depth) : "valuing the moves");
  };
  const auto moves = analysis::Analyst({player})
                         .analyse(position, {.seed = context.seed, .on_progress = show})
                         .moves;
  bar.wipe();
  std::string explanation = analysis::explain(game, position, moves.front()).text;
  if (explanation.empty()) explanation = "The search stopped before it had a score for any move.";

  Json json{{"moves", Json::array()}, {"explanation", explanation}, {"player", player.text()}};
  Table table({{"Move"}, {"Score", Align::Right}, {"Why"}});
  for (const auto& value : moves) {
    const analysis::Explanation why = analysis::explain(game, position, value);
    json["moves"].push_back({{"move", position.move_id(value.move())},
                             {"score", score_json(value.score)},
                             {"line", move_ids(position, value.line)},
                             {"explanation", why.text},
                             {"themes", analysis::ids_of(why.themes)}});
    table.add({position.move_name(value.move()),
               value.score ? game.score_text(*value.score, position.side_to_move()) : "?",
               why.text});
  }
  print_result(context, json, table, "\nExpected line: ", position.line_name(moves.front().line),
               '\n');
}

}  // namespace ply::cli
