#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

struct ShowOptions {
  std::string game;
  PositionOptions start;
};

void bind_show(CLI::App& command, ShowOptions& options) {
  add_position_options(command, options.game, options.start);
}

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

void run_show(const ShowOptions& options, const Context& context) {
  const Position position = options.start.in(find_game(options.game));
  if (!context.json) {
    print_position(context.out, find_game(options.game), position);
    return;
  }
  Json json{{"position", position.text()},
            {"to_move", id_of(position.side_to_move())},
            {"legal_moves", move_ids(position, position.legal_moves())}};
  json.update(outcome_json(position.outcome()));
  print_json(context.out, json);
}

}  // namespace

Command show_command() {
  return make_command("show", "Draw a position, with its legal moves or its result", bind_show,
                      run_show);
}

}  // namespace ply::cli
