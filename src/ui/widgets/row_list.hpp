#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "engine/input.hpp"
#include "engine/tween.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Any number of rows, one of which may be chosen. Only those in sight cost anything.
class RowList {
 public:
  static constexpr float kMargin = 12;  ///< On either side of the rows. The scroll bar lies in it.

  explicit RowList(float row_height) : row_height_(row_height) {}

  std::optional<std::size_t> chosen() const { return chosen_; }
  /// Chooses a row and scrolls to it; with none, scrolls to the top.
  void choose(std::optional<std::size_t> row);
  /// Up, Down, PgUp, PgDn, Home and End. Returns whether a row was chosen.
  bool read_key(engine::Key key, std::size_t count);

  /// Returns the row that was clicked.
  std::optional<std::size_t> draw(std::string_view name, Rect rect, std::size_t count,
                                  const std::function<void(std::size_t, Rect)>& draw_row);

 private:
  float scroll(std::string_view name, Rect rect, std::size_t count);

  float row_height_;
  float page_ = 1;               // rows in sight
  engine::Tween top_{0, 0.12f};  // in rows, which a float still counts exactly by the million
  std::optional<std::size_t> chosen_;
  bool revealing_ = false;
};

}  // namespace ply::ui
