#include "analysis/puzzles.hpp"

#include <fmt/format.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/file_arguments.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

Json puzzle_json(const GameModule& game, std::size_t number, const analysis::Puzzle& puzzle) {
  const Position& position = puzzle.position;
  Json json{{"game", game.id},
            {"number", number},
            {"ply", puzzle.ply + 1},
            {"position", position.text()},
            {"solution", move_ids(position, puzzle.solution)},
            {"themes", analysis::ids_of(puzzle.themes)}};
  if (!position.variant().empty()) json["variant"] = position.variant();
  return json;
}

}  // namespace

void puzzles_command(CLI::App& command, const Parse& parse) {
  std::string path;
  std::optional<std::string> encoding;
  std::optional<std::string> spec;
  add_games_file_options(command, path, encoding);
  add_value(command, "--player", "SPEC", spec, "The search that reviews; by default the strongest");
  const Context context = parse();

  const auto file = given_file(path, encoding, context);
  for (const std::string& warning : file->general_warnings()) print_warning(context, warning);
  const std::size_t count = file->games().size();
  Json found = Json::array();
  Table table({{"Game", Align::Right}, {"Position"}, {"Solution"}, {"Themes"}});
  const Interruption interruption;
  ProgressBar bar(context);
  PlayerInstance instance;
  std::size_t done = 0;
  std::size_t damaged = 0;
  for (; done < count && !interruption.token().stop_requested(); ++done) {
    if (const auto& error = file->games()[done].error) {
      bar.wipe();
      print_error(context, error->message);
      ++damaged;
      continue;
    }
    bar.show(static_cast<double>(done) / static_cast<double>(count),
             count_of(found.size(), "puzzle"));
    const GameModule& game = *file->games()[done].game;
    const GameTree record = file->load(done);
    instance.new_game();
    analysis::Valuer valuer(game, instance,
                            parse_ai(game, spec.value_or(game.analysis_config->reviewer)),
                            context.seed, interruption.token());
    for (const auto& puzzle :
         analysis::puzzles_in(valuer, record, analysis::review(valuer, record))) {
      found.push_back(puzzle_json(game, done + 1, puzzle));
      table.add({std::to_string(done + 1), puzzle.position.text(),
                 puzzle.position.line_name(puzzle.solution),
                 join(analysis::ids_of(puzzle.themes))});
    }
  }
  bar.wipe();
  const std::string total = count_of(found.size(), "puzzle");
  print_result(context, {{"puzzles", std::move(found)}}, table, '\n', total, '\n');
  interruption.throw_if_requested(fmt::format("{} of {}", done, count_of(count, "game")));
  if (damaged > 0) throw InputError(fmt::format("{} could not be read", count_of(damaged, "game")));
}

}  // namespace ply::cli
