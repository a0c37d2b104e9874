#include "terminal/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "core/printable.hpp"

namespace ply::cli {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::vector<std::string> headings(columns_.size());
  std::ranges::transform(columns_, headings.begin(), &Column::heading);
  if (!std::ranges::all_of(headings, &std::string::empty)) add(std::move(headings));
}

void Table::add(std::vector<std::string> row) {
  for (std::string& cell : row) cell = printable(cell);  // here, so that the columns line up
  rows_.push_back(std::move(row));
}

std::ostream& operator<<(std::ostream& out, const Table& table) {
  std::vector<std::size_t> widths(table.columns_.size());
  for (const auto& row : table.rows_) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : table.rows_) {
    std::string line;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      line += table.columns_[i].align == Align::Left ? fmt::format("{:<{}}  ", row[i], widths[i])
                                                     : fmt::format("{:>{}}  ", row[i], widths[i]);
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
  return out;
}

std::string duration_text(double seconds) {
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 3 : 1);
}

std::string percent_text(double share) { return fmt::format("{:.1f}%", share * 100); }

}  // namespace ply::cli
