#pragma once

#include <string>
#include <string_view>

#include "ai/player_spec.hpp"

namespace ply::ui {

/// "0.4 ms", "250 ms", "2.0 s", "5 min"
std::string duration_text(double seconds);

/// A value with its unit, short enough to stand beside a slider: "64 MB", "No limit".
std::string value_text(const Setting& setting, const SettingValue& value);

/// The unit in which a value is typed: "ms", "MB" or nothing.
std::string_view typed_unit(const Setting& setting);

/// "Estimated rating 1500"; empty for a player that has none, or a level with other limits.
std::string rating_text(const PlayerSpec& player);

}  // namespace ply::ui
