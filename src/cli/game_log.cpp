#include "cli/game_log.hpp"

#include <fmt/format.h>

#include "cli/json.hpp"

namespace ply::cli {
namespace {

constexpr int kGameLogVersion = 1;

}  // namespace

void GameLog::add(const PlayedGame& game) {
  PerSide<std::string> specs;
  specs[game.player_side] = series_->player.text();
  specs[opponent(game.player_side)] = series_->rival.text();
  const Position& start = game.match.position_at(0);
  Json json{{"first", specs[Side::First]},
            {"second", specs[Side::Second]},
            {"position", start.text()},
            {"moves", move_ids(start, game.match.moves())}};
  json.update(outcome_json(game.match.final_outcome()));
  games_[game.number] = json_text(json);
}

std::string GameLog::text() const {
  std::string text =
      fmt::format(R"({{"format":"plyground-games","version":{},"game":{},"seed":{},"games":[)",
                  kGameLogVersion, json_text(series_->game.id), series_->seed);
  for (const char* separator = "\n"; const auto& [number, game] : games_) {
    text += std::exchange(separator, ",\n") + game;
  }
  return text + "\n]}\n";
}

}  // namespace ply::cli
