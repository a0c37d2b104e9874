#include "ui/files/game_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "analysis/analysis_config.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/comparison.hpp"

namespace ply::ui {
namespace {

void add_spaced(std::string& text, std::string_view words) {
  if (!words.empty() && !text.empty()) text += ' ';
  text += words;
}

struct CommentParts {
  std::string commands;
  std::string prose;
};

CommentParts parts_of(std::string_view comment) {
  CommentParts parts;
  while (!comment.empty()) {
    const std::size_t open = comment.find("[%");
    const std::size_t close = comment.find(']', open);
    const bool command = close != std::string_view::npos;
    add_spaced(parts.prose, trim(command ? comment.substr(0, open) : comment));
    if (command) add_spaced(parts.commands, comment.substr(open, close + 1 - open));
    comment.remove_prefix(command ? close + 1 : comment.size());
  }
  return parts;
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

std::string marks_suffix(const Notes& notes) {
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
  return text.empty() || text.find_first_of("!?") == 0 ? text : ' ' + text;
}

std::string prose_of(std::string_view comment) { return parts_of(comment).prose; }

std::string with_prose(std::string_view comment, std::string_view prose) {
  std::string text = parts_of(comment).commands;
  add_spaced(text, prose_of(prose));
  return text;
}

std::string_view known_value(const GameInfo& info, std::string_view tag) {
  const std::string_view value = info.tag(tag);
  return value.find_first_not_of("?.- ") == std::string_view::npos ? std::string_view() : value;
}

std::string player_name(const GameModule& game, const GameInfo& info, Side side) {
  const std::string_view name = known_value(info, storage::name_tag(side));
  if (!name.empty() || info.players[side].empty()) return std::string(name);
  try {
    return game.parse_player(info.players[side]).label();
  } catch (const InputError&) {
    return info.players[side].substr(0, info.players[side].find(':'));
  }
}

std::string side_caption(const GameModule& game, const GameInfo& info, Side side) {
  const std::string& name = game.side_names[side];
  const std::string_view rating = known_value(info, name + "Elo");
  return rating.empty() ? name : fmt::format("{} · {}", name, excerpt(rating, 8));
}

std::optional<double> recorded_clock(const GameCursor& cursor, Side side) {
  for (std::size_t ply = cursor.ply() + 1; ply-- > 0;) {
    if (const auto seconds = cursor.notes_at(ply).clocks[side]) return seconds;
  }
  return std::nullopt;
}

}  // namespace ply::ui
