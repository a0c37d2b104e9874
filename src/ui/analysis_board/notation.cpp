#include "ui/analysis_board/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "storage/comparison.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

constexpr float kNotationRow = 25;
constexpr float kIndent = 16;
constexpr int kDeepestIndent = 8;
constexpr float kMovePadding = 4;
constexpr float kTokenWidth = 16;
constexpr TextStyle kNumberType{.size = 12, .colour = palette::kDimText};
constexpr TextStyle kCommentType{.size = 13, .colour = palette::kGood};

constexpr TextStyle move_type(int depth) {
  return depth == 0
             ? TextStyle{.size = 14.5f, .face = Face::SemiBold}
             : TextStyle{.size = 13.5f, .colour = mix(palette::kText, palette::kDimText, 0.35f)};
}

float indent_of(int depth) { return kIndent * static_cast<float>(std::min(depth, kDeepestIndent)); }

std::size_t index_of(NodeId node) { return static_cast<std::size_t>(node); }

/// A bare digit would be lost among the move numbers.
bool needs_token(std::string_view name) { return name.size() == 1; }

std::string shown_marks(const Notes& notes) { return excerpt(marks_suffix(notes), 12); }

/// The lines that join each variation to the move that it replaces.
void draw_guides(int depth, bool begins_line, unsigned guides, Rect row) {
  constexpr Colour kGuide = mix(palette::kLine, palette::kDimText, 0.3f);
  Canvas canvas = engine::window_canvas();
  const int deepest = std::min(depth, kDeepestIndent);
  for (int level = 1; level <= deepest; ++level) {
    const float x = row.x + indent_of(level) - 9;
    const bool branches = begins_line && level == deepest;
    const bool runs_on = (guides >> level & 1U) != 0;
    if (runs_on || branches) canvas.fill({x, row.y, 1.5f, runs_on ? row.h : row.h / 2}, kGuide);
    if (branches) canvas.fill({x, row.centre().y - 0.5f, 8, 1.5f}, kGuide);
  }
}

}  // namespace

std::optional<NodeId> Notation::draw(const SessionView& view, Column& column,
                                     std::string_view scroll) {
  update(view.session(), column.width() + 2 * kMovePadding);
  const float top = column.used();
  const Rect area =
      column.row(kNotationRow * static_cast<float>(rows_.size())).inset(-kMovePadding, 0);
  const auto offset_of = [](std::size_t row) { return kNotationRow * static_cast<float>(row); };

  const NodeId shown = view.session().cursor().node();
  if (std::exchange(followed_, shown) != shown) {
    const auto holds_it = [shown](const Row& row) {
      return std::ranges::any_of(row.items, [shown](const Item& item) {
        return item.node == shown && item.kind == Item::Kind::Move;
      });
    };
    const std::size_t row = std::ranges::find_if(rows_, holds_it) - rows_.begin();
    const float y = shown == NodeId::Root ? 0 : top + offset_of(row);
    scroll_to(scroll, y - kNotationRow, y + 2 * kNotationRow);
  }

  std::optional<NodeId> clicked;
  const auto first = static_cast<std::size_t>(std::max(0.0f, -area.y / kNotationRow));
  bool seen = false;
  for (std::size_t index = first; index < rows_.size(); ++index) {
    const Rect line{area.x, area.y + offset_of(index), area.w, kNotationRow};
    if (!in_view(line)) {
      if (seen) break;
      continue;
    }
    seen = true;
    const Row& row = rows_[index];
    draw_guides(row.depth, row.begins_line, row.guides, line);
    for (const Item& item : row.items) {
      const Rect cell{line.x + item.x, line.y, item.width, line.h};
      if (item.kind == Item::Kind::Move) {
        const PointerState spot = touch(fmt::format("moves.node/{}", index_of(item.node)), cell);
        draw_move(view, item, row.depth, cell, spot.glow);
        if (spot.clicked) clicked = item.node;
      } else {
        const bool result = item.kind == Item::Kind::Result;
        label(Rect::between(cell.min() + Vec2{kMovePadding, 0}, line.max() + Vec2{8, 0}), item.text,
              result ? move_type(0).coloured(palette::kAccent) : kCommentType);
      }
    }
  }
  return clicked;
}

