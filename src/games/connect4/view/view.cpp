#include "games/connect4/view/view.hpp"

#include <string>

#include "engine/tween.hpp"
#include "games/connect4/board.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/view/disc.hpp"
#include "ui/board/cursor.hpp"
#include "ui/board/win_effects.hpp"

namespace ply::connect4 {
namespace {

using engine::Canvas;
using engine::Rect;
using ui::Cell;
namespace palette = engine::palette;

// Measures in cells. The face is the holes and a margin; above it is a lane for the next disc.
constexpr float kMargin = 0.2f;
constexpr float kLane = 0.95f;
constexpr float kFaceWidth = kColumns + 2 * kMargin;
constexpr float kFaceHeight = kRows + 2 * kMargin;
constexpr float kMarkerRadius = 0.475f;

/// The rules count rows from the bottom, the screen from the top.
std::optional<Side> owner_of(const Board& board, Cell cell) {
  return board.at(cell.column, kRows - 1 - cell.row);
}

/// The highest disc's row, which is `kRows` in an empty column.
int top_row(const Board& board, int column) { return kRows - board.height(column); }

/// Four or more discs of one side in a line.
struct Run {
  Side side;
  std::vector<Cell> cells;
};

/// One disc can complete several runs at once.
std::vector<Run> winning_runs(const Board& board) {
  const auto owner = [&](Cell cell) {
    const bool inside =
        cell.column >= 0 && cell.column < kColumns && cell.row >= 0 && cell.row < kRows;
    return inside ? owner_of(board, cell) : std::nullopt;
  };
  std::vector<Run> runs;
  for (const Cell step : {Cell{1, 0}, Cell{0, -1}, Cell{1, 1}, Cell{1, -1}}) {
    for (int index = 0; index < kCellCount; ++index) {
      Cell cell{index % kColumns, index / kColumns};
      const std::optional<Side> side = owner(cell);
      if (!side || owner({cell.column - step.column, cell.row - step.row}) == side) continue;
      Run run{*side, {}};
      for (; owner(cell) == side; cell = {cell.column + step.column, cell.row + step.row}) {
        run.cells.push_back(cell);
      }
      if (run.cells.size() >= 4) runs.push_back(std::move(run));
    }
  }
  return runs;
}

std::vector<std::string> discs_on(const Position& position) {
  std::vector<std::string> art;
  for (int row = kRows - 1; row >= 0; --row) {
    for (int column = 0; column < kColumns; ++column) {
      const auto side = position.state<Board>().at(column, row);
      art.emplace_back(side ? art_of(*side) : "");
    }
  }
  return art;
}

constexpr ui::Miniature kMiniature{
    "art/connect4/miniature.svg",     kColumns, kRows, 0.9f, discs_on,
    ui::position_after_pass<Notation>};

class View final : public ui::BoardView {
 public:
  float aspect() const override { return kFaceWidth / (kFaceHeight + kLane); }
  std::string_view instructions() const override {
    return "Click a column, press 1 to 7, or use the arrow keys and Enter.";
  }
  Rect destination(Move move) const override {
    const int column = column_of(move);
    return holes().rect({column, top_row(board(), column) - 1});
  }
  void draw_token(Canvas canvas, Side side, Rect square) const override {
    canvas.image(art_of(side), square);
  }
  std::optional<Move> pointed() const override {
    const auto cell = cursor_.cell();
    return cell ? std::optional(move_in(cell->column)) : std::nullopt;
  }
  const ui::Miniature& miniature() const override { return kMiniature; }
  void draw_bare_board(Canvas canvas, const ui::Grid& cells) const override {
    canvas.fill(cells.bounds, palette::kWell);
    canvas.image("art/connect4/face.svg", cells.bounds.inset(-kMargin * cells.pitch()));
  }
  void draw_lettered(Canvas canvas, char letter, Rect cell) const override {
    canvas.image(art_of(letter == 'R' ? Side::First : Side::Second), cell.inset(cell.w * 0.09f));
  }

 private:
  const Board& board() const { return position().state<Board>(); }
  float unit() const { return bounds().w / kFaceWidth; }
  Rect face() const { return bounds().cut_bottom(kFaceHeight * unit()); }
  ui::Grid holes() const { return {face().inset(kMargin * unit()), kColumns, kRows}; }
  /// Each column can be clicked from the lane to the foot.
  ui::Grid columns() const { return {bounds().inset(kMargin * unit(), 0), kColumns, 1}; }

  Transition begin_transition() override {
    const float cleared = remove_discs();
    const float landed = add_discs(cleared);
    winners_.clear();
    wins_.clear();
    for (const Run& run : winning_runs(board())) {
      winners_.insert(winners_.end(), run.cells.begin(), run.cells.end());
      wins_.emplace_back(run.cells.front(), run.cells.back(),
                         ui::WinningLine::Style{ui::side_colour(run.side), 0, 0.085f},
                         landed + 0.2f);
    }
    marker_.jump_to(0);
    if (landed == 0) return {};
    return {.seconds = landed, .sound = engine::Sound::Drop};
  }

