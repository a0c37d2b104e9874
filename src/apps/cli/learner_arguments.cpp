#include "apps/cli/learner_arguments.hpp"

#include <fmt/format.h>

#include "apps/cli/game_arguments.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"

namespace ply::cli {

const learn::Environment& given_environment(const Arguments& arguments) {
  const GameModule& game = given_game(arguments);
  if (game.environment) return *game.environment;
  std::vector<std::string> ids;
  for (const GameModule* each : all_games()) {
    if (each->environment) ids.push_back(each->id);
  }
  throw InputError(fmt::format("{} has no learners; use {}", game.id, join(ids)));
}

}  // namespace ply::cli
