#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/file_arguments.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json listed_game_json(const storage::Collection& file, std::size_t index) {
  const storage::GameSummary& game = file.games()[index];
  // The names are distinct already, and adding them one by one would search for each.
  const Tags tags = file.tags(index);
  Json json{{"number", index + 1},
            {"game", game.game ? Json(game.game->id) : Json()},
            {"tags", Json::object_t(tags.begin(), tags.end())},
            {"plies", game.plies},
            {"position", text_or_null(game.position)},
            {"error", game.error ? Json(game.error->message) : Json()}};
  if (game.error) {
    json["error_line"] = game.error->line;
    json["error_move"] = text_or_null(game.error->move);
  }
  return json;
}

/// A game at a time, since the JSON tree of a whole database would dwarf the file.
void print_games_json(std::ostream& out, const storage::Collection& file) {
  out << R"({"games":[)";
  for (std::size_t index = 0; index < file.games().size() && out; ++index) {
    out << (index == 0 ? "" : ",") << json_text(listed_game_json(file, index));
  }
  out << "]}\n";
}

Table games_table(const storage::Collection& file) {
  const auto shortened = [](const std::string& name) { return fmt::format("{:.24}", name); };
  Table table({{"", Align::Right},
               {"Game"},
               {"First"},
               {"Second"},
               {"Date"},
               {"Result"},
               {"Plies", Align::Right},
               {"Last position"}});
  for (std::size_t number = 1; const storage::GameSummary& game : file.games()) {
    table.add({std::to_string(number++), game.game ? game.game->id : "",
               shortened(game.players[Side::First]), shortened(game.players[Side::Second]),
               shortened(game.date), game.result, std::to_string(game.plies),
               game.error ? fmt::format("error on line {}", game.error->line) : game.position});
  }
  return table;
}

}  // namespace

void read_command(CLI::App& command, const Parse& parse) {
  std::string path;
  std::optional<std::string> encoding;
  command.add_option("FILE", path, "A PGN file, or a save of the arcade")->required();
  add_encoding_option(command, encoding);
  const Context context = parse();

  const auto file = given_file(path, encoding, context);
  if (context.json) {
    print_games_json(context.out, *file);
  } else {
    context.out << games_table(*file);
  }
  for (const std::string& warning : file->warnings()) print_warning(context, warning);
  std::size_t bad = 0;
  for (const storage::GameSummary& game : file->games()) {
    if (!game.error) continue;
    ++bad;
    context.err << fmt::format("{}: {}\n", kProgramName, game.error->message);
  }
  if (bad > 0) {
    throw InputError(fmt::format(
        "{} of {} could not be read", with_commas(bad),
        file->games().size() == 1 ? "1 game" : with_commas(file->games().size()) + " games"));
  }
}

}  // namespace ply::cli