  /// Returns the seconds until new discs have room.
  float remove_discs() {
    const auto stale = [&](const Disc& disc) {
      return !disc.leaving() && owner_of(board(), disc.cell()) != disc.side();
    };
    // An undo takes back a disc or a pair. More than that empties the board, column by column.
    const bool few = std::ranges::count_if(discs_, stale) <= 2;
    float room_after = 0;
    for (Disc& disc : discs_) {
      if (!stale(disc)) continue;
      const float delay = few ? 0 : 0.03f * static_cast<float>(disc.cell().column);
      const bool blocked = top_row(board(), disc.cell().column) < kRows;
      disc.leave(few || blocked ? Disc::Exit::Lifted : Disc::Exit::Released, delay);
      room_after = std::max(room_after, delay + 0.1f);
    }
    return room_after;
  }

  /// Returns the seconds until the last new disc lands, or 0 if there is none.
  float add_discs(float delay) {
    float landed = 0;
    for (int column = 0; column < kColumns; ++column) {
      float release = delay;
      for (Cell cell{column, kRows - 1}; cell.row >= top_row(board(), column); --cell.row) {
        const auto fills_it = [&](const Disc& disc) {
          return !disc.leaving() && disc.cell() == cell;
        };
        if (std::ranges::any_of(discs_, fills_it)) continue;
        const Disc& disc = discs_.emplace_back(*owner_of(board(), cell), cell, release);
        landed = std::max(landed, release + disc.fall_seconds());
        release += 0.13f;
      }
    }
    return landed;
  }

  void step(float dt) override {
    for (Disc& disc : discs_) disc.advance(dt);
    std::erase_if(discs_, [](const Disc& disc) { return disc.leaving() && !disc.moving(); });
    for (ui::WinningLine& win : wins_) win.advance(dt);

    const std::optional<Cell> aim = interactive() ? cursor_.cell() : std::nullopt;
    if (aim) {
      const auto column = static_cast<float>(aim->column);
      if (ghost_.value() == 0) ghost_column_.run(column, column);
    }
    ghost_.go_to(aim ? 1 : 0);
    marker_.go_to(std::ranges::any_of(discs_, &Disc::moving) ? 0 : 1);
    for (engine::Tween* tween : {&ghost_, &ghost_column_, &marker_}) tween->advance(dt);

    resizing_.go_to(bounds().w);
    resizing_.advance(dt);
    if (!resizing_.moving() || face_width_ == 0) face_width_ = bounds().w;
  }

  bool in_motion() const override {
    return std::ranges::any_of(discs_, &Disc::moving) ||
           std::ranges::any_of(wins_, &ui::WinningLine::moving) || ghost_.moving() ||
           ghost_column_.moving() || marker_.moving() || face_width_ != bounds().w;
  }

  std::optional<Move> interpret(const engine::Input& input) override {
    if (const auto cell = cursor_.read(input, columns())) return move_in(cell->column);
    if (const auto column = ui::digit_index(input, kColumns)) return move_in(*column);
    return std::nullopt;
  }

  void paint(Canvas canvas) const override {
    canvas.shadow(face().moved({0, unit() * 0.1f}), engine::Colour::hex(0x3553df).faded(0.22f),
                  unit() * 0.34f, unit() * 0.3f);
    canvas.fill(face().inset(unit() * 0.1f), palette::kWell, unit() * 0.3f);
    if (detailed()) paint_column_numbers(canvas);
    if (ghost_.value() > 0) paint_ghost(canvas.faded(ghost_.value()));
    paint_discs(canvas);
    paint_face(canvas);
    paint_markers(canvas.faded(1 - heat().shown()));
    paint_heat(canvas.faded(heat().shown()));
    paint_shapes(canvas, false);
    for (const ui::WinningLine& win : wins_) win.draw(canvas, holes());
  }

  std::optional<ui::Grid> cell_grid() const override { return holes(); }
  bool has_piece(int cell) const override {
    return owner_of(board(), {cell % kColumns, cell / kColumns}).has_value();
  }
  Rect badge_area(Move move) const override {
    return badge_on(holes().rect({column_of(move), top_row(board(), column_of(move))}));
  }
  bool lane_is_free() const {
    return std::ranges::all_of(labels(), [](const ui::MoveLabel& label) {
      return label.role == ui::MoveLabel::Role::Badge;
    });
  }

  /// Labels take over the lane.
  Rect label_area(Move move) const override {
    return Rect::around(holes().point({static_cast<float>(column_of(move)), -1.03f}),
                        {unit() * 0.92f, unit() * 0.54f});
  }

