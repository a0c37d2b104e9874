#include "play/levels.hpp"

#include <algorithm>
#include <utility>

#include "ai/limits.hpp"

namespace ply {
namespace {

/// Each replaces the level's own value, where it is given and the level's player has it.
SettingTable level_overrides() {
  SettingTable table{depth_setting(kNoLimit), timeout_setting(kNoLimit), nodes_setting(),
                     table_size_setting(16), threads_setting(256)};
  for (Setting& setting : table) setting.help += " Unless given, the level chooses.";
  return table;
}

PlayerSpec with_overrides(PlayerSpec preset, const Settings& level) {
  for (const Setting& setting : preset.type->settings) {
    if (level.has(setting.key) && level.is_given(setting.key)) {
      preset.settings.set(setting.key, level.value(setting.key));
    }
  }
  return preset;
}

}  // namespace

void add_levels(GameModule& game, std::vector<std::string> presets, int initial) {
  SettingTable table{{"n", "Level",
                      "How well it plays. Each level is a preset of one of the other players.",
                      IntegerRange{.min = 1, .max = std::ssize(presets)}, std::int64_t{initial}}};
  append(table, level_overrides(), "Overrides");

  const auto preset = [&game, presets = std::move(presets)](const Settings& level) {
    return with_overrides(game.parse_player(presets[level.integer("n") - 1]), level);
  };
  game.players.insert(game.players.begin() + 1, {.name = "level",
                                                 .label = "Level",
                                                 .help = "An opponent of a chosen strength.",
                                                 .settings = table,
                                                 .preset = preset});
  game.default_opponent = "level:n=" + std::to_string(initial);
}

int level_count(const GameModule& game) {
  const Setting& level = game.player_type("level").settings.front();
  return static_cast<int>(std::get<IntegerRange>(level.kind).max);
}

PlayerSpec level_player(const GameModule& game, int level) {
  return game.parse_player("level:n=" + std::to_string(level));
}

std::optional<int> plain_level(const PlayerSpec& player) {
  const auto overridden = [&](const Setting& setting) {
    return setting.key != "n" && player.settings.is_given(setting.key);
  };
  if (player.type->name != "level" || std::ranges::any_of(player.type->settings, overridden)) {
    return std::nullopt;
  }
  return player.settings.small("n");
}

}  // namespace ply
