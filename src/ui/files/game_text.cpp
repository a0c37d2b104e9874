#include "ui/files/game_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "analysis/analysis_config.hpp"
#include "core/text.hpp"

namespace ply::ui {
namespace {

void add_spaced(std::string& text, std::string_view words) {
  if (!words.empty() && !text.empty() && !text.ends_with('(')) text += ' ';
  text += words;
}

void add_line_text(std::string& text, const GameTree& game, Position position, NodeId first,
                   std::size_t most_bytes) {
  const auto add_comment = [&](const std::string& comment) {
    if (const std::string prose = prose_of(comment); !prose.empty()) {
      add_spaced(text, '{' + prose + '}');
    }
  };
  for (std::optional node = first; node && text.size() <= most_bytes;
       node = game.first_child(*node)) {
    const Notes& notes = game.notes(*node);
    add_comment(notes.lead_in);
    const bool first_side = position.side_to_move() == Side::First;
    if (first_side || node == first || text.ends_with('}') || text.ends_with(')')) {
      add_spaced(text, fmt::format("{}{}", position.ply() / 2 + 1, first_side ? "." : "..."));
    }
    add_spaced(text, position.move_name(game.move(*node)));
    const std::string marks = marks_text(notes);
    text += marks.empty() || marks.find_first_of("!?") == 0 ? marks : ' ' + marks;
    add_comment(notes.comment);
    for (auto other = node;
         node != first && text.size() <= most_bytes && (other = game.next_sibling(*other));) {
      add_spaced(text, "(");
      add_line_text(text, game, position, *other, most_bytes);
      text += ')';
    }
    position = position.after(game.move(*node));
  }
}

}  // namespace

std::string excerpt(std::string_view text, std::size_t most_bytes) {
  std::size_t end = std::min(text.size(), most_bytes);
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;
  std::string start(text.substr(0, end));
  std::ranges::replace_if(start, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  constexpr std::string_view kUndecoded = "\uFFFD";  // The font has no glyph for it.
  for (auto at = start.find(kUndecoded); at != std::string::npos; at = start.find(kUndecoded, at)) {
    start.replace(at, kUndecoded.size(), 1, '?');
  }
  return end < text.size() ? start + "…" : start;
}

std::string as_sentence(std::string_view clause) {
  const std::string text = capitalised(excerpt(clause, 600));
  return text.empty() || text.ends_with('.') ? text : text + '.';
}

std::string_view result_figures(std::string_view result) {
  if (result == "1-0") return "1–0";
  if (result == "0-1") return "0–1";
  return result == "1/2-1/2" ? "½–½" : "";
}

std::string numbered_move(const GameModule& game, const GameCursor& cursor, std::size_t index) {
  const Position& before = cursor.position_at(index);
  std::string noun(game.analysis_config->move_noun);
  if (!noun.empty()) noun += ' ';
  return fmt::format("{}{} {}{}", before.ply() / 2 + 1,
                     before.side_to_move() == Side::First ? "." : "…", noun,
                     before.move_name(cursor.moves()[index]));
}

std::string marks_text(const Notes& notes) {
  constexpr Glyph kNovelty = 146;
  constexpr auto kSigns =
      std::to_array<std::string_view>({"", "!", "?", "!!",  "??",  "!?",  "?!",  "",   "",  "", "=",
                                       "", "",  "",  "+/=", "=/+", "+/-", "-/+", "+-", "-+"});
  std::string text;
  for (const Glyph glyph : notes.marks) {
    std::string sign(glyph < kSigns.size() ? kSigns[glyph] : "");
    if (glyph == kNovelty) sign = "N";
    add_spaced(text, sign.empty() ? fmt::format("${}", glyph) : sign);
  }
  return text;
}

std::string prose_of(std::string_view comment) {
  std::string words;
  while (!comment.empty()) {
    const std::size_t open = comment.find("[%");
    const std::size_t close = comment.find(']', open);
    const bool command = close != std::string_view::npos;
    add_spaced(words, trim(command ? comment.substr(0, open) : comment));
    comment.remove_prefix(command ? close + 1 : comment.size());
  }
  return words;
}

std::string line_text(const GameTree& game, const Position& before, NodeId first,
                      std::size_t most_bytes) {
  std::string text;
  add_line_text(text, game, before, first, most_bytes);
  return excerpt(text, most_bytes);
}

}  // namespace ply::ui
