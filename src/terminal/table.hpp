#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <utility>
#include <vector>

namespace ply::cli {

enum class Align : std::uint8_t { Left, Right };

/// Text in aligned columns. The heading row is left out when no column has a heading.
class Table {
 public:
  struct Column {
    std::string heading;
    Align align = Align::Left;
  };

  explicit Table(std::vector<Column> columns);
  /// A list of labels and values.
  static Table of(std::vector<std::vector<std::string>> rows) {
    Table table(std::vector<Column>(2));
    for (auto& row : rows) table.add(std::move(row));
    return table;
  }

  /// One cell for each column.
  void add(std::vector<std::string> row);

  friend std::ostream& operator<<(std::ostream& out, const Table& table);

 private:
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

/// "0.412 ms", "38.0 ms", "2.15 s"
std::string duration_text(double seconds);
/// "93.5%", of a share from 0 to 1.
std::string percent_text(double share);

}  // namespace ply::cli
