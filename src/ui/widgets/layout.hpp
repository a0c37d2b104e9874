#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A transparent ImGui window for a scope, to place widgets on. Draw on it with
/// engine::window_canvas().
class Layer {
 public:
  enum class Depth : std::uint8_t {
    Back,   ///< A screen's own controls. The pointer passes between them to the board.
    Front,  ///< A panel or dialog. It takes the pointer, and the latest to appear is on top.
  };

  Layer(const char* name, Rect rect, Depth depth = Depth::Back);
  ~Layer();
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
};

/// Hands out rows of one width, from the top down.
class Column {
 public:
  explicit Column(Rect area) : area_(area), y_(area.y) {}

  Rect row(float height, float gap_below = 0);
  void skip(float height) { y_ += height; }
  /// Wrapped text in a row of its own.
  void paragraph(std::string_view text, const TextStyle& style, float gap_below = 0);
  /// A paragraph on what went wrong. An empty one takes no room.
  void error(std::string_view text, float gap_below = 0);
  /// A hairline with room on both sides.
  void rule();

  float width() const { return area_.w; }
  float used() const { return y_ - area_.y; }
  /// The part of its area that is still free. Rows may run past it.
  Rect rest() const { return {area_.x, y_, area_.w, area_.h - used()}; }

 private:
  Rect area_;
  float y_;
};

using ColumnContent = std::function<void(Column&)>;

/// Scrolls `content` when it is taller than `rect`. The bar lies in the right-hand `margin`.
/// Returns the height of the content.
float scroll_area(std::string_view name, Rect rect, float margin, const ColumnContent& content);

/// From inside a scroll area's content: scrolls just enough to show what lies between two heights.
void scroll_to(std::string_view name, float top, float bottom);

/// False when `rect` is scrolled away, so that costly content can be skipped.
bool in_view(Rect rect);

/// A title that unfolds `content` below it. `note` is small print at its right.
void fold(std::string_view name, Column& column, std::string_view title,
          const ColumnContent& content, std::string_view note = {});

}  // namespace ply::ui
