#include "analysis/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <ostream>
#include <utility>

#include "analysis/setup.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/file_arguments.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "rules/game_cursor.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

struct ReviewOptions {
  std::string game_or_file;
  PositionOptions start;
  std::optional<std::string> player;
  std::optional<std::string> number;
  std::optional<std::string> encoding;
};

/// A position that is written as its moves is reviewed too.
GameTree typed_game(const ReviewOptions& options) {
  if (options.number || options.encoding) {
    throw InputError("--number and --encoding go with a FILE, given in place of the GAME");
  }
  const GameModule& game = find_game(options.game_or_file);
  GameTree record(game.position_in(options.start.variant));
  if (options.start.position)
    record = analysis::read_game(game, *options.start.position, options.start.variant);
  record.info().game = game.id;
  NodeId last = record.end_of_line();
  for (const Move move : record.final_position().parse_moves(options.start.moves.value_or(""))) {
    last = record.add(last, move);
  }
  if (last == NodeId::Root) throw InputError("there are no moves to review; give them in --moves");
  return record;
}

GameTree game_in_file(const ReviewOptions& options, const Context& context) {
  if (options.start.position || options.start.moves || !options.start.variant.empty()) {
    throw InputError("--position, --moves and --variant go with a GAME; a FILE has its own");
  }
  const auto file = given_file(options.game_or_file, options.encoding, context);
  const std::size_t count = file->games().size();
  const int number =
      !options.number ? 1 : number_within("--number", *options.number, 1, static_cast<int>(count));
  if (count > 1 && !options.number) {
    print_warning(context, fmt::format("this is the first of {} games; --number chooses another",
                                       with_commas(count)));
  }
  for (const std::string& warning : file->general_warnings()) print_warning(context, warning);
  GameTree game = file->load(number - 1);
  for (const std::string& warning : file->warnings_about(number - 1))
    print_warning(context, warning);
  if (!game.first_child(NodeId::Root)) {
    throw InputError(fmt::format("game {} has no moves to review", number));
  }
  return game;
}

/// A plain word that names no file counts as a game, so that a misspelt one gets the list of games.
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
              {"mark", nullptr},
              {"themes", Json::array()}};
    if (const auto& move = review.moves[ply]) {
      json["score"] = score_json(move->played.score);
      json["mark"] = id_of(move->mark);
      json["only_move"] = move->only_move;
      json["explanation"] = move->explanation.text;
      json["themes"] = analysis::ids_of(move->explanation.themes);
      json["better"] = move->mark == analysis::Mark::Best
                           ? Json()
                           : Json{{"move", position.move_id(move->best.move())},
                                  {"score", score_json(move->best.score)},
                                  {"explanation", move->better.text},
                                  {"themes", analysis::ids_of(move->better.themes)}};
    }
    moves.push_back(std::move(json));
  }
  Json accuracy;
  for (const Side side : kSides) {
    const auto percent = review.accuracy[side];
    accuracy[std::string(id_of(side))] = percent ? Json(std::round(10 * *percent) / 10) : Json();
  }
  const auto& opening = review.opening;
  return {{"moves", std::move(moves)},
          {"accuracy", std::move(accuracy)},
          {"opening", opening ? Json{{"eco", opening->eco}, {"name", opening->name}} : Json()},
          {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()},
          {"summary", review.summary}};
}

std::string remark_on(const analysis::MoveReview& move) {
  if (move.only_move) return "The only good move. " + move.explanation.text;
  return move.is_fault() ? move.explanation.text + " Better: " + move.better.text : "";
}

Table review_table(const GameModule& game, const GameCursor& cursor,
                   const analysis::Review& review) {
  Table table({{"", Align::Right}, {"Side"}, {"Move"}, {"Score", Align::Right}, {"Mark"}, {"Why"}});
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Position& position = cursor.position_at(ply);
    const auto& move = review.moves[ply];
    table.add({std::to_string(position.ply() / 2 + 1), game.side_names[position.side_to_move()],
               position.move_name(cursor.moves()[ply]),
               move ? game.score_text(move->played.score.value(), move->side) : "?",
               move ? std::string(id_of(move->mark)) : "", move ? remark_on(*move) : ""});
  }
  return table;
}

Table review_totals(const GameModule& game, const analysis::Review& review) {
  std::vector<std::vector<std::string>> rows;
  if (const auto& opening = review.opening) {
    rows.push_back({"Opening", fmt::format("{} {}", opening->eco, opening->name)});
  }
  for (const Side side : kSides) {
    if (const auto percent = review.accuracy[side]) {
      rows.push_back({game.side_names[side] + "'s accuracy", fmt::format("{:.0f}%", *percent)});
    }
  }
  return Table::of(std::move(rows));
}

}  // namespace

void review_command(CLI::App& command, const Parse& parse) {
  ReviewOptions options;
  add_position_options(command, options.game_or_file, options.start);
  CLI::Option* subject = command.get_option("GAME");
  subject->description(subject->get_description() + "; or a PGN file or a save");
  add_value(command, "--player", "SPEC", options.player,
            "The search for each position; by default the strongest");
  add_value(command, "--number", "N", options.number, "Which game of a file (default: the first)");
  add_encoding_option(command, options.encoding);
  const Context context = parse();

  const GameTree record =
      names_file(options.game_or_file) ? game_in_file(options, context) : typed_game(options);
  const GameModule& game = find_game(record.info().game);
  const GameCursor cursor(record.start(), record.main_line());
  const PlayerSpec player = parse_ai(game, options.player.value_or(game.analysis_config->reviewer));
  const analysis::Review review = [&] {
    ProgressBar bar(context);
    PlayerInstance agent;
    const auto show = [&](const analysis::Review& so_far) {
      bar.show(so_far.progress(), "reviewing");
    };
    analysis::Valuer valuer(game, agent, player, context.seed);
    return analysis::review(valuer, cursor.so_far(), show);
  }();

  print_result(context, review_json(cursor, review), review_table(game, cursor, review), '\n',
               review_totals(game, review), review.summary, '\n');
}

}  // namespace ply::cli
