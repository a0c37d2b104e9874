#include "ui/panels/table_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/board/grid.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

std::vector<const Setting*> tables_in(const Settings& settings) {
  std::vector<const Setting*> tables;
  for (const Setting& setting : settings.table()) {
    if (std::holds_alternative<CellTable>(setting.kind)) tables.push_back(&setting);
  }
  return tables;
}

const Setting& table_at(const Settings& settings, std::size_t index) {
  const std::vector<const Setting*> tables = tables_in(settings);
  return *tables[std::min(index, tables.size() - 1)];
}

std::vector<int> numbers_of(const Setting& setting, const Settings& settings) {
  return std::get<CellTable>(setting.kind).numbers_in(settings.text(setting.key)).value();
}

}  // namespace

bool TableEditor::suits(const Settings& settings) { return !tables_in(settings).empty(); }

bool TableEditor::draw(Column& column, Settings& settings) {
  const bool reset = choose(column.row(30, 8), settings);
  const Setting& setting = table_at(settings, chosen_);
  const auto& table = std::get<CellTable>(setting.kind);
  const int rows = static_cast<int>(table.names.size()) / table.columns;
  const bool edited = draw_cells(column.row(static_cast<float>(rows) * 29, 8), setting, settings);
  column.error(complaint_, 6);
  column.paragraph(setting.help + " Click a number to change it.", theme::kCaption, 6);
  return reset || edited;
}

Heat TableEditor::heat(const Settings& settings) const {
  Heat heat;
  for (int cell = 0; const int number : numbers_of(table_at(settings, chosen_), settings)) {
    heat.cells[cell++] = number;
  }
  return heat;
}

/// True when the table has been reset.
bool TableEditor::choose(Rect row, Settings& settings) {
  std::vector<Option> options;
  for (const Setting* table : tables_in(settings)) {
    options.push_back({table->label, "", settings.text(table->key).empty() ? "" : "changed"});
  }
  const std::string& key = table_at(settings, chosen_).key;
  const bool reset = button("table.reset", row.cut_right(84, 6),
                            {.label = "Reset",
                             .icon = Icon::Restart,
                             .enabled = !settings.text(key).empty(),
                             .tooltip = "Take back every change to this table"});
  if (reset) settings.reset(key);
  const auto picked = combo("table.choice", row, options, std::min(chosen_, options.size() - 1));
  chosen_ = picked.value_or(chosen_);
  if (reset || picked) complaint_.clear();
  return reset;
}

bool TableEditor::draw_cells(Rect area, const Setting& setting, Settings& settings) {
  const auto& table = std::get<CellTable>(setting.kind);
  std::vector<int> numbers = numbers_of(setting, settings);
  const int count = static_cast<int>(numbers.size());
  const auto [least, most] = std::ranges::minmax(numbers);
  const auto largest = static_cast<float>(std::max({1, -least, most}));
  const Grid grid{area, table.columns, count / table.columns};
  Canvas canvas = engine::window_canvas();
  bool changed = false;
  for (int cell = 0; cell < count; ++cell) {
    const Rect rect = grid.rect({cell % table.columns, cell / table.columns}).inset(1);
    const float strength = std::sqrt(static_cast<float>(std::abs(numbers[cell])) / largest);
    canvas.fill(rect, mix(palette::kCard, heat_colour(numbers[cell]), 0.42f * strength), 4);
    if (numbers[cell] != table.standard[cell]) canvas.outline(rect, palette::kAccent, 4, 1.5f);

    const std::string editable = std::to_string(numbers[cell]);
    const auto typed = field("table.cell/" + table.names[cell], rect,
                             {.shown = "", .editable = editable, .typing_width = 50});
    if (!is_typing_in("table.cell/" + table.names[cell])) {
      label(rect, signed_text(numbers[cell], 0), TextStyle{.size = 11.5f}.centred());
    }
    tooltip(rect, {.body = fmt::format("{}: usually {}", table.names[cell], table.standard[cell])});
    if (!typed) continue;
    const auto number = parse_number<int>(trim(*typed));
    if (!number || *number < -table.limit || *number > table.limit) {
      complaint_ = fmt::format("{0} cannot be {1}; it takes -{2} to {2}.", table.names[cell],
                               in_quotes(*typed), table.limit);
      continue;
    }
    numbers[cell] = *number;
    changed = true;
  }
  if (!changed) return false;
  complaint_.clear();
  settings.set_text(setting.key, table.text_of(numbers));
  if (settings.text(setting.key).empty()) settings.reset(setting.key);
  return true;
}

}  // namespace ply::ui
