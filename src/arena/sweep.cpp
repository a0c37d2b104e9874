#include "arena/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "ai/comma_list.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

void add_sweep_value(std::vector<SettingValue>& values, const Setting& setting,
                     std::string_view text) {
  if (values.size() == kMostSweepValues) {
    throw InputError(fmt::format("{} may have up to {} values", setting.key, kMostSweepValues));
  }
  values.push_back(setting.parse(text));
}

void add_sweep_range(std::vector<SettingValue>& values, const Setting& setting,
                     std::string_view range) {
  const std::size_t dots = range.find("..");
  const std::string_view rest = range.substr(dots + 2);
  const std::size_t mark = rest.find_first_of("+x", 1);
  const bool stepped = mark != std::string_view::npos;
  const bool multiplies = stepped && rest[mark] == 'x';
  // These are narrow, so that no step can overflow.
  const auto first = parse_number<int>(range.substr(0, dots));
  const auto last = parse_number<int>(rest.substr(0, mark));
  const int step = stepped ? parse_number<int>(rest.substr(mark + 1)).value_or(0) : 1;
  if (!first || !last || *first > *last || step < 1 || (multiplies && (step < 2 || *first < 1))) {
    throw InputError(fmt::format(
        "{} cannot be {}; a range rises through whole numbers, as 1..6, 0..100+25 or 10..1000x10",
        setting.key, in_quotes(range)));
  }
  for (std::int64_t value = *first; value <= *last;) {
    add_sweep_value(values, setting, std::to_string(value));
    value = multiplies ? value * step : value + step;
  }
}

/// The setting that an option such as "depth=1..6" gives several values, if it does.
const Setting* swept_by(const PlayerType& type, std::string_view option) {
  const std::size_t equals = option.find('=');
  if (equals == std::string_view::npos) return nullptr;
  if (option.find("..", equals) == std::string_view::npos &&
      option.find('/', equals) == std::string_view::npos) {
    return nullptr;
  }
  const auto setting =
      std::ranges::find(type.settings, lower_case(trim(option.substr(0, equals))), &Setting::key);
  return setting != type.settings.end() && can_sweep(*setting) ? &*setting : nullptr;
}

bool differ_only_in(const PlayerSpec& one, const PlayerSpec& other, const Setting& swept) {
  if (one.type != other.type) return false;
  return std::ranges::all_of(one.type->settings, [&](const Setting& setting) {
    const std::string& key = setting.key;
    return &setting == &swept || one.settings.value(key) == other.settings.value(key) ||
           !(one.settings.is_given(key) || other.settings.is_given(key));
  });
}

/// None unless `first` is the first of a sweep of `setting`.
std::optional<Sweep> sweep_from(std::span<const PlayerSpec> players, std::size_t first,
                                const Setting& setting) {
  Sweep sweep{&setting};
  for (std::size_t other = 0; other < players.size(); ++other) {
    if (!differ_only_in(players[first], players[other], setting)) continue;
    if (other < first) return std::nullopt;
    sweep.players.push_back(other);
  }
  const auto value_of = [&](std::size_t player) {
    return players[player].settings.value(setting.key);
  };
  std::ranges::sort(sweep.players, {},
                    [&](std::size_t player) { return std::pair(value_of(player), player); });
  const auto repeats = std::ranges::unique(sweep.players, {}, value_of);
  sweep.players.erase(repeats.begin(), repeats.end());
  return sweep.players.size() < 2 ? std::nullopt : std::optional(sweep);
}

}  // namespace

bool can_sweep(const Setting& setting) { return !std::holds_alternative<FreeText>(setting.kind); }

std::vector<SettingValue> sweep_values(const Setting& setting, std::string_view text) {
  std::vector<SettingValue> values;
  for (const std::string_view word : split(text, "/, \t")) {
    if (word.find("..") == std::string_view::npos) {
      add_sweep_value(values, setting, word);
    } else {
      add_sweep_range(values, setting, word);
    }
  }
  if (values.empty()) {
    throw InputError(fmt::format("{} needs a value: {}", setting.key, setting.valid_values()));
  }
  return values;
}

PlayerSpec with_value(const PlayerSpec& player, const Setting& setting, const SettingValue& value) {
  PlayerSpec changed = player;
  changed.settings.set(setting.key, value);
  changed.resolved();  // what a preset passes on must be valid there too
  return changed;
}

std::vector<PlayerSpec> parse_sweep(const GameModule& game, std::string_view spec) {
  const std::size_t colon = spec.find(':');
  if (colon == std::string_view::npos) return {game.parse_player(spec)};
  const PlayerType& type = game.player_type(spec.substr(0, colon));
  std::vector<std::string> options = split_comma_list(spec.substr(colon + 1));
  const auto is_swept = [&](const std::string& option) {
    return swept_by(type, option) != nullptr;
  };
  const auto swept = std::ranges::find_if(options, is_swept);
  if (swept == options.end()) return {game.parse_player(spec)};
  if (std::ranges::count_if(options, is_swept) > 1) {
    throw InputError(in_quotes(spec) + " gives several values to more than one setting");
  }

  const Setting& setting = *swept_by(type, *swept);
  const auto values = sweep_values(setting, swept->substr(swept->find('=') + 1));
  for (std::string& option : options) option = comma_list_item(option);
  std::vector<PlayerSpec> players;
  for (const SettingValue& value : values) {
    *swept = setting.key + '=' + to_text(value);
    players.push_back(game.parse_player(type.name + ':' + join(options, ",")));
  }
  return players;
}

std::vector<Sweep> sweeps_among(std::span<const PlayerSpec> players) {
  std::vector<Sweep> sweeps;
  for (std::size_t first = 0; first < players.size(); ++first) {
    for (const Setting& setting : players[first].type->settings) {
      if (!can_sweep(setting)) continue;
      if (auto sweep = sweep_from(players, first, setting)) sweeps.push_back(std::move(*sweep));
    }
  }
  return sweeps;
}

}  // namespace ply