  void paint_line(Canvas canvas) const override {
    constexpr std::size_t kLongest = 7;
    Board ahead = board();
    for (std::size_t step = 0; step < std::min(line().size(), kLongest); ++step) {
      const int column = column_of(line()[step]);
      const engine::Vec2 centre = holes().centre({column, top_row(ahead, column) - 1});
      const engine::Colour colour = ui::side_colour(ahead.side_to_move());
      canvas.circle(centre, unit() * 0.34f, mix(palette::kWell, colour, step == 0 ? 0.34f : 0.16f));
      canvas.ring(centre, unit() * 0.34f, unit() * 0.035f, colour.faded(step == 0 ? 1 : 0.55f));
      canvas.text(std::to_string(step + 1), centre,
                  {.size = std::round(unit() * 0.28f),
                   .face = engine::Face::Bold,
                   .colour = mix(colour, palette::kWhite, 0.5f),
                   .align = engine::Align::Centre});
      ahead.play(line()[step]);
    }
  }

  void paint_column_numbers(Canvas canvas) const {
    const float row = lane_is_free() ? -1 : -1.58f;
    for (int column = 0; column < kColumns; ++column) {
      canvas.text(std::to_string(column + 1), holes().point({static_cast<float>(column), row}),
                  {.size = std::max(11.0f, unit() * 0.2f),
                   .face = engine::Face::SemiBold,
                   .colour = palette::kDimText.faded(0.7f),
                   .align = engine::Align::Centre});
    }
  }

  /// The disc in hand, and its faint double where it would land.
  void paint_ghost(Canvas canvas) const {
    const Side side = position().side_to_move();
    const int column = static_cast<int>(ghost_column_.target());
    const Cell landing{column, top_row(board(), column) - 1};
    const engine::Vec2 size = holes().cell_size() * 0.86f;
    const bool full = landing.row < 0;
    if (!interactive()) return;
    if (lane_is_free()) {
      canvas.faded(full ? 0.25f : 1)
          .image(art_of(side),
                 Rect::around(holes().point({ghost_column_.value(), kLaneRow}), size));
    }
    if (!full) canvas.faded(0.36f).image(art_of(side), Rect::around(holes().centre(landing), size));
  }

  void paint_discs(Canvas canvas) const {
    const engine::Clip above_the_foot(canvas, bounds().moved({0, -unit() * 0.05f}));
    for (const Disc& disc : discs_) {
      const bool dimmed = !wins_.empty() && std::ranges::count(winners_, disc.cell()) == 0;
      disc.draw(canvas.faded(dimmed ? 1 - 0.38f * wins_.front().reach() : 1), holes());
    }
  }

  /// The face takes longer than a frame to rasterise, so it is stretched until a resize is over.
  void paint_face(Canvas canvas) const {
    const float zoom = face_width_ > 0 ? bounds().w / face_width_ : 1;
    const Rect unstretched =
        zoom == 1
            ? face()
            : Rect::around(face().centre(), {face_width_, face_width_ * kFaceHeight / kFaceWidth});
    canvas.image("art/connect4/face.svg", unstretched, {.zoom = zoom});
  }

  /// A ring on the face, as thick as the cell is hot, with the number at its foot.
  void paint_heat(Canvas canvas) const {
    for (const ui::HeatMap::Spot& spot : heat().spots()) {
      const engine::Vec2 centre = holes().centre({spot.cell % kColumns, spot.cell / kColumns});
      const float thickness = std::round(unit() * (0.02f + 0.07f * spot.strength));
      canvas.ring(centre, unit() * 0.41f + thickness / 2, thickness, spot.colour);
    }
    for (const ui::HeatMap::Spot& spot : heat().spots()) {
      const engine::Vec2 centre = holes().centre({spot.cell % kColumns, spot.cell / kColumns});
      const Rect tag =
          Rect::around(centre + engine::Vec2{0, unit() * 0.39f}, {unit() * 0.6f, unit() * 0.27f});
      canvas.fill(tag, palette::kWell, tag.h / 2);
      canvas.text(
          spot.text, tag.centre(),
          {std::round(unit() * 0.19f), engine::Face::Bold, spot.colour, engine::Align::Centre});
    }
  }

  void paint_markers(Canvas canvas) const {
    const auto ring = [&](Cell cell, float opacity) {
      canvas.ring(holes().centre(cell), unit() * kMarkerRadius, unit() * 0.05f,
                  palette::kWhite.faded(opacity));
    };
    for (const Cell cell : winners_) ring(cell, wins_.front().reach());
    if (const std::optional<Move> last = position().last_move()) {
      const int column = column_of(*last);
      ring({column, top_row(board(), column)}, marker_.value());
    }
  }

  std::vector<Disc> discs_;
  std::vector<Cell> winners_;
  std::vector<ui::WinningLine> wins_;
  ui::Cursor cursor_{{kColumns / 2, 0}};
  engine::Tween ghost_{0, 0.14f};
  engine::Tween ghost_column_{0, 0.12f};
  engine::Tween marker_{0, 0.2f};
  engine::Tween resizing_{0, 0.2f};
  float face_width_ = 0;
};

}  // namespace

std::unique_ptr<ui::BoardView> make_view() { return std::make_unique<View>(); }

}  // namespace ply::connect4
