#include "ui/panels/settings_editor.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "core/error.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "play/levels.hpp"
#include "ui/panels/measures.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

bool is_adjustable(const Setting& setting) {
  return std::visit(
      Overloaded{
          [](const IntegerRange& range) { return range.min < range.max || range.allows_none; },
          [](const RealRange& range) { return range.min < range.max; },
          [](const Choice& choice) { return choice.options.size() > 1; },
          [](const auto&) { return true; },
      },
      setting.kind);
}

struct SettingGroup {
  std::string_view title;
  std::vector<const Setting*> members;
};

/// The main settings, then the groups in the order of their first members.
std::vector<SettingGroup> groups_of(const SettingTable& table) {
  std::vector<SettingGroup> groups(1);
  for (const Setting& setting : table) {
    if (!is_adjustable(setting)) continue;
    auto group = std::ranges::find(groups, setting.group, &SettingGroup::title);
    if (group == groups.end()) group = groups.insert(group, {setting.group});
    group->members.push_back(&setting);
  }
  return groups;
}

SliderScale scale_of(const IntegerRange& range) {
  using enum SliderScale::Spread;
  const SliderScale::Spread curved = range.unit == Unit::Megabytes ? Doubling : Logarithmic;
  return {.min = static_cast<double>(range.min),
          .max = static_cast<double>(range.max),
          .spread = range.logarithmic ? curved : Linear,
          .unlimited_end = range.allows_none};
}

double on_slider(std::int64_t value) {
  return value == kNoLimit ? SliderScale::kUnlimited : static_cast<double>(value);
}

std::int64_t off_slider(double value, const IntegerRange& range) {
  if (value == SliderScale::kUnlimited) return kNoLimit;
  return value >= static_cast<double>(range.max) ? range.max : static_cast<std::int64_t>(value);
}

/// Takes a row from `column`, writes `caption` at its left and returns the room for a control.
Rect captioned_row(Column& column, std::string_view caption, float height = 30) {
  Rect row = column.row(height);
  label(row.cut_left(std::round(row.w * 0.33f), 4), caption);
  return row;
}

Unit unit_of(const Setting& setting) {
  const auto* range = std::get_if<IntegerRange>(&setting.kind);
  return range ? range->unit : Unit::Plain;
}

/// A text is a path or a command, and a web page has no disk for it to lead to.
bool is_offered(const Setting* setting) {
  return !platform::kInBrowser || !std::holds_alternative<FreeText>(setting->kind);
}

}  // namespace

/// One frame's drawing of one set of values.
class SettingsEditor::Pass {
 public:
  Pass(SettingsEditor& editor, Settings& settings, Look look)
      : editor_(&editor), settings_(&settings), look_(look) {}

  bool changed() const { return changed_; }

  void draw(Column& column, const SettingGroup& group) {
    const auto members = [&](Column& inner) {
      free_half_.reset();
      for (const Setting* setting : group.members) {
        if (setting->key != look_.except_key && is_offered(setting)) draw(inner, *setting);
      }
    };
    if (!look_.only_group.empty() && group.title != look_.only_group) return;
    if (group.title == look_.only_group) {
      members(column);
      column.skip(4);
      return;
    }
    if (look_.headline || group.members.front()->for_training) return;
    if (std::ranges::none_of(group.members, is_offered)) return;
    const auto marked =
        std::ranges::count_if(group.members, [&](auto* s) { return is_marked(*s); });
    fold(fmt::format("{}.group/{}", editor_->prefix_, group.title), column, group.title, members,
         marked > 0 ? fmt::format("{} changed", marked) : "");
  }

 private:
  std::string name_of(const Setting& setting) const { return editor_->prefix_ + "." + setting.key; }
  const SettingValue& value_of(const Setting& setting) const {
    return settings_->value(setting.key);
  }
  bool is_marked(const Setting& setting) const {
    return look_.mark_changes && value_of(setting) != settings_->initial(setting);
  }

