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

Parsed parse_as(const CellTable& table, std::string_view text) {
  const auto numbers = table.numbers_in(text);
  if (!numbers) return std::nullopt;
  return table.text_of(*numbers);
}

}  // namespace

std::optional<std::vector<int>> CellTable::numbers_in(std::string_view text) const {
  std::vector<int> numbers = standard;
  for (const std::string_view entry : split(text, "/ \t")) {
    const auto colon = entry.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const auto name = std::ranges::find(names, lower_case(entry.substr(0, colon)));
    const auto number = parse_number<int>(entry.substr(colon + 1));
    if (name == names.end() || !number || *number < -limit || *number > limit) return std::nullopt;
    numbers[name - names.begin()] = *number;
  }
  return numbers;
}

std::string CellTable::text_of(const std::vector<int>& numbers) const {
  std::vector<std::string> entries;
  for (std::size_t cell = 0; cell < names.size(); ++cell) {
    if (numbers[cell] == standard[cell]) continue;
    entries.push_back(fmt::format("{}:{}", names[cell], numbers[cell]));
  }
  return join(entries, "/");
}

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
          [](const CellTable& table) {
            return fmt::format("changes such as {0}:30/{1}:-5, from -{2} to {2}",
                               table.names.front(), table.names.back(), table.limit);
          },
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
