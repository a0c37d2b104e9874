#pragma once

#include <array>
#include <string>
#include <vector>

#include "ui/figure/projector.hpp"
#include "ui/panels/program_log.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// What an agent or an evaluator has printed, tracebacks included, with the newest in view.
class ConsoleView {
 public:
  explicit ConsoleView(Projector& projector) : projector_(&projector) {}

  /// `program` is its path, as the spec has it.
  void draw(const std::string& program, Rect rect);

 private:
  /// The lines, wrapped for one width and size of type.
  class Page {
   public:
    Page(std::string name, float size) : name_(std::move(name)), style_{.size = size} {}

    void invalidate() { width_ = 0; }
    void draw(const ProgramLog::Lines& lines, Rect rect);

   private:
    struct Row {
      std::size_t line;
      std::size_t begin;
      std::size_t end;
    };

    void wrap(const ProgramLog::Lines& lines);
    std::size_t row_end(std::string_view text, std::size_t begin, float width);
    float advance(char byte);
    void draw_row(const ProgramLog::Line& line, const Row& row, Rect rect) const;

    std::string name_;
    TextStyle style_;
    float width_ = 0;
    std::vector<Row> rows_;
    int frames_to_follow_ = 0;
    std::array<float, 128> advances_{};
  };

  void draw_heading(Rect row);

  Projector* projector_;
  ProgramLog log_;
  std::string program_;
  Page panel_{"console", 12};
  Page enlarged_{"console.enlarged", 17};
};

}  // namespace ply::ui