void Notation::draw_move(const SessionView& view, const Item& item, int depth, Rect cell,
                         float glow) {
  const GameCursor& cursor = view.session().cursor();
  const bool current = item.node == cursor.node();
  const auto ink = [current](TextStyle style) {
    return current ? style.coloured(palette::kBackground) : style;
  };
  Canvas canvas = engine::window_canvas();
  if (current || glow > 0) {
    canvas.fill(cell.inset(0, 1.5f), current ? palette::kAccent : palette::kLine.faded(glow), 6);
  }
  Vec2 pen = cell.at(0, 0.5f) + Vec2{kMovePadding, 0};
  if (!item.text.empty()) {
    canvas.text(item.text, pen + Vec2{0, 0.5f}, ink(kNumberType));
    pen.x += width_of(item.text, kNumberType) + 3;
  }
  const std::string& name = names_[index_of(item.node)];
  if (needs_token(name)) {
    view.board().draw_token(canvas, item.mover, Rect::around(pen + Vec2{6.5f, 0}, {13, 13}));
    pen.x += kTokenWidth;
  }
  pen.x += canvas.text(name, pen, ink(move_type(depth)));
  if (const std::string marks = shown_marks(cursor.tree().notes(item.node)); !marks.empty()) {
    canvas.text(marks, pen, ink({move_type(depth).size, Face::Bold, palette::kSecond}));
  }
}

void Notation::update(const GameSession& session, float width) {
  const GameTree& game = session.cursor().tree();
  if (session_ != &session || game_number_ != session.game_number()) {
    session_ = &session;
    game_number_ = session.game_number();
    revision_.reset();
    names_.clear();
  }
  if (revision_ == game.revision() && std::abs(width - width_) < 0.5f) return;
  revision_ = game.revision();
  width_ = width;
  followed_.reset();
  name_new_moves(game);
  lay_out(game);
}

void Notation::name_new_moves(const GameTree& game) {
  const std::size_t known = std::max<std::size_t>(names_.size(), 1);
  names_.resize(index_of(game.next_id()));
  for (std::size_t index = known; index < names_.size(); ++index) {
    if (!names_[index].empty()) continue;
    const auto first = static_cast<NodeId>(index);
    std::vector pending{std::pair(first, game.position_at(game.parent(first)))};
    while (!pending.empty()) {
      const auto [node, before] = pending.back();
      pending.pop_back();
      names_[index_of(node)] = before.move_name(game.move(node));
      const Position after = before.after(game.move(node));
      for (const NodeId child : game.children(node)) pending.emplace_back(child, after);
    }
  }
}

void Notation::lay_out(const GameTree& game) {
  rows_.clear();
  start_row(0, false);
  if (add_comment(NodeId::Root, game.notes(NodeId::Root).comment)) start_row(0, false);
  std::vector<Line> pending;
  // A set-up position may say any move number, with either side to move.
  const int ply = game.start().ply() / 2 * 2 + (game.start().side_to_move() == Side::First ? 0 : 1);
  if (const auto first = game.first_child(NodeId::Root)) pending.push_back({*first, ply, 0, false});
  while (!pending.empty()) {
    const Line line = pending.back();
    pending.pop_back();
    lay_out_line(game, line, pending);
  }
  if (const std::string result(result_figures(storage::result_text(game.outcome())));
      !result.empty()) {
    if (rows_.back().depth > 0) start_row(0, false);
    add({.kind = Item::Kind::Result,
         .node = NodeId::Root,
         .text = result,
         .width = width_of(result, move_type(0)) + 2 * kMovePadding});
  }
  if (rows_.back().items.empty()) rows_.pop_back();
  connect_guides();
}

