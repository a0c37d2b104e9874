#include "ui/files/game_tab.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/text.hpp"
#include "ui/files/encoding_choice.hpp"
#include "ui/files/game_text.hpp"
#include "ui/files/replay_display.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr TextStyle kCommentType{.size = 14};
constexpr std::size_t kLongestComment = 6000;

/// "New York · 1997.05.11 · round 6"
std::string occasion_of(const GameInfo& info) {
  std::vector<std::string> parts;
  for (const std::string_view name : {"Event", "Site", "Date", "Round"}) {
    std::string_view value = known_value(info, name);
    while (value.ends_with(".??")) value.remove_suffix(3);
    if (value.empty() || value.starts_with("http")) continue;
    parts.push_back((name == "Round" ? "round " : "") + excerpt(value));
  }
  return join(parts, "  ·  ");
}

/// So that no line ends between a move and its number.
std::string with_numbers_tied(std::string line) {
  for (auto at = line.find(". "); at != std::string::npos; at = line.find(". ", at + 1)) {
    const auto before = line.find_last_not_of('.', at);
    if (before != std::string::npos && line[before] >= '0' && line[before] <= '9') {
      line.replace(at + 1, 1, "\u00A0");
    }
  }
  return line;
}

}  // namespace

void GameTab::draw(GameSession& session, Side /*side*/, Rect rect) {
  draw_file(rect.cut_top(34, 12).inset(kMargin, 0));
  scroll_area("game.page", rect, kMargin, [&](Column& column) {
    draw_warnings(column);
    draw_players(session, column);
    column.rule();
    draw_move(session, column);
    column.rule();
    fold("game.details", column, "Details",
         [&](Column& inner) { draw_details(session.cursor().tree().info(), inner); });
  });
}

void GameTab::draw_file(Rect row) {
  const GameSource& source = record_->source;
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

void GameTab::draw_warnings(Column& column) {
  const OpenedFile& file = record_->source.file;
  const TextStyle style = theme::kCaption.coloured(palette::kSecond);
  for (const std::string& warning : record_->warnings) {
    column.paragraph(as_sentence(warning), style, 8);
  }
  for (std::size_t index = 0; index < file.games->general_warnings().size(); ++index) {
    column.paragraph(warning_text(file, index, "below"), style, 8);
  }
  if (!file.path.empty() && (file.games->misencoded() || !file.encoding.empty())) {
    encoding_ = encoding_choice("game.encoding", column.row(32, 12), file.encoding);
  }
}

void GameTab::draw_players(const GameSession& session, Column& column) const {
  const GameInfo& info = session.cursor().tree().info();
  Rect card = column.row(72, 10);
  engine::window_canvas().fill(card, palette::kCard, 10);
  card = card.inset(14, 10);
  for (const Side side : kSides) {
    Rect row = card.cut_top(26);
    const bool won = record_->points(side) == "1";
    label(row.cut_right(20, 4), record_->points(side),
          {15, Face::SemiBold, won ? palette::kAccent : palette::kDimText, Align::Right});
    row.cut_right(label(row, side_caption(session.game(), info, side), theme::kCaption.at_right()),
                  10);
    label(row, record_->player(side), {.size = 14, .face = Face::SemiBold});
  }
  if (const std::string text = occasion_of(info); !text.empty()) {
    column.paragraph(text, theme::kLabel);
  }
}

void GameTab::draw_move(GameSession& session, Column& column) const {
  constexpr TextStyle kHeading{.size = 19, .face = Face::SemiBold};
  const GameCursor& cursor = session.cursor();
  Rect row = column.row(30, 6);
  if (cursor.ply() == 0) {
    label(row, "Start of the game", kHeading);
    const std::string words = prose_of(cursor.notes_at(0).comment);
    column.paragraph(
        words.empty() ? std::string(kReplayInstructions) : excerpt(words, kLongestComment),
        words.empty() ? theme::kLabel : kCommentType);
    return;
  }
  const std::size_t index = cursor.ply() - 1;
  const GameTree& game = cursor.tree();
  const Notes& notes = game.notes(cursor.node());
  if (const auto seconds = notes.clocks[cursor.position_at(index).side_to_move()]) {
    const std::string time = clock_text(*seconds) + " left";
    row.cut_right(label(row, time, theme::kLabel.at_right()), 8);
  }
  row.cut_left(label(row, numbered_move(session.game(), cursor, index), kHeading), 4);
  label(row, excerpt(marks_text(notes), 40), kHeading.coloured(palette::kSecond));
  const bool in_game = record_->follows_file(cursor, cursor.ply());
  if (!in_game) {
    column.paragraph("A side line: this move was not played in the game.", theme::kLabel, 8);
  }
  const std::string comment = prose_of(notes.lead_in + ' ' + notes.comment);
  if (!comment.empty()) column.paragraph(excerpt(comment, kLongestComment), kCommentType, 10);
  if (has_alternatives(game, cursor.node())) {
    draw_variations(session, column);
  } else if (comment.empty() && in_game) {
    column.paragraph("No comment on this move.", theme::kLabel);
  }
}

void GameTab::draw_variations(GameSession& session, Column& column) {
  constexpr std::size_t kMostShown = 24;
  const GameCursor& cursor = session.cursor();
  const GameTree& game = cursor.tree();
  std::vector<NodeId> others = game.children(game.parent(cursor.node()));
  const NodeId leading = others.front();
  std::erase(others, cursor.node());

  engine::Canvas canvas = engine::window_canvas();
  label(column.row(20, 4), "Instead", theme::kCaption);
  std::optional<NodeId> clicked;
  for (std::size_t i = 0; i < std::min(others.size(), kMostShown); ++i) {
    // The line that this one left may be all the rest of the game.
    const std::size_t most_bytes = others[i] == leading ? 80 : 2000;
    const std::string text = with_numbers_tied(
        line_text(game, cursor.position_at(cursor.ply() - 1), others[i], most_bytes));
    const float width = column.width() - 24;
    const Rect card = column.row(canvas.paragraph_height(text, width, theme::kBody) + 18, 6);
    const PointerState spot = touch(fmt::format("game.variation/{}", i), card);
    canvas.fill(card, mix(palette::kCard, palette::kLine, spot.glow), theme::kRadius);
    canvas.paragraph(text, card.min() + Vec2{12, 9}, width, theme::kBody);
    tooltip(card, {.body = "Play through this line on the board", .beside = true});
    if (spot.clicked) clicked = others[i];
  }
  if (others.size() > kMostShown) {
    label(column.row(20), fmt::format("and {} more", others.size() - kMostShown));
  }
  if (clicked) session.go_to(*clicked);
}

void GameTab::draw_details(const GameInfo& info, Column& column) {
  for (const auto& [name, value] : info.tags | std::views::take(100)) {
    Rect row = column.row(22);
    if (!in_view(row)) continue;
    const std::string text = excerpt(value, 300);
    tooltip(row, {.body = text.size() > 24 ? text : "", .beside = true});
    label(row.cut_left(108, 6), excerpt(name));
    label(row, text, theme::kBody);
  }
}

}  // namespace ply::ui
