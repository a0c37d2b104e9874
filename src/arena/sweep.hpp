#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/game_module.hpp"

// One player at several values of a setting.
namespace ply {

inline constexpr std::size_t kMostSweepValues = 64;

/// Any setting but a text, which may hold a slash of its own.
bool can_sweep(const Setting& setting);

/// Reads values parted by slashes, commas or spaces. Whole numbers may be a range: "1..6",
/// "0..100+25" or "10..1000x10". Throws InputError.
std::vector<SettingValue> sweep_values(const Setting& setting, std::string_view text);

/// `player` with one setting changed. Throws InputError.
PlayerSpec with_value(const PlayerSpec& player, const Setting& setting, const SettingValue& value);

/// The players of a spec in which one setting may have several values: "pvs:depth=1..6".
/// Throws InputError.
std::vector<PlayerSpec> parse_sweep(const GameModule& game, std::string_view spec);

/// Entrants who differ only in the value of one setting, however they were entered.
struct Sweep {
  const Setting* setting;
  std::vector<std::size_t> players;  // at least two, by rising value
};

std::vector<Sweep> sweeps_among(std::span<const PlayerSpec> players);

}  // namespace ply
