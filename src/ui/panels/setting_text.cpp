#include "ui/panels/setting_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "play/levels.hpp"

namespace ply::ui {
namespace {

Unit unit_of(const Setting& setting) {
  const auto* range = std::get_if<IntegerRange>(&setting.kind);
  return range ? range->unit : Unit::Plain;
}

}  // namespace

std::string duration_text(double seconds) {
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds >= 0.9995) return fmt::format("{:.1f} s", seconds);
  if (seconds >= 0.00995) return fmt::format("{:.0f} ms", seconds * 1e3);
  return seconds >= 0.0009995 ? fmt::format("{:.1f} ms", seconds * 1e3)
                              : fmt::format("{:.0f} µs", seconds * 1e6);
}

std::string value_text(const Setting& setting, const SettingValue& value) {
  const auto* whole = std::get_if<std::int64_t>(&value);
  if (!whole) return to_text(value);
  if (*whole == kNoLimit) return "No limit";
  const auto number = static_cast<double>(*whole);
  switch (unit_of(setting)) {
    case Unit::Milliseconds:
      return number < 1000 ? fmt::format("{} ms", *whole) : duration_text(number / 1000);
    case Unit::Megabytes:
      return number < 1024 ? fmt::format("{} MB", *whole) : fmt::format("{:.3g} GB", number / 1024);
    case Unit::Plain: break;
  }
  return number < 100'000 ? to_text(value) : abbreviated(number);
}

std::string_view typed_unit(const Setting& setting) {
  switch (unit_of(setting)) {
    case Unit::Milliseconds: return "ms";
    case Unit::Megabytes: return "MB";
    case Unit::Plain: break;
  }
  return {};
}

std::string rating_text(const PlayerSpec& player) {
  if (!player.type->rating || !plain_level(player)) return "";
  // Rating lists for people end about here, so a lower figure would mean nothing.
  constexpr int kLowestRating = 200;
  const int rating = player.type->rating(player.settings);
  return fmt::format("Estimated rating {}{}", rating < kLowestRating ? "below " : "",
                     std::max(rating, kLowestRating));
}

}  // namespace ply::ui