  void draw(Column& column, const Setting& setting) {
    if (std::holds_alternative<Switch>(setting.kind)) {
      const Rect cell = switch_cell(column, setting);
      const bool on = settings_->on(setting.key);
      if (toggle(name_of(setting), cell, setting.label, on)) change(setting, to_text(!on));
      explain(setting, cell);
      return;
    }
    free_half_.reset();
    const Rect top = column.rest();
    const Rect control =
        look_.headline ? headline_row(column, setting) : captioned_row(column, setting.label);
    std::visit([&](const auto& kind) { edit(setting, kind, control); }, setting.kind);
    explain(setting, Rect::between(top.min(), control.max()));
    if (editor_->refused_ == &setting) {
      column.error(editor_->refusal_, 4);
    }
  }

  static Rect headline_row(Column& column, const Setting& setting) {
    Rect row = column.row(30);
    row.cut_left(label(row, setting.label, kHeadline), 16);
    return row;
  }

  float value_width() const { return look_.headline ? 42 : 70; }

  /// Switches stand two to a row when their labels allow.
  Rect switch_cell(Column& column, const Setting& setting) {
    const bool narrow = toggle_width(setting.label) <= (column.width() - 4) / 2;
    const std::optional<Rect> half = std::exchange(free_half_, std::nullopt);
    if (narrow && half) return *half;
    const Rect row = column.row(28);
    if (!narrow) return row;
    free_half_ = row.column(1, 2, 4);
    return row.column(0, 2, 4);
  }

  void explain(const Setting& setting, Rect rect) const {
    if (is_marked(setting)) {
      engine::window_canvas().circle(rect.at(0, 0.5f) - Vec2{7, 0}, 2, palette::kAccent);
    }
    tooltip(rect, {setting.label, setting.help,
                   fmt::format("{} · {} · default {}", setting.key, setting.valid_values(),
                               value_text(setting, settings_->initial(setting)))});
  }

  void edit(const Setting& setting, const IntegerRange& range, Rect rect) {
    const std::int64_t before = settings_->integer(setting.key);
    const SliderResult slid = slide(setting, rect, on_slider(before), scale_of(range));
    const std::int64_t after =
        slid.value == on_slider(before) ? before : off_slider(slid.value, range);
    // Memory is costly to set aside, so its size waits for the end of the drag.
    const bool due = slid.released || range.unit != Unit::Megabytes;
    if ((after != before && due) || (look_.dormant && slid.released))
      change(setting, to_text(after));
    type_in(setting, after, rect);
  }

  void edit(const Setting& setting, const RealRange& range, Rect rect) {
    const double before = settings_->real(setting.key);
    const SliderResult slid =
        slide(setting, rect, before,
              look_.real_scale.value_or(SliderScale{range.min, range.max, {}, false}));
    if (slid.value != before) change(setting, to_text(slid.value));
    type_in(setting, slid.value, rect);
  }

  void edit(const Setting& setting, const Choice& choice, Rect rect) {
    std::vector<Option> options;
    std::size_t chosen = 0;
    for (const std::string& option : choice.options) {
      if (option == settings_->text(setting.key)) chosen = options.size();
      options.push_back({option});
    }
    if (const auto picked = combo(name_of(setting), rect.inset(0, 2), options, chosen)) {
      change(setting, choice.options[*picked]);
      follow_preset(setting);
    }
  }

  /// Whoever picks a preset expects all of it, so earlier changes to what it sets give way.
  void follow_preset(const Setting& choice) {
    for (const Setting& setting : settings_->table()) {
      if (std::ranges::count(setting.presets, choice.key, &PresetValue::key) > 0) {
        settings_->reset(setting.key);
      }
    }
  }

  void edit(const Setting& setting, const CellTable& /*kind*/, Rect rect) {
    edit(setting, FreeText{}, rect);
  }

  void edit(const Setting& setting, FreeText kind, Rect rect) {
    const std::string& text = settings_->text(setting.key);
    rect = rect.inset(0, 2);
    if (kind.names_program && editor_->file_request_ != nullptr &&
        button(name_of(setting) + ".choose", rect.cut_right(34, 4),
               {.icon = Icon::Folder,
                .look = text.empty() ? Button::Look::Primary : Button::Look::Plain})) {
      editor_->choose_program(setting.key);
    }
    const std::string shown =
        kind.names_program ? std::filesystem::path(text).filename().string() : text;
    engine::window_canvas().fill(rect, palette::kCard, 6);
    if (const auto typed = field(name_of(setting), rect, {shown, text, {}, theme::kBody})) {
      change(setting, *typed);
    }
  }

