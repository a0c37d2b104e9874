#include "play/levels.hpp"

#include <algorithm>
#include <utility>

#include "ai/limits.hpp"

namespace ply {
namespace {

constexpr std::string_view kOverridesGroup = "Overrides";

/// Whether a setting of `level` says which player it is, and so overrides nothing of that player.
bool picks_level(const Setting& setting) { return setting.key == "n" || setting.key == "elo"; }

std::optional<int> given_rating(const Settings& level) {
  if (!level.has("elo") || level.integer("elo") == kNoLimit) return std::nullopt;
  return level.small("elo");
}

bool is_level_without_overrides(const PlayerSpec& player) {
  const auto overridden = [&](const Setting& setting) {
    return !picks_level(setting) && player.settings.is_given(setting.key);
  };
  return player.type->name == "level" && std::ranges::none_of(player.type->settings, overridden);
}

/// Each replaces the level's own value, where it is given and the level's player has it.
SettingTable level_overrides() {
  SettingTable table{depth_setting(kNoLimit), timeout_setting(kNoLimit), nodes_setting(),
                     table_size_setting(16), threads_setting(256)};
  for (Setting& setting : table) setting.help += " Unless given, the level chooses.";
  return table;
}

PlayerSpec with_overrides(PlayerSpec preset, const Settings& level) {
  for (const Setting& setting : preset.type->settings) {
    if (!picks_level(setting) && level.has(setting.key) && level.is_given(setting.key)) {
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
  append(table, level_overrides(), kOverridesGroup);

  const auto preset = [&game, presets = std::move(presets)](const Settings& level) {
    return with_overrides(
        game.parse_player(presets[static_cast<std::size_t>(level.integer("n") - 1)]), level);
  };
  game.players.insert(game.players.begin() + 1, {.name = "level",
                                                 .label = "Level",
                                                 .help = "An opponent of a chosen strength.",
                                                 .settings = table,
                                                 .preset = preset});
  game.default_opponent = "level:n=" + std::to_string(initial);
}

void add_ratings(GameModule& game, LevelRatings ratings) {
  PlayerType& type = *std::ranges::find(game.players, "level", &PlayerType::name);
  ratings.range.allows_none = true;
  type.settings.insert(type.settings.begin() + 1,
                       {"elo", "Rating", "Plays at this rating, in place of the level's own.",
                        ratings.range, kNoLimit, std::string(kOverridesGroup)});
  type.preset = [&game, by_number = type.preset,
                 by_rating = std::move(ratings.preset)](const Settings& level) {
    const auto elo = given_rating(level);
    return elo ? with_overrides(game.parse_player(by_rating(*elo)), level) : by_number(level);
  };
  type.rating = [of_levels = std::move(ratings.of_levels)](const Settings& level) {
    return given_rating(level).value_or(
        of_levels[static_cast<std::size_t>(level.integer("n") - 1)]);
  };
  type.title = [](const Settings& level) {
    const auto elo = given_rating(level);
    return elo ? "Rated " + std::to_string(*elo) : "Level " + std::to_string(level.integer("n"));
  };
}

int level_count(const GameModule& game) {
  const Setting& level = game.player_type("level").settings.front();
  return static_cast<int>(std::get<IntegerRange>(level.kind).max);
}

PlayerSpec level_player(const GameModule& game, int level) {
  return game.parse_player("level:n=" + std::to_string(level));
}

std::optional<int> plain_level(const PlayerSpec& player) {
  if (!is_level_without_overrides(player) || given_rating(player.settings)) return std::nullopt;
  return player.settings.small("n");
}

std::optional<IntegerRange> rating_range(const GameModule& game) {
  const SettingTable& table = game.player_type("level").settings;
  const auto elo = std::ranges::find(table, "elo", &Setting::key);
  if (elo == table.end()) return std::nullopt;
  const auto& range = std::get<IntegerRange>(elo->kind);
  return IntegerRange{.min = range.min, .max = range.max};
}

PlayerSpec rated_player(const GameModule& game, int elo) {
  return game.parse_player("level:elo=" + std::to_string(elo));
}

std::optional<int> rating_of(const PlayerSpec& player) {
  if (!player.type->rating || !is_level_without_overrides(player)) return std::nullopt;
  return player.type->rating(player.settings);
}

}  // namespace ply
