#include "ui/analysis_board/moves_tab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "core/text.hpp"
#include "ui/files/encoding_choice.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr std::string_view kMovesScroll = "moves.page";

struct MoveMark {
  Glyph glyph;
  std::string_view sign;
  std::string_view meaning;
};

constexpr auto kMoveMarks = std::to_array<MoveMark>({{3, "!!", "A brilliant move"},
                                                     {1, "!", "A good move"},
                                                     {5, "!?", "An interesting move"},
                                                     {6, "?!", "A dubious move"},
                                                     {2, "?", "A mistake"},
                                                     {4, "??", "A blunder"}});

/// "New York · 1997.05.11 · round 6"
std::string occasion_of(const GameInfo& info) {
  std::vector<std::string> parts;
  for (const std::string_view name : {"Event", "Site", "Date", "Round"}) {
    std::string_view value = known_value(info, name);
    while (value.ends_with(".??")) value.remove_suffix(3);
    if (value.empty() || value.starts_with("http")) continue;
    parts.push_back((name == "Round" ? "round " : "") + excerpt(value));
  }
  return parts.empty() ? "Details" : join(parts, "  ·  ");
}

void draw_tags(const GameInfo& info, Column& column) {
  for (const auto& [name, value] : info.tags | std::views::take(100)) {
    Rect row = column.row(22);
    if (!in_view(row)) continue;
    const std::string text = excerpt(value, 300);
    tooltip(row, {.body = text.size() > 24 ? text : "", .beside = true});
    label(row.cut_left(108, 6), excerpt(name));
    label(row, text, theme::kBody);
  }
}

void draw_empty_board_advice(Column& column) {
  column.skip(8);
  column.paragraph("Move for both sides on the board.", {.size = 14.5f, .face = Face::SemiBold}, 8);
  column.paragraph(
      "To add a variation, step back and play another move. Every line stays, and appears here.",
      theme::kLabel);
}

/// A move has one of these marks at most. Pressing the one that it has takes it off.
void draw_marks(GameCursor& cursor, Rect row) {
  for (int place = 0; const MoveMark& mark : kMoveMarks) {
    const bool given = std::ranges::count(cursor.notes_at(cursor.ply()).marks, mark.glyph) > 0;
    if (!button(fmt::format("moves.mark/{}", mark.sign), row.column(place++, kMoveMarks.size(), 3),
                {.label = mark.sign,
                 .look = given ? Button::Look::Primary : Button::Look::Plain,
                 .enabled = cursor.ply() > 0,
                 .tooltip = mark.meaning})) {
      continue;
    }
    std::vector<Glyph>& marks = cursor.annotate(cursor.node()).marks;
    for (const MoveMark& other : kMoveMarks) std::erase(marks, other.glyph);
    if (!given) marks.insert(marks.begin(), mark.glyph);
  }
}

void draw_comment(GameSession& session, Rect box) {
  GameCursor& cursor = session.editor();
  const std::string& comment = cursor.notes_at(cursor.ply()).comment;
  const auto typed = text_area(
      "moves.comment", box,
      {.text = prose_of(comment),
       .subject = fmt::format("{}/{}", session.game_number(), static_cast<unsigned>(cursor.node())),
       .hint = cursor.ply() == 0 ? "Write an introduction" : "Write a comment on this move"});
  if (!typed) return;
  std::string changed = with_prose(comment, *typed);
  if (changed != comment) cursor.annotate(cursor.node()).comment = std::move(changed);
}

void draw_deletion(GameSession& session, Rect strip) {
  GameCursor& cursor = session.editor();
  engine::window_canvas().fill(strip, palette::kCard, theme::kRadius);
  strip = strip.inset(3);
  strip.cut_left(9);
  const bool dismissed =
      button("moves.dismiss", strip.cut_right(strip.h, 2),
             {.icon = Icon::Close, .look = Button::Look::Quiet, .tooltip = "Leave it deleted"});
  const bool undone = button("moves.undo", strip.cut_right(76, 6),
                             {.label = "Undo",
                              .icon = Icon::Undo,
                              .look = Button::Look::Primary,
                              .tooltip = "Put the line back. Key: Z"});
  label(strip, "Deleted " + count_of(cursor.deletions().back().moves, "move"), theme::kBody);
  if (undone) cursor.undo_deletion();
  if (dismissed) cursor.forget_deletions();
}

}  // namespace