  /// Switches have no caption column: draw() deals with them.
  void edit(const Setting& /*setting*/, Switch /*kind*/, Rect /*rect*/) {}

  SliderResult slide(const Setting& setting, Rect rect, double value,
                     const SliderScale& scale) const {
    if (is_typing_in(name_of(setting) + ".value")) return {value};
    rect.cut_right(value_width() - kValueOverhang);
    return slider(name_of(setting), rect, value, scale, look_.dormant);
  }

  void type_in(const Setting& setting, const SettingValue& value, Rect rect) {
    const std::string shown = look_.dormant ? "–" : value_text(setting, value);
    const std::string editable = look_.dormant ? "" : to_text(value);
    const Field spec{shown, editable, typed_unit(setting),
                     (look_.headline ? kHeadline : theme::kStrong).at_right(),
                     rect.w + kValueOverhang};
    const Rect box = rect.moved({kValueOverhang, 0}).inset(0, 2).cut_right(value_width());
    if (const auto typed = field(name_of(setting) + ".value", box, spec)) change(setting, *typed);
  }

  void change(const Setting& setting, std::string_view text) {
    try {
      settings_->set_text(setting.key, text);
      changed_ = true;
      editor_->refused_ = nullptr;
    } catch (const InputError& error) {
      editor_->refused_ = &setting;
      editor_->refusal_ = error.what();
    }
  }

  static constexpr TextStyle kHeadline{.size = 15, .face = Face::Bold};
  static constexpr float kValueOverhang = 6;  // so that the digits line up with the column's edge

  SettingsEditor* editor_;
  Settings* settings_;
  Look look_;
  std::optional<Rect> free_half_;
  bool changed_ = false;
};

void SettingsEditor::choose_program(const std::string& key) {
  *file_request_ = {.title = "Choose your program",
                    .extension = ".py",
                    .on_chosen = [this, key](const std::string& path) { chosen_ = {key, path}; },
                    .more_extensions = {".sh", ""}};
}

bool SettingsEditor::draw(Column& column, Settings& settings, Look look) {
  const auto chosen = std::exchange(chosen_, std::nullopt);
  const bool picked = chosen && settings.has(chosen->first);
  if (picked) settings.set_text(chosen->first, chosen->second);
  Pass pass(*this, settings, look);
  for (const SettingGroup& group : groups_of(settings.table())) pass.draw(column, group);
  return picked || pass.changed();
}

void drop_unfit_overrides(PlayerSpec& player) {
  if (!player.is_preset()) return;
  for (const Setting& setting : player.type->settings) {
    if (!player.settings.is_given(setting.key)) continue;
    PlayerSpec alone(*player.type);
    alone.settings.set("n", player.settings.value("n"));
    alone.settings.set(setting.key, player.settings.value(setting.key));
    try {
      alone.resolved();
    } catch (const InputError&) {
      player.settings.reset(setting.key);
    }
  }
}

std::vector<Option> player_options(std::span<const PlayerType* const> types) {
  std::vector<Option> options;
  for (const PlayerType* type : types) options.push_back({type->label, type->help});
  return options;
}

const PlayerType* player_combo(std::string_view name, Column& column, std::string_view caption,
                               std::span<const PlayerType* const> types, const PlayerType* chosen,
                               std::string_view summary) {
  const Rect box = captioned_row(column, caption, 38).inset(0, 4);
  const std::size_t index = std::ranges::find(types, chosen) - types.begin();
  const auto picked = combo(name, box, player_options(types), index, summary);
  return picked ? types[*picked] : nullptr;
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
  const auto rating = rating_of(player);
  return rating ? fmt::format("Estimated rating {}", *rating) : "";
}

}  // namespace ply::ui
