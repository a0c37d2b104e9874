#include "games/tictactoe/view/view.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "engine/canvas.hpp"
#include "engine/tween.hpp"
#include "games/tictactoe/board.hpp"
#include "games/tictactoe/notation.hpp"
#include "rules/side.hpp"
#include "ui/board/cursor.hpp"
#include "ui/board/move_labels.hpp"
#include "ui/board/win_effects.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::tictactoe {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Rect;
using engine::Tween;
using engine::Vec2;
namespace palette = engine::palette;

constexpr int kWidth = 3;
constexpr float kTraceSeconds = 0.32f;

constexpr ui::Cell on_screen(int index) { return {index % kWidth, index / kWidth}; }
constexpr int index_of(ui::Cell cell) { return cell.row * kWidth + cell.column; }

// The proportions of the art, as fractions of a cell.
constexpr float kTubeWidth = 0.09f;
constexpr float kCoreWidth = 0.03f;
constexpr float kNoughtRadius = 0.24f;
constexpr float kCrossNear = 0.29f;
constexpr float kCrossFar = 1 - kCrossNear;

// Each `trace_` function returns where the pen is.

Vec2 trace_cross(Canvas canvas, Rect cell, float traced, float width, Colour colour) {
  const auto stroke = [&](float from_x, float to_x, float share) {
    const Vec2 start = cell.at(from_x, kCrossNear);
    const Vec2 pen = engine::mix(start, cell.at(to_x, kCrossFar), engine::ease::in_out(share));
    canvas.line(start, pen, cell.w * width, colour);
    return pen;
  };
  const Vec2 pen = stroke(kCrossNear, kCrossFar, engine::progress(traced, 0, 0.5f));
  return traced < 0.5f ? pen : stroke(kCrossFar, kCrossNear, engine::progress(traced, 0.5f, 0.5f));
}

Vec2 trace_nought(Canvas canvas, Rect cell, float traced, float width, Colour colour) {
  constexpr float kTop = -std::numbers::pi_v<float> / 2;
  const float sweep = 2 * std::numbers::pi_v<float> * engine::ease::in_out(traced);
  const float radius = cell.w * kNoughtRadius;
  canvas.arc(cell.centre(), radius, kTop, sweep, cell.w * width, colour);
  return cell.centre() + engine::direction(kTop + sweep) * radius;
}

std::string_view art_of(Side side) {
  return side == Side::First ? "art/tictactoe/cross.svg" : "art/tictactoe/nought.svg";
}

/// A side's cross or nought as a neon tube that is switched off.
void draw_unlit_mark(Canvas canvas, Side side, Rect cell) {
  // Tinting takes the white out of the core, which would look grey when faint.
  canvas.image(art_of(side), cell, {.tint = ui::side_colour(side)});
}

/// A side's mark as a glowing tube. `traced` is how much of it the pen has drawn, from 0 to 1.
void draw_mark(Canvas canvas, Side side, Rect cell, float traced = 1) {
  const bool cross = side == Side::First;
  canvas.faded(traced * traced * traced)
      .image(cross ? "art/tictactoe/cross_glow.svg" : "art/tictactoe/nought_glow.svg", cell);
  if (traced >= 1) {
    canvas.image(art_of(side), cell);
    return;
  }
  const auto trace = cross ? trace_cross : trace_nought;
  const Colour colour = ui::side_colour(side);
  const Vec2 pen = trace(canvas, cell, traced, kTubeWidth, colour);
  trace(canvas, cell, traced, kCoreWidth, engine::mix(colour, palette::kWhite, 0.8f));

  Canvas light = canvas.faded(1 - engine::progress(traced, 0.8f, 0.2f));
  light.glow(pen, cell.w * 0.22f, colour.faded(0.6f));
  light.glow(pen, cell.w * 0.08f, palette::kWhite);
}

/// What one cell shows. A mark can be traced while the one it replaces still fades.
struct Slot {
  std::optional<Side> owner;
  Side former = Side::First;
  Tween traced{1, kTraceSeconds, engine::ease::linear};
  Tween former_opacity{0, 0.22f};
  Tween hover{0, 0.14f};

  void change_to(std::optional<Side> side) {
    if (owner) {
      former = *owner;
      former_opacity.run(traced.value(), 0);
    }
    owner = side;
    if (!owner) return;
    traced.run(0, 1);
  }
  void advance(float dt) {
    for (Tween* tween : {&traced, &former_opacity, &hover}) tween->advance(dt);
  }
  bool moving() const { return traced.moving() || former_opacity.moving() || hover.moving(); }
};

std::vector<std::string> marks_on(const Position& position) {
  std::vector<std::string> art(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (const auto side = position.state<Board>().at(cell)) art[cell] = art_of(*side);
  }
  return art;
}

constexpr ui::Miniature kMiniature{"art/tictactoe/miniature.svg",    3, 3, 1.3f, marks_on,
                                   ui::position_after_pass<Notation>};

