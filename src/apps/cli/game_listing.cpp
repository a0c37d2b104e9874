#include "apps/cli/game_listing.hpp"

#include <fmt/format.h>

#include <ostream>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json listed_game_json(std::size_t number, const storage::GameSummary& game, const Tags& tags) {
  Json json{{"number", number},
            {"game", game.game ? Json(game.game->id) : Json()},
            // The names are distinct already, and adding them one by one would search for each.
            {"tags", Json::object_t(tags.begin(), tags.end())},
            {"plies", game.plies},
            {"position", text_or_null(game.position)},
            {"error", game.error ? Json(game.error->message) : Json()}};
  if (game.error) {
    json["error_line"] = game.error->line > 0 ? Json(game.error->line) : Json();
    json["error_move"] = text_or_null(game.error->move);
  }
  return json;
}

std::vector<std::string> listed_game_row(std::size_t number, const storage::GameSummary& game) {
  const auto shortened = [](const std::string& name) { return fmt::format("{:.24}", name); };
  std::string last = game.error ? "error" : game.position;
  if (game.error && game.error->line > 0) last += fmt::format(" on line {}", game.error->line);
  return {std::to_string(number),
          game.game ? game.game->id : "",
          shortened(game.players[Side::First]),
          shortened(game.players[Side::Second]),
          shortened(game.date),
          game.result,
          std::to_string(game.plies),
          last};
}

}  // namespace

GameListing::GameListing(const Context& context)
    : context_(&context),
      table_({{"", Align::Right},
              {"Game"},
              {"First"},
              {"Second"},
              {"Date"},
              {"Result"},
              {"Plies", Align::Right},
              {"Last position"}}) {
  if (context.json) context.out << R"({"games":[)";
}

void GameListing::add(const storage::GameSummary& game, const Tags& tags, const Json& more) {
  ++count_;
  if (game.error) errors_.push_back(game.error->message);
  if (!context_->json) {
    table_.add(listed_game_row(count_, game));
    return;
  }
  Json json = listed_game_json(count_, game, tags);
  json.update(more);
  context_->out << (count_ == 1 ? "" : ",") << json_text(json);
}

void GameListing::finish() {
  if (context_->json) {
    context_->out << "]}\n";
  } else {
    context_->out << table_;
  }
}

void GameListing::report_damage() const {
  for (const std::string& error : errors_) print_error(*context_, error);
  if (errors_.empty()) return;
  throw InputError(fmt::format("{} of {} could not be read", with_commas(errors_.size()),
                               count_of(count_, "game")));
}

}  // namespace ply::cli
