// NAME:key=value,... for each game. No player is created.
#include "fuzz/target.hpp"
#include "games/catalog.hpp"

namespace ply::fuzz {
namespace {

void check_written_spec(const GameModule& game, const PlayerSpec& spec) {
  const PlayerSpec again = game.parse_player(spec.text());
  require(again.type == spec.type && again.text() == spec.text(), "a spec's text reads back");
  require(!spec.label().empty(), "a player has a label");
  for (const Setting& setting : spec.type->settings) {
    // The members of a family are tidied as they are written.
    if (setting.key.ends_with(kFamilySuffix)) continue;
    require(again.settings.value(setting.key) == spec.settings.value(setting.key),
            "the text keeps every value");
  }
}

void fuzz_player_spec(std::string_view input) {
  const auto games = all_games();
  for (const GameModule* game : games) {
    const auto spec = accepted([&] { return game->parse_player(input); });
    if (!spec) continue;
    check_written_spec(*game, *spec);
    if (spec->is_preset()) check_written_spec(*game, spec->resolved());
    check_written_spec(*game, spec->changed_to(game->players[input.size() % game->players.size()]));
  }
}

const Target kPlayerSpec("player_spec", fuzz_player_spec);

}  // namespace
}  // namespace ply::fuzz
