#include "analysis/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <utility>

#include "analysis/setup.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/file_arguments.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "rules/game_cursor.hpp"

namespace ply::cli {
namespace {

/// A position that is written as its moves is reviewed too.
storage::SavedGame typed_game(const Arguments& arguments) {
  if (arguments.has("--number") || arguments.has("--encoding")) {
    throw InputError("--number and --encoding go with a FILE, given in place of the GAME");
  }
  const GameModule& game = given_game(arguments);
  GameTree record(game.start_position());
  if (arguments.has("--position")) record = analysis::read_game(game, arguments.text("--position"));
  std::vector<Move> moves = record.main_line();
  for (const Move move : analysis::read_moves(record.final_position(), arguments.text("--moves"))) {
    moves.push_back(move);
  }
  if (moves.empty()) throw InputError("there are no moves to review; give them in --moves");
  return {&game, record.start(), moves};
}

storage::SavedGame game_in_file(const Arguments& arguments, const Streams& streams) {
  if (arguments.has("--position") || arguments.has("--moves")) {
    throw InputError("--position and --moves go with a GAME; a FILE has its own");
  }
  const auto file = given_file(arguments.text("GAME"), arguments, streams);
  const std::size_t count = file->games().size();
  const int number = arguments.integer("--number", 1, static_cast<int>(count));
  if (count > 1 && !arguments.has("--number")) {
    print_warning(streams, fmt::format("this is the first of {} games; --number chooses another",
                                       with_commas(count)));
  }
  for (const std::string& warning : file->general_warnings()) print_warning(streams, warning);
  storage::LoadedGame loaded = file->load(number - 1);
  for (const std::string& warning : loaded.warnings) print_warning(streams, warning);
  if (loaded.game.moves.empty()) {
    throw InputError(fmt::format("game {} has no moves to review", number));
  }
  return std::move(loaded.game);
}

/// Anything else is taken for a game's name, so that a misspelt one gets the list of games.
bool names_file(const std::string& word) {
  const auto named = [&](const GameModule* game) { return game->id == lower_case(word); };
  std::error_code ignored;
  return std::ranges::none_of(all_games(), named) &&
         (word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, ignored));
}

Json review_json(const GameCursor& cursor, const analysis::Review& review) {
  Json moves = Json::array();
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Position& position = cursor.position_at(ply);
    Json json{{"ply", ply + 1},
              {"side", id_of(position.side_to_move())},
              {"move", position.move_id(cursor.moves()[ply])},
              {"score", nullptr},
              {"mark", nullptr}};
    if (const auto& move = review.moves[ply]) {
      json["score"] = score_json(move->played.score);
      json["mark"] = id_of(move->mark);
      json["explanation"] = move->explanation;
      json["better"] = move->mark == analysis::Mark::Best
                           ? Json()
                           : Json{{"move", position.move_id(move->best.move())},
                                  {"score", score_json(move->best.score)},
                                  {"explanation", move->better}};
    }
    moves.push_back(std::move(json));
  }
  return {{"moves", std::move(moves)},
          {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()},
          {"summary", review.summary}};
}

Table review_table(const GameModule& game, const GameCursor& cursor,
                   const analysis::Review& review) {
  Table table(
      {{"", Align::Right}, {"Side"}, {"Move"}, {"Score", Align::Right}, {"Mark"}, {"Better"}});
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Position& position = cursor.position_at(ply);
    const auto& move = review.moves[ply];
    table.add(
        {std::to_string(position.ply() / 2 + 1), game.side_names[position.side_to_move()],
         position.move_name(cursor.moves()[ply]), move ? describe(move->played.score.value()) : "?",
         move ? std::string(id_of(move->mark)) : "", move && move->is_fault() ? move->better : ""});
  }
  return table;
}

void run_review(const Arguments& arguments, const Streams& streams) {
  const storage::SavedGame record =
      names_file(arguments.text("GAME")) ? game_in_file(arguments, streams) : typed_game(arguments);
  const GameModule& game = *record.game;
  const GameCursor cursor(record.start, record.moves);
  const PlayerSpec player =
      parse_ai(game, arguments.has("--player") ? arguments.text("--player")
                                               : game.analysis_config->reviewer);
  const analysis::Review review = [&] {
    ProgressBar bar(streams);
    PlayerInstance agent;
    const auto show = [&](const analysis::Review& so_far) {
      bar.show(so_far.progress(), "reviewing");
    };
    return analysis::review(game, cursor.so_far(), agent, player,
                            {.seed = arguments.seed(), .on_progress = show});
  }();

  if (arguments.json()) {
    print_json(streams.out, review_json(cursor, review));
  } else {
    streams.out << review_table(game, cursor, review) << '\n' << review.summary << '\n';
  }
}

}  // namespace

Command review_command() {
  std::vector<Parameter> parameters = position_parameters(
      {{"--player", Arity::Optional, "SPEC",
        "The search for each position; by default the strongest"},
       {"--number", Arity::Optional, "N", "Which game of a file (default: the first)"},
       encoding_parameter()});
  parameters.front().help += "; or a PGN file or a save";
  return {
      .name = "review",
      .summary = "Mark each move of a game, and name the one that decided it",
      .parameters = std::move(parameters),
      .examples = {"review connect4 --moves 4453627", "review tictactoe --moves 1253749 --json",
                   "review chess --moves \"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#\"",
                   "review games.pgn --number 3"},
      .run = run_review,
  };
}

}  // namespace ply::cli
