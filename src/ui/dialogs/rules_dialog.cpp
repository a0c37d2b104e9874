#include "ui/dialogs/rules_dialog.hpp"

#include <algorithm>
#include <span>

namespace ply::ui {
namespace {

constexpr float kRuleColumnGap = 24;
constexpr float kRuleGap = 12;
constexpr float kRuleHeadingHeight = 21;
constexpr float kRulePieceSize = 42;
constexpr TextStyle kRuleText{.size = 13.5f,
                              .colour = mix(palette::kDimText, palette::kText, 0.5f)};

/// Several pieces shrink.
float pieces_width(const Rule& rule) {
  const auto count = static_cast<float>(rule.pieces.size());
  return count == 0 ? 0 : kRulePieceSize + 24 * (count - 1);
}

/// Rules one below another, with their pieces in a gutter at the left.
struct RuleColumn {
  float text_height(const Rule& rule) const {
    return engine::foreground_canvas().paragraph_height(rule.text, width - gutter, kRuleText);
  }

  float height(std::span<const Rule> rules) const {
    float sum = 0;
    for (const Rule& rule : rules) sum += kRuleHeadingHeight + text_height(rule) + kRuleGap;
    return sum;
  }

  void draw(std::span<const Rule> rules, const BoardView& board, Rect area) const {
    Canvas canvas = engine::window_canvas();
    for (const Rule& rule : rules) {
      Rect row = area.cut_top(kRuleHeadingHeight + text_height(rule), kRuleGap);
      const Rect tray =
          row.cut_left(gutter - 12, 12).cut_right(pieces_width(rule)).cut_top(kRulePieceSize);
      const auto count = static_cast<int>(rule.pieces.size());
      if (count > 0) canvas.fill(tray, palette::kCard, theme::kRadius);
      for (int index = 0; index < count; ++index) {
        board.draw_lettered(canvas, rule.pieces[index], tray.inset(2).column(index, count).fit(1));
      }
      label(row.cut_top(kRuleHeadingHeight), rule.heading, {14.5f, Face::SemiBold});
      canvas.paragraph(rule.text, row.min(), width - gutter, kRuleText);
    }
  }

  float width;
  float gutter = 0;
};

}  // namespace

bool RulesDialog::draw(Rect window, float shown, CommandButtons& buttons) const {
  constexpr std::size_t kMostInOneColumn = 6;
  const std::span<const Rule> rules = game->rules;
  const int columns = rules.size() > kMostInOneColumn ? 2 : 1;
  const float width = columns == 2 ? 450 : 640;
  RuleColumn column{width};
  for (const Rule& rule : rules) column.gutter = std::max(column.gutter, pieces_width(rule) + 12);
  const auto tallest = [&](std::size_t split) {
    return std::max(column.height(rules.first(split)), column.height(rules.subspan(split)));
  };
  std::size_t split = rules.size();
  while (columns == 2 && tallest(split - 1) < tallest(split)) --split;

  const float body_width = columns == 2 ? 2 * width + kRuleColumnGap : width;
  const Dialog dialog("How to play " + game->title, window, {body_width + 52, tallest(split) + 140},
                      shown);
  Rect body = dialog.body();
  Rect footer = body.cut_bottom(38);
  column.draw(rules.first(split), *board, body.cut_left(width, kRuleColumnGap));
  column.draw(rules.subspan(split), *board, body);

  const bool closed = button("dialog.close", footer.cut_right(110, 10),
                             {.label = "Got it", .look = Button::Look::Primary});
  buttons.button(Command::Help, footer.cut_right(90, 12),
                 {.label = "Keys", .icon = Icon::Keyboard});
  label(footer, board->instructions(), theme::kLabel.coloured(palette::kAccent));
  return !closed && !dialog.dismissed() && engine::frame_input().key != engine::Key::Enter;
}

}  // namespace ply::ui
