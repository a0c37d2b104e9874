#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ply {

/// The value of a limit that is switched off; written "none".
inline constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

enum class Unit : std::uint8_t { Plain, Milliseconds, Megabytes };

struct IntegerRange {
  std::int64_t min = 0;
  std::int64_t max = 0;
  Unit unit = Unit::Plain;
  bool logarithmic = false;  // how a slider should spread the range
  bool allows_none = false;  // kNoLimit is valid too
};
struct RealRange {
  double min = 0;
  double max = 0;
};
struct Switch {};
struct Choice {
  std::vector<std::string> options;
};
struct FreeText {
  bool names_program = false;  // the path of one of the user's own, which the player will run
};
/// A whole number for each cell of a board. Its value is text that lists the cells which differ
/// from `standard`: "d4:30/e4:-5".
struct CellTable {
  int columns = 1;
  /// These two run row by row from the top left.
  std::vector<std::string> names;
  std::vector<int> standard;
  int limit = 0;  // no number is further from 0

  /// None if `text` is not such a list.
  std::optional<std::vector<int>> numbers_in(std::string_view text) const;
  std::string text_of(const std::vector<int>& numbers) const;
};

using SettingKind = std::variant<IntegerRange, RealRange, Switch, Choice, FreeText, CellTable>;
using SettingValue = std::variant<std::int64_t, double, bool, std::string>;

/// The value that a setting starts from while the Choice `key` is `option`.
struct PresetValue {
  std::string key;
  std::string option;
  SettingValue value;
};

/// The one declaration of a setting. The overlay, player specs and help all read it.
struct Setting {
  std::string key;
  std::string label;
  std::string help;
  SettingKind kind;
  SettingValue initial;
  /// The heading that the overlay folds it under; the main settings have none.
  std::string group;
  std::vector<PresetValue> presets;
  /// It changes how a player is trained and not how it plays, so only the Learn tab shows it.
  bool for_training = false;

  /// The one validator. Throws InputError naming the valid values.
  SettingValue parse(std::string_view text) const;
  /// "1 to 64", "on or off"
  std::string valid_values() const;
};

using SettingTable = std::vector<Setting>;

/// As Setting::parse takes it.
std::string to_text(const SettingValue& value);

/// Appends `more`, as the members of a group when one is named.
void append(SettingTable& table, SettingTable more, std::string_view group = {});

}  // namespace ply