class View final : public ui::BoardView {
 public:
  float aspect() const override { return 1; }
  std::string_view instructions() const override {
    return "Click a cell, press 1 to 9, or use the arrow keys and Enter.";
  }
  Rect destination(Move move) const override { return grid().rect(on_screen(cell_of(move))); }
  void draw_token(Canvas canvas, Side side, Rect square) const override {
    draw_mark(canvas, side, square.inset(-square.w * 0.22f));
  }
  std::optional<Move> pointed() const override {
    const auto cell = cursor_.cell();
    return cell ? std::optional(move_at(index_of(*cell))) : std::nullopt;
  }
  const ui::Miniature& miniature() const override { return kMiniature; }
  void draw_bare_board(Canvas canvas, const ui::Grid& cells) const override {
    paint_panel(canvas, cells.bounds.inset(-cells.pitch() * 0.08f), cells);
  }
  void draw_lettered(Canvas canvas, char letter, Rect cell) const override {
    draw_mark(canvas, letter == 'x' ? Side::First : Side::Second, cell);
  }

 private:
  const Board& board() const { return position().state<Board>(); }
  ui::Grid grid() const { return {bounds().inset(bounds().w * 0.04f), kWidth, kWidth}; }

  Transition begin_transition() override {
    bool marked = false;
    for (int index = 0; index < kCellCount; ++index) {
      const std::optional<Side> owner = board().at(index);
      if (owner == slots_[index].owner) continue;
      slots_[index].change_to(owner);
      marked = marked || owner;
    }

    wins_.clear();
    for (const Cells line : kLines) {
      if ((board().winning_cells() & line) != line) continue;
      const int first = std::countr_zero(line);
      const int last = 15 - std::countl_zero(line);
      wins_.emplace_back(on_screen(first), on_screen(last),
                         ui::WinningLine::Style{ui::side_colour(*board().at(first)), 0.42f, 0.035f},
                         kTraceSeconds);
    }
    if (!marked) return {};
    sound(engine::Sound::Move);
    return {.seconds = kTraceSeconds};
  }

  void step(float dt) override {
    for (int index = 0; index < kCellCount; ++index) {
      const bool offered = interactive() && !slots_[index].owner;
      slots_[index].hover.go_to(offered && cursor_.cell() == on_screen(index) ? 1 : 0);
      slots_[index].advance(dt);
    }
    for (ui::WinningLine& win : wins_) win.advance(dt);
    refusal_.go_to(1);
    if (!refused()) refusal_.jump_to(0);
    refusal_.advance(dt);
  }

  bool in_motion() const override {
    return (refused() && refusal_.value() < 1) || std::ranges::any_of(slots_, &Slot::moving) ||
           std::ranges::any_of(wins_, &ui::WinningLine::moving);
  }

  std::optional<Move> interpret(const engine::Input& input) override {
    if (const auto cell = cursor_.read(input, grid())) return move_at(index_of(*cell));
    if (const auto index = ui::digit_index(input, kCellCount)) return move_at(*index);
    return std::nullopt;
  }

  void paint(Canvas canvas) const override {
    paint_panel(canvas, bounds(), grid());
    if (const std::optional<Move> last = position().last_move()) paint_last_move(canvas, *last);
    paint_heat(canvas.faded(heat().shown()));
    paint_shapes(canvas, false);
    for (int index = 0; index < kCellCount; ++index) paint_slot(canvas, index);
    for (const ui::WinningLine& win : wins_) win.draw(canvas, grid());
    if (refused()) paint_refusal(canvas, destination(*refused()));
    if (interactive()) cursor_.draw(canvas, grid());
  }

  /// Small marks below the labels, each with its number.
  void paint_line(Canvas canvas) const override {
    Side side = position().side_to_move();
    for (std::size_t step = 0; step < line().size(); ++step, side = opponent(side)) {
      const Rect cell = destination(line()[step]);
      const Canvas ghostly = canvas.faded(step == 0 ? 1 : 0.7f);
      draw_unlit_mark(ghostly, side, Rect::around(cell.at(0.59f, 0.79f), cell.size() * 0.26f));
      ui::draw_step_number(ghostly, step, cell.at(0.41f, 0.79f), cell.w * 0.065f, palette::kLine,
                           palette::kText);
    }
  }

  std::optional<ui::Grid> cell_grid() const override { return grid(); }
  bool has_piece(int cell) const override { return board().at(cell).has_value(); }
  Rect badge_area(Move move) const override {
    return badge_on(destination(move).inset(grid().pitch() * 0.14f));
  }

  /// Large in an empty cell, and out of the way of a mark.
  Rect label_area(Move move) const override {
    const Rect cell = destination(move);
    if (!board().at(cell_of(move)))
      return Rect::around(cell.centre(), {cell.w * 0.8f, cell.h * 0.24f});
    const float height = position().outcome() || refused() ? 0.2f : 0.14f;
    return Rect::around(cell.at(0.5f, 0.95f - height / 2), {cell.w * 0.8f, cell.h * height});
  }

