#include "ui/panels/update_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/board/grid.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using learn::QUpdate;

constexpr int kQDecimals = 3;

/// Without needless zeros, and in brackets if it is negative.
std::string operand_text(double number) {
  const std::string digits = fmt::format("{:g}", std::round(std::abs(number) * 1000) / 1000);
  return number < 0 && digits != "0" ? "(−" + digits + ")" : digits;
}

/// The side to move is the first when both have as many marks.
Side mover_on(const learn::CellMarks& marks) {
  return std::ranges::count(marks, learn::CellMark::Empty) % 2 == 1 ? Side::First : Side::Second;
}

void draw_small_mark(Canvas canvas, Side side, Rect cell) {
  const Rect mark = cell.inset(cell.w * 0.28f);
  if (side == Side::Second) {
    canvas.ring(mark.centre(), mark.w * 0.55f, 2, side_colour(side));
    return;
  }
  canvas.line(mark.min(), mark.max(), 2, side_colour(side));
  canvas.line(mark.at(1, 0), mark.at(0, 1), 2, side_colour(side));
}

void draw_observation(Rect square, learn::Observation board, std::optional<int> picked) {
  Canvas canvas = engine::window_canvas();
  const learn::CellMarks marks = learn::marks_of(board);
  const Side own = mover_on(marks);
  const Grid grid{square, 3, 3};
  for (int index = 0; index < learn::kCells; ++index) {
    const Rect cell = grid.rect({index % 3, index / 3});
    canvas.fill(cell.inset(1), palette::kWell, 3);
    if (marks[index] != learn::CellMark::Empty) {
      draw_small_mark(canvas, marks[index] == learn::CellMark::Own ? own : opponent(own), cell);
    }
    if (index != picked) continue;
    canvas.outline(cell, palette::kAccent, 4, 1.5f);
    if (marks[index] == learn::CellMark::Empty) {
      label(cell, "a", theme::kStrong.coloured(palette::kAccent).centred());
    }
  }
}

/// The board, what came of the move, and the board at its next turn.
void draw_transition(Rect row, const QUpdate& update) {
  constexpr learn::PerEnding<std::string_view> kWords{{"Won", "Drawn", "Lost", "Illegal"}};
  label(row.cut_left(12, 2), "s", theme::kStrong);
  draw_observation(row.cut_left(row.h, 6), update.board, update.cell);
  label(row.cut_right(14, 4), "s′", theme::kStrong.at_right());
  const Rect after = row.cut_right(row.h, 6);
  if (update.next) {
    draw_observation(after, *update.next, std::nullopt);
  } else {
    engine::window_canvas().fill(after.inset(1), palette::kWell, 5);
    label(after, kWords[update.ending], theme::kStrong.centred());
  }
  const TextStyle style = theme::kCaption.coloured(palette::kText).centred();
  label(row.cut_top(row.h / 3), fmt::format("a = cell {}", update.cell + 1), style);
  label(row.cut_top(row.h / 2), "r = " + signed_text(update.reward, 2), style);
  label(row, update.next ? "max Q = " + signed_text(update.best_next, kQDecimals) : "no next turn",
        style);
}

/// Smaller if need be, since an ellipsis would hide a number.
void draw_formula(Rect row, std::string_view text, TextStyle style) {
  while (style.size > 9 && engine::window_canvas().text_width(text, style) > row.w) {
    style.size -= 0.5f;
  }
  label(row, text, style);
}

}  // namespace

std::string update_sum(const QUpdate& update) {
  return fmt::format("{0} + {1} × ({2} + {3} × {4} − {0})", operand_text(update.before),
                     operand_text(update.alpha), operand_text(update.reward),
                     operand_text(update.gamma), operand_text(update.best_next));
}

void UpdateCard::draw(Column& column, const learn::LearnerSnapshot& snapshot) {
  if (std::exchange(games_, snapshot.games) != games_) from_last_ = 0;
  const auto updates = snapshot.learner->last_updates();
  const Rect card = column.row(updates.empty() ? 76 : 160, 8);
  engine::window_canvas().fill(card, palette::kCard, theme::kRadius);
  Column inside(card.inset(10, 4));
  const Rect heading = inside.row(26, 2);
  label(heading, "One update", theme::kStrong);
  if (!updates.empty()) {
    choose(heading, updates.size());
    draw_transition(inside.row(60, 6), updates[updates.size() - 1 - from_last_]);
  }

  const Rect rule = inside.row(19);
  draw_formula(rule, "Q(s,a) ← Q + α × (r + γ × max Q(s′) − Q)", theme::kLabel);
  tooltip(rule, {"The Q-learning rule",
                 "s is a board, a the cell that it picked, and s′ the board at its next turn. The "
                 "move's value Q goes a share α of the way to the reward r plus the best value on "
                 "s′, discounted by γ. An untried cell is worth 0."});
  if (updates.empty()) {
    label(inside.row(19), "Play or train a game to see its numbers.", theme::kCaption);
    return;
  }
  const QUpdate& update = updates[updates.size() - 1 - from_last_];
  draw_formula(inside.row(19), "= " + update_sum(update), theme::kBody);
  label(inside.row(19), "= " + signed_text(update.after, kQDecimals),
        {.size = 14, .face = Face::Bold, .colour = palette::kAccent});
}

void UpdateCard::choose(Rect row, std::size_t count) {
  from_last_ = std::min(from_last_, count - 1);
  const auto step = [&](std::string_view name, Icon icon, bool enabled, std::string_view help) {
    return button(name, row.cut_right(row.h),
                  {.icon = icon, .look = Button::Look::Quiet, .enabled = enabled, .tooltip = help});
  };
  if (step("learn.update.later", Icon::Later, from_last_ > 0, "The next move's update")) {
    --from_last_;
  }
  if (step("learn.update.earlier", Icon::Earlier, from_last_ + 1 < count,
           "The update of the move before")) {
    ++from_last_;
  }
  row.cut_right(4);
  label(row, fmt::format("{} of {} in its last game", count - from_last_, count),
        theme::kCaption.at_right());
}

}  // namespace ply::ui
