#include <algorithm>
#include <ostream>

#include "analysis/analysis_config.hpp"
#include "analysis/explanation.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"

namespace ply::cli {
namespace {

analysis::Analysis analyse_with_progress(const PlayerSpec& player, const Position& position,
                                         std::uint64_t seed, const Streams& streams) {
  ProgressBar bar(streams);
  const auto show = [&](const analysis::Analysis& so_far) {
    const auto valued = std::ranges::count_if(
        so_far.moves, [](const analysis::MoveValue& value) { return value.score.has_value(); });
    bar.show(static_cast<double>(valued) / static_cast<double>(so_far.moves.size()),
             so_far.depth > 0 ? "depth " + std::to_string(so_far.depth) : "valuing the moves");
  };
  return analysis::Analyst({player}).analyse(position, {.seed = seed, .on_progress = show});
}

void run_analyse(const Arguments& arguments, const Streams& streams) {
  const GameModule& game = given_game(arguments);
  const Position position = given_unfinished_position(arguments);
  const PlayerSpec player =
      parse_ai(game, arguments.has("--player") ? arguments.text("--player")
                                               : game.analysis_config->analysts.back());
  const auto moves = analyse_with_progress(player, position, arguments.seed(), streams).moves;
  std::string explanation = analysis::explain(game, position, moves.front());
  if (explanation.empty()) explanation = "The search stopped before it had a score for any move.";

  if (arguments.json()) {
    Json json{{"moves", Json::array()}, {"explanation", explanation}, {"player", player.text()}};
    for (const analysis::MoveValue& value : moves) {
      json["moves"].push_back({{"move", position.move_id(value.move())},
                               {"score", score_json(value.score)},
                               {"line", move_ids(position, value.line)},
                               {"explanation", analysis::explain(game, position, value)}});
    }
    print_json(streams.out, json);
    return;
  }
  Table table({{"Move"}, {"Score", Align::Right}, {"Why"}});
  for (const analysis::MoveValue& value : moves) {
    table.add({position.move_name(value.move()), value.score ? describe(*value.score) : "?",
               analysis::explain(game, position, value)});
  }
  streams.out << table << "\nExpected line: " << position.line_name(moves.front().line) << '\n';
}

}  // namespace

Command analyse_command() {
  return {
      .name = "analyse",
      .summary = "Score every legal move, and say why",
      .parameters = position_parameters(
          {{"--player", Arity::Optional, "SPEC", "The search to ask; by default the strongest"}}),
      .examples = {"analyse connect4 --position 4453", "analyse tictactoe --moves 12 --json",
                   "analyse chess --moves \"e4 e5 Qh5 Nc6 Bc4\" --player engine:depth=8"},
      .run = run_analyse,
  };
}

}  // namespace ply::cli