  /// The mark that found no room shakes, and comes to rest small in a corner of the cell.
  void paint_refusal(Canvas canvas, Rect cell) const {
    const float time = refusal_.value();
    const float shake =
        std::sin(time * 40) * cell.w * 0.05f * (1 - engine::progress(time, 0, 0.6f));
    const Rect tile = cell.inset(cell.w * 0.05f).moved({shake, 0});
    canvas.fill(tile, palette::kBad.faded(0.12f), cell.w * 0.1f);
    canvas.outline(tile, palette::kBad, cell.w * 0.1f, 2.5f);
    const float parked = engine::ease::in_out(engine::progress(time, 0.6f, 0.4f));
    const Rect mark =
        Rect::around(mix(tile.centre(), tile.at(0.83f, 0.17f), parked), cell.size() * 0.4f);
    canvas.circle(mark.centre(), mark.w * 0.48f, palette::kWell);
    canvas.ring(mark.centre(), mark.w * 0.48f, 2.5f, palette::kBad);
    draw_mark(canvas, position().side_to_move(), mark);
  }

  static void paint_panel(Canvas canvas, Rect panel, const ui::Grid& cells) {
    const Rect field = cells.bounds;
    const float unit = cells.pitch();
    canvas.gradient(panel, Colour::hex(0x131a3a), palette::kWell, unit * 0.16f);
    canvas.outline(panel, palette::kLine, unit * 0.16f);

    const float width = std::max(1.0f, canvas.snap(unit * 0.026f));
    const float length = field.w - unit * 0.16f;
    const std::array bars{Rect::around(field.at(1 / 3.0f, 0.5f), {width, length}),
                          Rect::around(field.at(2 / 3.0f, 0.5f), {width, length}),
                          Rect::around(field.at(0.5f, 1 / 3.0f), {length, width}),
                          Rect::around(field.at(0.5f, 2 / 3.0f), {length, width})};
    const Colour neon = Colour::hex(0x4c6dff);
    for (const Rect bar : bars) canvas.shadow(bar.inset(-width), neon.faded(0.22f), 0, width * 2);
    for (const Rect bar : bars)
      canvas.fill(bar, engine::mix(neon, palette::kLine, 0.3f), width / 2);
  }

  void paint_last_move(Canvas canvas, Move move) const {
    const Slot& slot = slots_[cell_of(move)];
    if (!slot.owner || !wins_.empty() || heat().is_on()) return;
    const float unit = grid().pitch();
    const Rect tile = destination(move).inset(unit * 0.08f);
    const Colour colour = ui::side_colour(*slot.owner).faded(slot.traced.value());
    canvas.fill(tile, colour.faded(0.06f), unit * 0.1f);
    canvas.outline(tile, colour.faded(0.3f), unit * 0.1f, 1.5f);
  }

  /// Behind the marks, with each number below its mark.
  void paint_heat(Canvas canvas) const {
    for (const ui::HeatMap::Spot& spot : heat().spots()) {
      const Rect tile = grid().rect(on_screen(spot.cell)).inset(grid().pitch() * 0.05f);
      canvas.fill(tile, spot.colour.faded(0.05f + 0.2f * spot.strength), tile.w * 0.12f);
      canvas.text(
          spot.text, tile.at(0.5f, 0.9f),
          {std::round(tile.w * 0.125f), engine::Face::Bold, spot.colour, engine::Align::Centre});
    }
  }

  void paint_slot(Canvas canvas, int index) const {
    const Slot& slot = slots_[index];
    const Rect cell = grid().rect(on_screen(index));
    if (const float hover = slot.hover.value(); hover > 0) {
      canvas.fill(cell.inset(cell.w * 0.08f), palette::kText.faded(0.05f * hover), cell.w * 0.1f);
      draw_unlit_mark(canvas.faded(0.36f * hover), slot.owner.value_or(position().side_to_move()),
                      cell);
    }
    if (slot.former_opacity.moving()) {
      draw_mark(canvas.faded(slot.former_opacity.value()), slot.former, cell);
    }
    if (slot.owner) {
      const bool dimmed = !wins_.empty() && (board().winning_cells() & cell_bit(index)) == 0;
      draw_mark(canvas.faded(dimmed ? 1 - 0.45f * wins_.front().reach() : 1), *slot.owner, cell,
                slot.traced.value());
    } else if (detailed() && wins_.empty()) {
      canvas.text(std::to_string(index + 1), cell.at(0.16f, 0.17f),
                  {.size = cell.w * 0.08f,
                   .face = engine::Face::SemiBold,
                   .colour = palette::kDimText.faded(0.5f),
                   .align = engine::Align::Centre});
    }
  }

  std::array<Slot, kCellCount> slots_;
  std::vector<ui::WinningLine> wins_;
  Tween refusal_{0, 0.9f, engine::ease::linear};
  ui::Cursor cursor_{{1, 1}};
};

}  // namespace

std::unique_ptr<ui::BoardView> make_view() { return std::make_unique<View>(); }

}  // namespace ply::tictactoe
