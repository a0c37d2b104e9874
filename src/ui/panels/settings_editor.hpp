#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/player_spec.hpp"
#include "core/settings.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/file_request.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/slider.hpp"

namespace ply::ui {

/// Controls for any table of settings: the main ones first, then a fold for each group.
/// They are named PREFIX.KEY, PREFIX.KEY.value (to type in) and PREFIX.group/GROUP.
class SettingsEditor {
 public:
  struct Look {
    bool dormant = false;       ///< The settings are not in force; any touch counts as a change.
    bool headline = false;      ///< Only the main settings, in larger type.
    bool mark_changes = false;  ///< Point out the values that are not the defaults.
    std::string_view only_group{};  ///< Just this group, without its fold.
    std::string_view except_key{};  ///< A setting to leave out.
    /// For real numbers, in place of their whole range. Any valid value can still be typed.
    std::optional<SliderScale> real_scale{};
  };

  /// With a place for its file requests, a program can be chosen as well as typed.
  explicit SettingsEditor(std::string prefix, std::optional<FileRequest>* file_request = nullptr)
      : prefix_(std::move(prefix)), file_request_(file_request) {}

  /// Opens the file picker. The next draw() sets `key` to the choice.
  void choose_program(const std::string& key);

  /// True when the user has changed `settings`.
  bool draw(Column& column, Settings& settings, Look look);

 private:
  class Pass;

  std::string prefix_;
  std::optional<FileRequest>* file_request_;
  std::optional<std::pair<std::string, std::string>> chosen_;  // a key, and the path for it
  /// Why what was typed for a setting was refused; shown until the next change.
  const Setting* refused_ = nullptr;
  std::string refusal_;
};

/// For after an edit: a level forgets each override that its own player would refuse, such as a
/// second thread. Any other player stays as it is.
void drop_unfit_overrides(PlayerSpec& player);

std::vector<Option> player_options(std::span<const PlayerType* const> types);
/// A drop-down list of `types` beside a caption. Returns the one that the user has changed to.
const PlayerType* player_combo(std::string_view name, Column& column, std::string_view caption,
                               std::span<const PlayerType* const> types, const PlayerType* chosen,
                               std::string_view summary = {});

/// A value with its unit, short enough to stand beside a slider: "64 MB", "No limit".
std::string value_text(const Setting& setting, const SettingValue& value);

/// The unit in which a value is typed: "ms", "MB" or nothing.
std::string_view typed_unit(const Setting& setting);

/// "Estimated rating 1500"; empty for a player that has none, or a level with other limits.
std::string rating_text(const PlayerSpec& player);

}  // namespace ply::ui
