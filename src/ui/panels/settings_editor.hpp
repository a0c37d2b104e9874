#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/settings.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/slider.hpp"

namespace ply::ui {

/// Takes a row from `column`, writes `caption` at its left and returns the room for a control.
Rect captioned_row(Column& column, std::string_view caption, float height = 30);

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

  explicit SettingsEditor(std::string prefix) : prefix_(std::move(prefix)) {}

  /// True when the user has changed `settings`.
  bool draw(Column& column, Settings& settings, Look look);

 private:
  class Pass;

  std::string prefix_;
  /// Why what was typed for a setting was refused; shown until the next change.
  const Setting* refused_ = nullptr;
  std::string refusal_;
};

}  // namespace ply::ui
