#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

Table position_table(const GameModule& game, const Position& position) {
  Table table = Table::of({{"Position", position.text()}});
  if (!position.variant().empty()) table.add({"Variant", game.title_for(position)});
  if (const auto outcome = position.outcome()) {
    const std::string result =
        outcome->winner ? game.side_names[*outcome->winner] + " wins" : "Draw";
    table.add({"Result", fmt::format("{}: {}", result, describe(outcome->reason))});
  } else {
    table.add({"To move", game.side_names[position.side_to_move()]});
  }
  std::vector<std::string> names;
  for (const Move move : position.legal_moves()) names.push_back(position.move_name(move));
  if (!names.empty()) table.add({"Legal moves", join(names, " ")});
  return table;
}

}  // namespace

void show_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  PositionOptions start;
  add_position_options(command, game_id, start);
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  const Position position = start.in(game);
  Json json{{"position", position.text()},
            {"to_move", id_of(position.side_to_move())},
            {"legal_moves", move_ids(position, position.legal_moves())}};
  if (!position.variant().empty()) json["variant"] = position.variant();
  json.update(outcome_json(position.outcome()));
  print_result(context, json, position.diagram(), '\n', position_table(game, position));
}

}  // namespace ply::cli
