#include "cli/learner_arguments.hpp"

#include <fmt/format.h>

#include "cli/game_arguments.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"

namespace ply::cli {

const learn::Course& given_course(const Arguments& arguments) {
  const GameModule& game = given_game(arguments);
  if (game.course) return *game.course;
  std::vector<std::string> ids;
  for (const GameModule* each : all_games()) {
    if (each->course) ids.push_back(each->id);
  }
  throw InputError(fmt::format("{} has no learners; use {}", game.id, join(ids)));
}

}  // namespace ply::cli
