#include "ai/player_spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ai/comma_list.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

constexpr std::string_view kNameKey = "name";

bool gives(const Settings& settings, std::string_view key) {
  return settings.has(key) && settings.is_given(key);
}

/// Whoever asks for a depth or a node count wants it reached, whatever the default timeout.
bool implies_no_timeout(const Settings& settings) {
  return settings.has("timeout_ms") && (gives(settings, "depth") || gives(settings, "nodes"));
}

/// The key that gathers this one: "option.NAME" for "option.Skill Level".
std::string family_of(std::string_view key) {
  const auto dot = key.find('.');
  if (dot == std::string_view::npos) return {};
  return lower_case(key.substr(0, dot)).append(kFamilySuffix);
}

void add_member(Settings& settings, const std::string& family, std::string_view member) {
  const std::string& earlier = settings.text(family);
  settings.set_text(
      family, fmt::format("{}{}{}", earlier, earlier.empty() ? "" : ",", comma_list_item(member)));
}

void list_members(const Settings& settings, std::string_view family,
                  std::vector<std::string>& options) {
  const std::string_view stem = family.substr(0, family.size() - kFamilySuffix.size());
  for (const std::string& member : split_comma_list(settings.text(family))) {
    if (trim(member).empty()) continue;
    const bool has_value = member.find('=') != std::string_view::npos;
    options.push_back(fmt::format("{}.{}{}", stem, trim(member), has_value ? "" : "="));
  }
}

std::string key_in(std::string_view option) {
  return lower_case(trim(option.substr(0, option.find('='))));
}

/// Whether `piece`, which followed a comma, can only be more of the text that `option` gives.
bool continues_text(const Settings& settings, std::string_view option, std::string_view piece) {
  const auto setting_of = [&](std::string_view text) {
    const std::string key = key_in(text);
    const std::string family = family_of(key);
    return std::ranges::find(settings.table(), family.empty() ? key : family, &Setting::key);
  };
  const auto none = settings.table().end();
  if (piece.find('=') != std::string_view::npos || setting_of(piece) != none) return false;
  if (key_in(option) == kNameKey) return true;
  const auto setting = setting_of(option);
  return setting != none && std::holds_alternative<FreeText>(setting->kind);
}

/// Each `key=value` of a spec. A comma in a path needs no quotes where it cannot be misread.
std::vector<std::string> options_in(std::string_view text, const Settings& settings) {
  std::vector<std::string> options;
  std::string commas;
  for (const std::string& piece : split_comma_list(text)) {
    commas += ',';
    if (trim(piece).empty()) {
      commas += piece;
      continue;
    }
    if (!options.empty() && continues_text(settings, options.back(), piece)) {
      options.back() += commas + piece;
    } else {
      options.push_back(piece);
    }
    commas.clear();
  }
  return options;
}

void apply_option(PlayerSpec& player, std::string_view option) {
  Settings& settings = player.settings;
  const auto equals = option.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(in_quotes(option) + " needs a value: write key=value");
  }
  const std::string key = key_in(option);
  if (key == kNameKey) {
    if (!player.name.empty()) throw InputError(key + " is given twice");
    player.name = trim(option.substr(equals + 1));
    return;
  }
  if (const std::string family = family_of(key); settings.has(family)) {
    add_member(settings, family, trim(option.substr(option.find('.') + 1)));
    return;
  }
  if (gives(settings, key)) throw InputError(key + " is given twice");
  settings.set_text(key, option.substr(equals + 1));
}

}  // namespace

PlayerSpec::PlayerSpec(const PlayerType& of, std::string_view options) : PlayerSpec(of) {
  try {
    for (const std::string& option : options_in(options, settings)) apply_option(*this, option);
  } catch (const InputError& error) {
    throw InputError(fmt::format("player {}: {}", of.name, error.what()));
  }
  if (implies_no_timeout(settings) && !settings.is_given("timeout_ms")) {
    settings.set("timeout_ms", kNoLimit);
  }
}

PlayerSpec PlayerSpec::changed_to(const PlayerType& other) const {
  PlayerSpec changed(other);
  if (changed.is_preset()) return changed;
  for (const Setting& setting : other.settings) {
    if (!gives(settings, setting.key) || setting.key.ends_with(kFamilySuffix)) continue;
    if (setting.key == "cmd") continue;  // an agent and an engine speak different protocols
    try {
      changed.settings.set(setting.key, settings.value(setting.key));
    } catch (const InputError&) {
      changed.settings.reset(setting.key);  // outside the other player's range
    }
  }
  return changed;
}

std::string PlayerSpec::text() const {
  std::vector<std::string> options;
  for (const Setting& setting : type->settings) {
    if (setting.key.ends_with(kFamilySuffix)) {
      list_members(settings, setting.key, options);
      continue;
    }
    const bool needed = setting.key == "timeout_ms" && implies_no_timeout(settings)
                            ? settings.integer(setting.key) != kNoLimit
                            : settings.is_given(setting.key);
    if (needed) options.push_back(setting.key + "=" + to_text(settings.value(setting.key)));
  }
  if (!name.empty()) options.push_back(fmt::format("{}={}", kNameKey, name));
  for (std::string& option : options) option = comma_list_item(option);
  return options.empty() ? type->name : type->name + ":" + join(options, ",");
}

std::string PlayerSpec::label() const {
  if (!name.empty()) return name;
  if (type->title) return type->title(settings);
  return is_preset() ? fmt::format("{} {}", type->label, settings.integer("n")) : type->label;
}

std::string PlayerSpec::own_program() const {
  for (const Setting& setting : type->settings) {
    const auto* kind = std::get_if<FreeText>(&setting.kind);
    if (kind && kind->names_program) return settings.text(setting.key);
  }
  return {};
}

}  // namespace ply
