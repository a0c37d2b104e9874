// A spec of `tournament`, in which a setting may have several values.
#include "arena/sweep.hpp"

#include "fuzz/target.hpp"
#include "games/catalog.hpp"

namespace ply::fuzz {
namespace {

void fuzz_sweep(std::string_view input) {
  for (const GameModule* game : all_games()) {
    const auto players = accepted([&] { return parse_sweep(*game, input); });
    if (!players) continue;
    require(!players->empty() && players->size() <= kMostSweepValues, "a sweep is of a fit size");
    for (const PlayerSpec& player : *players) {
      require(parse_sweep(*game, player.text()).size() == 1, "each of a sweep is one player");
    }
  }
}

const Target kSweep("sweep", fuzz_sweep);

}  // namespace
}  // namespace ply::fuzz
