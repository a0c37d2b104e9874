#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

void print_position(std::ostream& out, const GameModule& game, const Position& position) {
  Table table;
  table.add({"Position", position.text()});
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
  out << position.diagram() << '\n' << table;
}

void run_show(const Arguments& arguments, const Streams& streams) {
  const Position position = given_position(arguments);
  if (!arguments.json()) {
    print_position(streams.out, given_game(arguments), position);
    return;
  }
  Json json{{"position", position.text()},
            {"to_move", id_of(position.side_to_move())},
            {"legal_moves", move_ids(position, position.legal_moves())}};
  json.update(outcome_json(position.outcome()));
  print_json(streams.out, json);
}

}  // namespace

Command show_command() {
  return {
      .name = "show",
      .summary = "Draw a position, with its legal moves or its result",
      .parameters = position_parameters(),
      .examples = {"show chess --moves \"e4 e5 Nf3\"", "show tictactoe --position x...o....",
                   "show connect4 --position 4453 --json"},
      .run = run_show,
  };
}

}  // namespace ply::cli
