#include "core/setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

using Parsed = std::optional<SettingValue>;

template <class Range>
Parsed number_within(const Range& range, std::string_view word) {
  const auto number = parse_number<decltype(range.min)>(word);
  if (number && *number >= range.min && *number <= range.max) return *number;
  return std::nullopt;
}

Parsed parse_as(const IntegerRange& range, std::string_view text) {
  if (range.allows_none && lower_case(text) == "none") return kNoLimit;
  return number_within(range, text);
}

Parsed parse_as(const RealRange& range, std::string_view text) {
  return number_within(range, text);
}

Parsed parse_as(Switch /*kind*/, std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "on" || word == "true") return true;
  if (word == "off" || word == "false") return false;
  return std::nullopt;
}

Parsed parse_as(const Choice& choice, std::string_view text) {
  const auto found = std::ranges::find(choice.options, lower_case(text));
  if (found == choice.options.end()) return std::nullopt;
  return *found;
}

Parsed parse_as(FreeText /*kind*/, std::string_view text) { return std::string(text); }

}  // namespace

SettingValue Setting::parse(std::string_view text) const {
  Parsed value = std::visit([&](const auto& as) { return parse_as(as, trim(text)); }, kind);
  if (!value) {
    throw InputError(
        fmt::format("{} cannot be {}; it takes {}", key, in_quotes(text), valid_values()));
  }
  return std::move(*value);
}

std::string Setting::valid_values() const {
  return std::visit(
      Overloaded{
          [](const IntegerRange& range) {
            if (range.min == range.max) return fmt::format("only {}", range.min);
            return fmt::format("{} to {}{}", range.min, range.max,
                               range.allows_none ? ", or none" : "");
          },
          [](const RealRange& range) { return fmt::format("{} to {}", range.min, range.max); },
          [](Switch) { return std::string("on or off"); },
          [](const Choice& choice) { return "one of " + join(choice.options); },
          [](FreeText) { return std::string("any text"); },
      },
      kind);
}

std::string to_text(const SettingValue& value) {
  return std::visit(
      Overloaded{
          [](std::int64_t number) { return number == kNoLimit ? "none" : std::to_string(number); },
          [](double number) { return fmt::format("{}", number == 0 ? 0 : number); },  // not "-0"
          [](bool on) { return std::string(on ? "on" : "off"); },
          [](const std::string& text) { return text; },
      },
      value);
}

void append(SettingTable& table, SettingTable more, std::string_view group) {
  for (Setting& setting : more) {
    if (setting.group.empty()) setting.group = group;
    table.push_back(std::move(setting));
  }
}

}  // namespace ply
