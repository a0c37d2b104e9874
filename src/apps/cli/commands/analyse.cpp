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
namespace {

struct AnalyseOptions {
  std::string game;
  PositionOptions start;
  std::optional<std::string> player;
};

void bind_analyse(CLI::App& command, AnalyseOptions& options) {
  add_position_options(command, options.game, options.start);
  command.add_option("--player", options.player, "The search to ask; by default the strongest")
      ->type_name("SPEC");
}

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

void run_analyse(const AnalyseOptions& options, const Context& context) {
  const GameModule& game = find_game(options.game);
  const Position position = options.start.unfinished_in(game);
  const PlayerSpec player =
      parse_ai(game, options.player.value_or(game.analysis_config->analysts.back()));
  const auto moves = analyse_with_progress(player, position, context.seed, context).moves;
  std::string explanation = analysis::explain(game, position, moves.front());
  if (explanation.empty()) explanation = "The search stopped before it had a score for any move.";

  if (context.json) {
    Json json{{"moves", Json::array()}, {"explanation", explanation}, {"player", player.text()}};
    for (const analysis::MoveValue& value : moves) {
      json["moves"].push_back({{"move", position.move_id(value.move())},
                               {"score", score_json(value.score)},
                               {"line", move_ids(position, value.line)},
                               {"explanation", analysis::explain(game, position, value)}});
    }
    print_json(context.out, json);
    return;
  }
  Table table({{"Move"}, {"Score", Align::Right}, {"Why"}});
  for (const analysis::MoveValue& value : moves) {
    table.add({position.move_name(value.move()), value.score ? describe(*value.score) : "?",
               analysis::explain(game, position, value)});
  }
  context.out << table << "\nExpected line: " << position.line_name(moves.front().line) << '\n';
}

}  // namespace

Command analyse_command() {
  return make_command("analyse", "Score every legal move, and say why", bind_analyse, run_analyse);
}

}  // namespace ply::cli
