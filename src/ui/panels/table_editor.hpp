#pragma once

#include <string>

#include "core/settings.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// The settings that are a CellTable, one at a time, as a grid of numbers to type over.
/// Its widgets are "table.choice", "table.reset" and "table.cell/NAME".
class TableEditor {
 public:
  static bool suits(const Settings& settings);

  /// These two need settings that suit. True when the user has changed them.
  bool draw(Column& column, Settings& settings);
  Heat heat(const Settings& settings) const;

 private:
  bool choose(Rect row, Settings& settings);
  bool draw_cells(Rect area, const Setting& setting, Settings& settings);

  std::size_t chosen_ = 0;
  std::string complaint_;
};

}  // namespace ply::ui
