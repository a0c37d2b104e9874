// A file for `match --openings`, for each game.
#include "apps/cli/openings.hpp"

#include "fuzz/target.hpp"
#include "games/catalog.hpp"

namespace ply::fuzz {
namespace {

void fuzz_openings(std::string_view input) {
  for (const GameModule* game : all_games()) {
    const auto openings = accepted([&] { return cli::parse_openings(*game, input); });
    if (!openings) continue;
    require(!openings->positions.empty(), "a file of openings has one");
    for (const Position& position : openings->positions) {
      require(!position.outcome(), "an opening is unfinished");
    }
  }
}

const Target kOpenings("openings", fuzz_openings);

}  // namespace
}  // namespace ply::fuzz