void MovesTab::draw(GameSession& session, Side /*side*/, Rect rect) {
  const GameCursor& cursor = session.cursor();
  const float comment_height = rect.h > 560 ? 82 : 48;
  draw_heading(rect.cut_top(34, 8).inset(kMargin, 0));
  const Rect buttons = rect.cut_bottom(theme::kControlHeight, theme::kGap).inset(kMargin, 0);
  const Rect comment = rect.cut_bottom(comment_height, theme::kGap).inset(kMargin, 0);
  Rect move = rect.cut_bottom(28, 10).inset(kMargin, 0);
  engine::window_canvas().fill(rect.cut_bottom(1, 4), palette::kLine);

  if (!cursor.deletions().empty()) {
    draw_deletion(session, rect.cut_bottom(34, 4).inset(kMargin, 0).moved({0, -2}));
  }
  scroll_area(kMovesScroll, rect, kMargin, [&](Column& column) {
    const GameInfo& info = cursor.tree().info();
    if (const OpenedGame* opened = view_->record()) {
      draw_warnings(*opened, column);
      if (!info.tags.empty()) {
        fold("game.details", column, occasion_of(info),
             [&](Column& inner) { draw_tags(info, inner); });
      }
    }
    if (const auto clicked = notation_.draw(*view_, column, kMovesScroll)) session.go_to(*clicked);
    if (!cursor.tree().first_child(NodeId::Root)) draw_empty_board_advice(column);
  });

  draw_marks(session.editor(), move.cut_right(186, 6));
  label(move,
        cursor.ply() == 0 ? "The start" : numbered_move(session.game(), cursor, cursor.ply() - 1),
        {.size = 15, .face = Face::SemiBold});
  draw_comment(session, comment);
  draw_line_buttons(session, buttons);
}

void MovesTab::draw_heading(Rect row) {
  const OpenedGame* opened = view_->record();
  if (opened == nullptr) {
    new_board_wanted_ =
        button("moves.new", row.cut_right(92, 8),
               {.label = "New board", .tooltip = "Start afresh. What is here stays in My games"});
    label(row.cut_top(18), "Analysis board", theme::kStrong);
    label(row, "Changes are kept in My games", theme::kCaption);
    return;
  }
  const GameSource& source = opened->source;
  const std::size_t count = source.file.count();
  if (count > 1) {
    buttons_->button(Command::NextGame, row.cut_right(row.h, 4),
                     {.icon = Icon::Later, .enabled = source.index + 1 < count});
    buttons_->button(Command::PreviousGame, row.cut_right(row.h, 4),
                     {.icon = Icon::Earlier, .enabled = source.index > 0});
    buttons_->button(Command::GameList, row.cut_right(row.h, 8), {.icon = Icon::Menu});
  }
  draw_icon(engine::window_canvas(), Icon::File, row.cut_left(16, 8).centre(), palette::kAccent);
  label(row.cut_top(18), excerpt(source.file.name()), theme::kStrong);
  label(row, fmt::format("Game {} of {}", with_commas(source.index + 1), with_commas(count)),
        theme::kCaption);
}

void MovesTab::draw_warnings(const OpenedGame& opened, Column& column) {
  const OpenedFile& file = opened.source.file;
  const TextStyle style = theme::kCaption.coloured(palette::kSecond);
  for (const std::string& warning : opened.warnings)
    column.paragraph(as_sentence(warning), style, 8);
  for (std::size_t index = 0; index < file.games->general_warnings().size(); ++index) {
    column.paragraph(warning_text(file, index, "below"), style, 8);
  }
  if (!file.path.empty() && (file.games->misencoded() || !file.encoding.empty())) {
    encoding_ = encoding_choice("game.encoding", column.row(32, 8), file.encoding);
  }
}

void MovesTab::draw_line_buttons(GameSession& session, Rect row) {
  GameCursor& cursor = session.editor();
  const auto press = [&](std::string_view name, Rect rect, Button spec) {
    if (!spec.enabled && cursor.finished()) {
      spec.tooltip = "A finished game keeps its main line and its result";
    }
    return button(name, rect, spec);
  };
  if (press("moves.promote", row.cut_left(row.w * 0.29f, 6),
            {.label = "Promote",
             .enabled = cursor.can_promote(),
             .tooltip = "Move this variation above the line before it"})) {
    cursor.promote();
  }
  if (press("moves.main", row.cut_left(row.w * 0.6f, 6),
            {.label = "Make main line",
             .enabled = cursor.can_make_main_line(),
             .tooltip = "Make this the main line. The present one becomes a variation"})) {
    cursor.make_main_line();
  }
  if (press("moves.delete", row,
            {.label = "Delete",
             .enabled = cursor.can_delete(),
             .tooltip = "Delete this move and all that follows it. Key: Delete"})) {
    delete_line(session);
  }
}

void MovesTab::delete_line(GameSession& session) {
  GameCursor& cursor = session.editor();
  if (!cursor.can_delete()) return;
  const std::vector<NodeId> nodes = cursor.tree().subtree(cursor.node());
  const std::size_t comments = std::ranges::count_if(nodes, [&](NodeId node) {
    const Notes& notes = cursor.tree().notes(node);
    return !prose_of(notes.lead_in + notes.comment).empty();
  });
  // Undo does not outlast the board's game, so only a slip of the hand goes unasked.
  if (nodes.size() == 1 && comments == 0 && cursor.notes_at(cursor.ply()).marks.empty()) {
    cursor.delete_from_here();
    return;
  }
  question_ =
      Confirmation{.title = "Delete this line?",
                   .text = fmt::format("From {} on, it has {}{}.",
                                       numbered_move(session.game(), cursor, cursor.ply() - 1),
                                       count_of(nodes.size(), "move"),
                                       comments > 0 ? " and " + count_of(comments, "comment") : ""),
                   .yes = "Delete",
                   .no = "Keep it",
                   .action = [&cursor] { cursor.delete_from_here(); }};
}

}  // namespace ply::ui
