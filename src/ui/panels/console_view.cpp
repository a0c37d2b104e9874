#include "ui/panels/console_view.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include "engine/gui.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {
namespace {

constexpr float kConsoleMargin = 10;
constexpr float kWrapIndent = 26;

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// A printed board needs its columns aligned, which our fonts would not do.
bool is_board_row(std::string_view text) {
  constexpr std::size_t kWidest = 24;
  return text.size() <= kWidest &&
         text.find_first_not_of(" .|-_xoXOpnbrqkPNBRQK") == std::string_view::npos;
}

/// How far a row is indented, for being the rest of a printed line.
float indent_of(const ProgramLog::Line& line, std::size_t begin) {
  return begin > 0 && line.kind == outside::ConsoleLine::Kind::Printed ? kWrapIndent : 0;
}

std::string whole_log(const ProgramLog::Lines& lines) {
  std::string text;
  for (const ProgramLog::Line& line : lines) text += line.text + '\n';
  return text;
}

}  // namespace

void ConsoleView::draw(const std::string& program, Rect rect) {
  const bool grown = log_.update();
  if (std::exchange(program_, program) != program || grown) {
    panel_.invalidate();
    enlarged_.invalidate();
  }
  draw_heading(rect.cut_top(28, 2));
  engine::window_canvas().fill(rect, palette::kWell, theme::kRadius);
  if (log_.lines(program_).empty()) {
    Column(rect.inset(kConsoleMargin))
        .paragraph("What it prints appears here, and so does the traceback if it crashes.",
                   theme::kCaption);
  }
  panel_.draw(log_.lines(program_), rect.inset(0, 4));
}

void ConsoleView::draw_heading(Rect row) {
  const std::string file = std::filesystem::path(program_).filename().string();
  const auto enlarged = [this](Rect rect, const engine::Input& /*keys*/, float /*dt*/) {
    enlarged_.draw(log_.lines(program_), rect);
  };
  projector_->offer({.name = "console", .title = "Output of " + file, .scene = enlarged}, row);
  const auto press = [&](std::string_view name, Icon icon, std::string_view help) {
    return button(name, row.cut_right(row.h, 2),
                  {.icon = icon,
                   .look = Button::Look::Quiet,
                   .enabled = !log_.lines(program_).empty(),
                   .tooltip = help});
  };
  if (press("console.copy", Icon::Copy, "Copy the output")) {
    ImGui::SetClipboardText(whole_log(log_.lines(program_)).c_str());
  }
  if (press("console.clear", Icon::Close, "Clear the output")) {
    log_.clear(program_);
    panel_.invalidate();
    enlarged_.invalidate();
  }
  label(row, "Output of " + file);
}

void ConsoleView::Page::draw(const ProgramLog::Lines& lines, Rect rect) {
  if (const float width = rect.w - 2 * kConsoleMargin; std::exchange(width_, width) != width) {
    wrap(lines);
    frames_to_follow_ = 2;  // a scroll area knows its content's height a frame late
  }
  const float row_height = std::round(style_.size * 1.42f);
  scroll_area(name_, rect, kConsoleMargin, [&](Column& column) {
    for (const Row& row : rows_) {
      const Rect place = column.row(row_height);
      if (in_view(place)) draw_row(lines[row.line], row, place);
    }
    if (frames_to_follow_ == 0) return;
    --frames_to_follow_;
    scroll_to(name_, column.used(), column.used());
  });
}

void ConsoleView::Page::wrap(const ProgramLog::Lines& lines) {
  rows_.clear();
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::string& text = lines[line].text;
    std::size_t begin = 0;
    do {
      const float room = width_ - style_.size - indent_of(lines[line], begin);
      rows_.push_back({line, begin, row_end(text, begin, room)});
      begin = rows_.back().end;
    } while (begin < text.size());
  }
}

/// After a word if one fits, or else after as many characters as do.
std::size_t ConsoleView::Page::row_end(std::string_view text, std::size_t begin, float width) {
  std::size_t after_word = begin;
  for (std::size_t at = begin; at < text.size(); ++at) {
    if (continues_character(text[at])) continue;
    width -= advance(text[at]);
    if (width < 0 && at > begin) return after_word > begin ? after_word : at;
    if (text[at] == ' ' && at > begin && text[at - 1] != ' ') after_word = at + 1;
  }
  return text.size();
}

/// Measuring every line would rasterise it, so each character is measured once.
float ConsoleView::Page::advance(char byte) {
  constexpr std::size_t kRepeats = 8;
  const auto code = static_cast<unsigned char>(byte);
  if (code >= advances_.size()) return style_.size;
  if (advances_[code] == 0) {
    advances_[code] =
        engine::window_canvas().text_width(std::string(kRepeats, byte), style_) / kRepeats;
  }
  return advances_[code];
}

void ConsoleView::Page::draw_row(const ProgramLog::Line& line, const Row& row, Rect rect) const {
  using enum outside::ConsoleLine::Kind;
  Canvas canvas = engine::window_canvas();
  const std::string_view text = std::string_view(line.text).substr(row.begin, row.end - row.begin);
  if (line.kind == Event) {
    rect.cut_left(label(rect, text, style_.coloured(palette::kAccent)), theme::kGap);
    canvas.fill(Rect::around(rect.centre(), {rect.w, 1}), palette::kLine);
    return;
  }
  if (is_board_row(line.text)) {
    for (const char& cell : text) {
      const Vec2 centre = rect.cut_left(std::round(style_.size * 0.9f)).centre();
      if (cell != ' ') canvas.text({&cell, 1}, centre, style_.centred());
    }
    return;
  }
  rect.cut_left(indent_of(line, row.begin));
  const auto x_of = [&](std::size_t at) {
    const std::size_t length = std::clamp(at, row.begin, row.end) - row.begin;
    return length == 0 ? 0 : canvas.text_width(text.substr(0, length), style_);
  };
  if (const float left = x_of(line.mark_begin), right = x_of(line.mark_end); right > left) {
    canvas.fill({rect.x + left - 1, rect.y, right - left + 2, rect.h}, palette::kBad.faded(0.28f),
                3);
  }
  label(rect, text, line.kind == Failure ? style_.coloured(palette::kBad) : style_);
}

}  // namespace ply::ui
