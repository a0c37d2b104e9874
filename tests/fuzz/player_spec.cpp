// NAME:key=value,... for each game. No player is created.
#include "ai/comma_list.hpp"
#include "ai/outside/program.hpp"
#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "games/catalog.hpp"

namespace ply::fuzz {
namespace {

void check_written_spec(const GameModule& game, const PlayerSpec& spec) {
  const PlayerSpec again = game.parse_player(spec.text());
  require(again.type == spec.type && again.text() == spec.text(), "a spec's text reads back");
  require(again.name == spec.name, "the text keeps the name");
  require(!spec.label().empty(), "a player has a label");
  for (const Setting& setting : spec.type->settings) {
    // The members of a family are tidied as they are written.
    if (setting.key.ends_with(kFamilySuffix)) continue;
    require(again.settings.value(setting.key) == spec.settings.value(setting.key),
            "the text keeps every value");
  }
}

void check_quoting(std::string_view input) {
  const std::string item = comma_list_item(input);
  require(split_comma_list(item + "," + item) == std::vector(2, std::string(input)),
          "any text can be an item of a list");
  const auto words = accepted([&] { return outside::split_arguments(input); });
  if (input.find_first_of("\"'") == std::string_view::npos) {
    require(words && std::ranges::equal(*words, split(input)), "spaces part plain arguments");
  }
}

void fuzz_player_spec(std::string_view input) {
  check_quoting(input);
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
