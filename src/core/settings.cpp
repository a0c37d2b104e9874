#include "core/settings.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply {

bool Settings::has(std::string_view key) const {
  return std::ranges::find(*table_, key, &Setting::key) != table_->end();
}

void Settings::set_text(std::string_view key, std::string_view text) {
  const std::size_t index = index_of(key);
  given_[index] = (*table_)[index].parse(text);
}

const SettingValue& Settings::initial(const Setting& setting) const {
  for (const PresetValue& preset : setting.presets) {
    if (text(preset.key) == preset.option) return preset.value;
  }
  return setting.initial;
}

const SettingValue& Settings::value(std::string_view key) const {
  const std::size_t index = index_of(key);
  const auto& given = given_[index];
  return given ? *given : initial((*table_)[index]);
}

std::size_t Settings::index_of(std::string_view key) const {
  const auto found = std::ranges::find(*table_, key, &Setting::key);
  if (found != table_->end()) return found - table_->begin();

  std::vector<std::string> keys;
  for (const Setting& setting : *table_) keys.push_back(setting.key);
  throw InputError("unknown setting " + in_quotes(key) +
                   (keys.empty() ? "; there are no settings" : "; the settings are " + join(keys)));
}

}  // namespace ply
