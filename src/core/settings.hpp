#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/setting.hpp"

namespace ply {

/// Valid values for a table of settings, which must outlive them.
class Settings {
 public:
  explicit Settings(const SettingTable& table) : table_(&table), given_(table.size()) {}

  const SettingTable& table() const { return *table_; }
  bool has(std::string_view key) const;

  /// Both throw InputError for an unknown key or a bad value, and then change nothing.
  void set_text(std::string_view key, std::string_view text);
  void set(std::string_view key, const SettingValue& value) { set_text(key, to_text(value)); }

  /// Back to the initial value.
  void reset(std::string_view key) { given_[index_of(key)].reset(); }
  bool is_given(std::string_view key) const { return given_[index_of(key)].has_value(); }

  /// What the setting is when it is not given.
  const SettingValue& initial(const Setting& setting) const;

  const SettingValue& value(std::string_view key) const;
  std::int64_t integer(std::string_view key) const { return std::get<std::int64_t>(value(key)); }
  /// For a setting whose range fits an int.
  int small(std::string_view key) const { return static_cast<int>(integer(key)); }
  double real(std::string_view key) const { return std::get<double>(value(key)); }
  bool on(std::string_view key) const { return std::get<bool>(value(key)); }
  const std::string& text(std::string_view key) const { return std::get<std::string>(value(key)); }

  bool operator==(const Settings&) const = default;

 private:
  std::size_t index_of(std::string_view key) const;

  const SettingTable* table_;
  std::vector<std::optional<SettingValue>> given_;
};

}  // namespace ply