/// Goes as far as the line's first move with variations. They, and then the rest, become pending.
void Notation::lay_out_line(const GameTree& game, Line line, std::vector<Line>& pending) {
  start_row(line.depth, line.begins);
  bool numbered = true;
  for (std::optional node = line.first; node; node = game.first_child(*node), ++line.ply) {
    const Notes& notes = game.notes(*node);
    numbered = add_comment(*node, notes.lead_in) || numbered;
    add_move(game, *node, line.ply, numbered);
    numbered = add_comment(*node, notes.comment);
    if (!game.next_sibling(*node) || game.first_child(game.parent(*node)) != node) continue;

    if (const auto next = game.first_child(*node)) {
      pending.push_back({*next, line.ply + 1, line.depth, false});
    }
    const std::vector<NodeId> alternatives = game.children(game.parent(*node));
    for (const NodeId other : alternatives | std::views::drop(1) | std::views::reverse) {
      pending.push_back({other, line.ply, line.depth + 1, true});
    }
    return;
  }
}

void Notation::add_move(const GameTree& game, NodeId node, int ply, bool numbered) {
  const std::string& name = names_[index_of(node)];
  const TextStyle type = move_type(rows_.back().depth);
  Item item{.kind = Item::Kind::Move, .node = node, .text = {}, .mover = kSides[ply % 2]};
  item.width = width_of(name, type) + (needs_token(name) ? kTokenWidth : 0) + 2 * kMovePadding +
               width_of(shown_marks(game.notes(node)), {type.size, Face::Bold});
  if (item.mover == Side::First || numbered || pen_ + item.width > width_) {
    item.text = fmt::format("{}{}", ply / 2 + 1, item.mover == Side::First ? "." : "…");
    item.width += width_of(item.text, kNumberType) + 3;
  }
  add(std::move(item));
}

bool Notation::add_comment(NodeId node, const std::string& comment) {
  constexpr std::size_t kLongestComment = 6000;
  if (comment.empty()) return false;
  const std::string prose = excerpt(prose_of(comment), kLongestComment);
  bool begun = false;
  for (const std::string_view word : split(prose)) {
    const float width = width_of(word, kCommentType);
    const float spaced = width + width_of(" ", kCommentType);
    if (begun && pen_ + spaced <= width_) {
      Item& words = rows_.back().items.back();
      words.text.append(" ").append(word);
      words.width += spaced;
      pen_ += spaced;
    } else {
      add({.kind = Item::Kind::Comment,
           .node = node,
           .text = std::string(word),
           .width = width + 2 * kMovePadding});
    }
    begun = true;
  }
  return begun;
}

void Notation::add(Item item) {
  if (pen_ + item.width > width_ && !rows_.back().items.empty())
    start_row(rows_.back().depth, false);
  item.x = pen_;
  pen_ += item.width;
  rows_.back().items.push_back(std::move(item));
}

void Notation::start_row(int depth, bool begins_line) {
  if (!rows_.empty() && rows_.back().items.empty()) rows_.pop_back();
  rows_.push_back({depth, begins_line});
  pen_ = indent_of(depth);
}

/// A level's guide runs down to the last variation that begins at that level.
void Notation::connect_guides() {
  unsigned below = 0;
  for (Row& row : rows_ | std::views::reverse) {
    const int level = std::min(row.depth, kDeepestIndent);
    below &= (2U << level) - 1;
    row.guides = below;
    if (row.begins_line) below |= 1U << level;
  }
}

float Notation::width_of(std::string_view text, const TextStyle& style) {
  constexpr int kSamples = 8;  // so that rounding to whole pixels hardly counts
  constexpr float kSampleSize = 14;
  float width = 0;
  while (!text.empty()) {
    std::size_t bytes = 1;
    while (bytes < text.size() && (text[bytes] & 0xC0) == 0x80) ++bytes;
    const auto [known, is_new] =
        letter_widths_.try_emplace({style.face, std::string(text, 0, bytes)});
    if (is_new) {
      const auto measure = [&](const std::string& letters) {
        return engine::window_canvas().text_width('|' + letters + '|', {kSampleSize, style.face});
      };
      std::string sample;
      for (int count = 0; count < kSamples; ++count) sample += known->first.second;
      known->second = (measure(sample) - measure("")) / kSamples / kSampleSize;
    }
    width += known->second * style.size;
    text.remove_prefix(bytes);
  }
  return width;
}

}  // namespace ply::ui
