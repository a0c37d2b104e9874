#include "games/chess/uci/options.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "games/chess/engine/levels.hpp"
#include "games/chess/engine/player.hpp"

namespace ply::uci {
namespace {

using chess::engine::engine_type;
using chess::engine::kHighestRating;
using chess::engine::kLevelCount;
using chess::engine::kLowestRating;

/// The options that are settings of the engine under another name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kRenamed{
    {{"Hash", "tt_mb"}, {"Threads", "threads"}, {"MultiPV", "lines"}}};

SettingTable declare_options() {
  SettingTable table;
  for (const auto& [name, key] : kRenamed) {
    table.push_back(*std::ranges::find(engine_type().settings, key, &Setting::key));
    table.back().key = name;
  }
  constexpr std::int64_t kTopLevel = kLevelCount;
  append(table,
         {// It only tells a GUI that "go ponder" is understood.
          {.key = "Ponder", .kind = Switch{}, .initial = false},
          {.key = "UCI_ShowWDL", .kind = Switch{}, .initial = false},
          {.key = "UCI_Chess960", .kind = Switch{}, .initial = false},
          {.key = "Move Overhead", .kind = IntegerRange{0, 5000}, .initial = std::int64_t{10}},
          {.key = "Skill Level", .kind = IntegerRange{1, kTopLevel}, .initial = kTopLevel},
          {.key = "UCI_LimitStrength", .kind = Switch{}, .initial = false},
          {.key = "UCI_Elo",
           .kind = IntegerRange{kLowestRating, kHighestRating},
           .initial = std::int64_t{1500}}});
  return table;
}

const SettingTable& option_table() {
  static const SettingTable table = declare_options();
  return table;
}

}  // namespace

Options::Options() : values_(option_table()) {}

std::vector<std::string> Options::declarations() const {
  std::vector<std::string> lines;
  for (const Setting& option : values_.table()) {
    const auto* range = std::get_if<IntegerRange>(&option.kind);
    lines.push_back(range ? fmt::format("option name {} type spin default {} min {} max {}",
                                        option.key, to_text(option.initial), range->min, range->max)
                          : fmt::format("option name {} type check default {}", option.key,
                                        std::get<bool>(option.initial)));
  }
  return lines;
}

void Options::set(std::string_view name, std::string_view value) {
  for (const Setting& option : values_.table()) {
    if (lower_case(option.key) == lower_case(name)) name = option.key;
  }
  values_.set_text(name, value);
}

Settings Options::engine_settings() const {
  const std::string options = values_.on("UCI_LimitStrength")
                                  ? chess::engine::rating_options(values_.small("UCI_Elo"))
                                  : chess::engine::level_options(values_.small("Skill Level"));
  Settings settings = PlayerSpec(engine_type(), options).settings;
  for (const auto& [name, key] : kRenamed) settings.set(key, values_.value(name));
  return settings;
}

bool Options::full_strength() const {
  return !values_.on("UCI_LimitStrength") && values_.integer("Skill Level") == kLevelCount;
}

}  // namespace ply::uci
