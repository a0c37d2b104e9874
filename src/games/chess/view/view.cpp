#include "games/chess/view/view.hpp"

#include "engine/tween.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/view/art.hpp"
#include "games/chess/view/label_layout.hpp"
#include "games/chess/view/pieces.hpp"
#include "games/chess/view/selection.hpp"
#include "ui/board/arrows.hpp"
#include "ui/board/cursor.hpp"
#include "ui/board/win_effects.hpp"

namespace ply::chess {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Rect;
using engine::Tween;
using engine::Vec2;
namespace palette = engine::palette;

constexpr Colour kInk = Colour::hex(0x1b2456);
constexpr Colour kAlarm = Colour::hex(0xff2447);
constexpr Colour kPremove = Colour::hex(0xa45cf0);
/// How far the pointer travels before a press becomes a drag, in squares.
constexpr float kDragThreshold = 0.1f;

std::vector<std::string> pieces_on(const Position& position) {
  std::vector<std::string> art(kSquareCount);
  for (Square square = 0; square < kSquareCount; ++square) {
    if (const auto piece = position.state<Board>().piece_at(square)) {
      art[relative_square(kBlack, square)] = art_of(*piece);  // the eighth rank comes first
    }
  }
  return art;
}

constexpr ui::Miniature kMiniature{
    "art/chess/miniature.svg", kFiles, kRanks, 1.1f, pieces_on, ui::position_after_pass<Notation>};

class View final : public ui::BoardView {
 public:
  float aspect() const override { return 1; }
  bool can_turn() const override { return true; }
  bool mid_move() const override { return selection_.selected() || premove_; }
  bool has_premove() const override { return premove_.has_value(); }
  std::string_view instructions() const override {
    return "Drag or click a piece, or use the arrow keys and Enter.";
  }
  std::vector<Vec2> clicks_for(Move move) const override {
    std::vector points{rect_of(from_of(move)).centre(), destination(move).centre()};
    if (kind_of(move) == MoveKind::Promotion && !preferences().auto_queen)
      points.push_back(rect_of(picker_square(move)).centre());
    return points;
  }
  Rect destination(Move move) const override { return rect_of(to_of(move)); }

  void draw_token(Canvas canvas, Side side, Rect square) const override {
    canvas.fill(square, side == kWhite ? kDarkSquare : kLightSquare, square.w * 0.24f);
    draw_piece(canvas, Piece{side, PieceType::Knight}, square.inset(square.w * 0.03f));
  }
  bool has_captures() const override { return true; }
  void draw_captures(Canvas canvas, Side side, Rect strip) const override {
    draw_captured_pieces(canvas, board(), side, strip);
  }
  const ui::Miniature& miniature() const override { return kMiniature; }
  void draw_bare_board(Canvas canvas, const ui::Grid& cells) const override {
    draw_squares(canvas, cells, theme());
    draw_coordinates(canvas, cells, 20, kWhite);
  }
  void draw_lettered(Canvas canvas, char letter, Rect cell) const override {
    draw_piece(canvas, piece_lettered(letter).value(), cell);
  }

  std::optional<Move> pointed() const override {
    if (!selection_.selected() || premoving()) return std::nullopt;
    for (const Move move : board().moves()) {
      if (is_selected(move) && to_of(move) == square_of(cursor_.cell())) return move;
    }
    return std::nullopt;
  }
  /// The best few or, while a piece is picked up, all of its moves.
  bool has_room_for(Move move, std::size_t rank) const override {
    constexpr std::size_t kArrows = 3;
    if (turn_.moving() || selection_.promoting_on()) return false;
    return selection_.selected() ? is_selected(move) : rank < kArrows;
  }
  std::vector<Rect> label_areas() const override {
    std::vector<Rect> areas = BoardView::label_areas();
    if (areas.empty()) return areas;
    const auto is_badge = [&](std::size_t index) {
      return labels()[index].role == ui::MoveLabel::Role::Badge;
    };
    LabelLayout layout(grid(), bottom(), board());
    for (const Rect number : step_number_areas(grid(), bottom(), line())) layout.keep_clear(number);
    for (std::size_t index = 0; index < areas.size(); ++index) {
      if (is_badge(index)) layout.keep_clear(areas[index]);
    }
    for (std::size_t index = 0; index < areas.size(); ++index) {
      const ui::MoveLabel& label = labels()[index];
      if (is_badge(index)) continue;
      areas[index] = layout.place(label.move, label.text, !is_selected(label.move));
    }
    return areas;
  }

 private:
  bool is_selected(Move move) const {
    return from_of(move) == selection_.selected() &&
           (kind_of(move) != MoveKind::Promotion || promotion_of(move) == PieceType::Queen);
  }
  const Board& board() const { return position().state<Board>(); }
  const ui::BoardTheme& theme() const { return ui::kBoardThemes[preferences().board_theme]; }
  bool premoving() const {
    return !interactive() && premover() == opponent(board().side_to_move());
  }
  Offer offer(bool only_queens = false) const {
    return premoving() ? premove_offer(board()) : legal_offer(board(), only_queens);
  }
  float margin() const { return bounds().w * (detailed() ? 0.038f : 0.02f); }
  ui::Grid grid() const { return {bounds().inset(margin()), 8, 8}; }
  RotatedGrid table() const { return {grid(), turn_.value()}; }
  Rect rect_of(Square square) const { return grid().rect(cell_of(square, bottom())); }
  Square king_to_move() const { return board().king_square(board().side_to_move()); }
  std::optional<Square> square_of(std::optional<ui::Cell> cell) const {
    if (!cell) return std::nullopt;
    return square_in(*cell, bottom());
  }

  // Time

  Transition begin_transition() override {
    // The opponent's move neither takes a piece out of the hand, nor cancels a premove.
    const bool replied = premover() == board().side_to_move() && follows(shown_before_);
    const std::optional<Square> held = selection_.selected();
    if (!replied || (held && !contains(board().pieces(board().side_to_move()), *held))) {
      selection_.clear();
    }
    if (!replied) premove_.reset();
    shown_before_ = position();
    const Pieces::Change change = pieces_.arrange(board());
    highlight_.run(0, 1);
    const std::optional<Outcome> outcome = position().outcome();
    mate_age_ =
        outcome && outcome->reason == Reason::Checkmate ? -change.seconds : ui::Sparks::kLifetime;

    using engine::Sound;
    const Sound quiet = change.capture ? Sound::Capture : Sound::Move;
    return {.seconds = change.seconds, .sound = board().in_check() ? Sound::Check : quiet};
  }

  bool follows(const std::optional<Position>& before) const {
    const std::optional<Move> last = position().last_move();
    return before && last && before->is_legal(*last) &&
           before->after(*last).hash() == position().hash();
  }

  void begin_turn() override { turn_.go_to(bottom() == kWhite ? 0 : 1); }

  void step(float dt) override {
    pieces_.advance(dt);
    mate_age_ = std::min(mate_age_ + dt, ui::Sparks::kLifetime);
    for (Tween* tween : {&turn_, &highlight_, &offer_}) tween->advance(dt);
  }

  bool in_motion() const override {
    return pieces_.moving() || turn_.moving() || highlight_.moving() || offer_.moving() ||
           mate_age_ < ui::Sparks::kLifetime;
  }

  // Input

  std::optional<Move> interpret(const engine::Input& input) override {
    const bool cancelled = input.secondary_pressed || input.key == engine::Key::Escape;
    if (const auto set = premoving() && !cancelled ? std::nullopt : std::exchange(premove_, {});
        set && interactive() && !cancelled) {
      if (const auto move = legal_premove(board(), *set)) return move;
    }
    const Selection before = selection_;
    const std::optional<Move> move = update_selection(input, cancelled);
    if (move && premoving()) premove_ = move;
    if (before.dragging() && !selection_.dragging()) {
      pieces_.drop(*before.selected(), table().spot_at(drag_point_));
    }
    if (selection_.selected() != before.selected() ||
        selection_.promoting_on() != before.promoting_on()) {
      offer_.run(0, 1);
    }
    return move;
  }

  std::optional<Move> update_selection(const engine::Input& input, bool cancelled) {
    const std::optional<Square> chosen = square_of(cursor_.read(input, grid()));
    if (!(interactive() || premoving()) || cancelled) {
      selection_.clear();
      return std::nullopt;
    }
    if (input.pressed) press_point_ = input.pointer;
    if (chosen) premove_.reset();
    const bool only_queens = preferences().auto_queen && !input.ctrl && !selection_.promoting_on();
    if (input.pressed || chosen)
      return selection_.choose(offer(only_queens), chosen, input.pressed);
    if (!selection_.holding()) return std::nullopt;

    if (input.pointer != engine::Input::kNowhere) follow_drag(input.pointer);
    if (input.down) return std::nullopt;
    const std::optional<Square> target = square_of(grid().cell_at(input.pointer));
    const std::optional<Square> origin = selection_.selected();
    const std::optional<Move> move = selection_.release(offer(only_queens), target);
    if (!move && !selection_.selected() && target && target != origin)
      sound(engine::Sound::Illegal);
    return move;
  }

  void follow_drag(Vec2 pointer) {
    const Rect field = grid().bounds;
    drag_point_ = {std::clamp(pointer.x, field.x, field.right()),
                   std::clamp(pointer.y, field.y, field.bottom())};
    if (engine::length(pointer - press_point_) > kDragThreshold * grid().pitch())
      selection_.start_drag();
  }

  // Drawing

  void paint(Canvas canvas) const override {
    paint_frame(canvas);
    if (const auto lead = advantage()) {
      draw_evaluation_bar(canvas, grid(), margin(), bottom(), *lead);
    }
    if (turn_.moving()) {
      draw_turning_squares(canvas, table(), theme());
      pieces_.draw(canvas, table(), std::nullopt);
      return;
    }
    draw_squares(canvas, grid(), theme());
    if (detailed()) draw_coordinates(canvas, grid(), margin(), bottom());
    paint_last_move(canvas.faded(highlight_.value() * (1 - heat().shown())));
    if (heat().shown() > 0) draw_heat(canvas, grid(), bottom(), heat());
    if (board().in_check()) paint_check(canvas.faded(highlight_.value()));
    if (premove_) paint_premove(canvas, *premove_);
    if (interactive() || premoving()) paint_offers(canvas);
    for (const ui::MoveLabel& label : labels()) {
      if (label.role == ui::MoveLabel::Role::Badge || is_selected(label.move)) continue;
      draw_move_arrow(canvas, grid(), bottom(), board(), label);
    }
    paint_shapes(canvas, true);
    pieces_.draw(canvas, table(), selection_.dragging() ? selection_.selected() : std::nullopt,
                 kHeatFoot * heat().shown());

    if (selection_.promoting_on())
      paint_picker(canvas.faded(offer_.value()), *selection_.promoting_on());
    if (interactive() || premoving()) cursor_.draw(canvas, grid());
    if (selection_.dragging()) {
      draw_piece(canvas, *board().piece_at(*selection_.selected()),
                 Rect::around(drag_point_, grid().cell_size() * 1.15f));
    }
    const Vec2 king = ui::Grid::in_cells(cell_of(king_to_move(), bottom()));
    ui::Sparks{.from = king, .to = king, .colour = palette::kSecond}.draw(canvas, grid(),
                                                                          mate_age_);
  }

  void paint_line(Canvas canvas) const override {
    if (turn_.moving() || selection_.promoting_on()) return;
    if (selection_.selected() && !line().empty() && !is_selected(line().front())) return;
    draw_ghost_moves(canvas, grid(), bottom(), board(), line());
  }

  std::optional<ui::Grid> cell_grid() const override { return grid(); }
  bool has_piece(int cell) const override {
    return contains(board().occupied(), relative_square(kBlack, cell));
  }

  void paint_frame(Canvas canvas) const {
    const float radius = margin() * 0.7f;
    canvas.fill(bounds(), palette::kCard, radius);
    canvas.outline(bounds(), engine::mix(palette::kLine, kDarkSquare, 0.2f), radius);
  }

  void paint_last_move(Canvas canvas) const {
    const std::optional<Move> last = position().last_move();
    if (!last) return;
    for (const Square square : {from_of(*last), to_of(*last)}) {
      const bool dark = !contains(kLightSquares, square);
      canvas.fill(rect_of(square), dark ? theme().moved_dark : theme().moved_light);
    }
  }

  void paint_premove(Canvas canvas, Move move) const {
    const Rect from = rect_of(from_of(move));
    for (const Rect square : {from, destination(move)}) canvas.fill(square, kPremove.faded(0.5f));
    ui::Arrow{from, destination(move), 0.12f, contains(board().occupied(), to_of(move))}.draw(
        canvas, engine::mix(kPremove, kInk, 0.45f));
  }

  void paint_check(Canvas canvas) const {
    const Rect square = rect_of(king_to_move());
    const engine::Clip clip(canvas, grid().bounds);
    canvas.glow(square.centre(), square.w * 0.9f, kAlarm.faded(0.8f));
    canvas.glow(square.centre(), square.w * 0.65f, kAlarm);
  }

  /// The selection, its legal squares, and an answer to the pointer.
  void paint_offers(Canvas canvas) const {
    const std::optional<Square> pointed = square_of(cursor_.cell());
    const Colour lit = premoving() ? kPremove : palette::kAccent;
    Bitboard movers = 0;
    Bitboard targets = 0;
    for (const Move move : offer().moves) {
      movers |= bit(from_of(move));
      if (from_of(move) == selection_.selected()) targets |= bit(to_of(move));
    }
    if (selection_.selected()) canvas.fill(rect_of(*selection_.selected()), lit.faded(0.75f));
    if (selection_.promoting_on()) return;
    if (pointed && contains(movers | targets, *pointed))
      canvas.fill(rect_of(*pointed), lit.faded(0.4f));

    const Colour dot = kInk.faded(0.42f * offer_.value());
    for (const Square target : Squares(targets)) {
      const Rect square = rect_of(target);
      if (contains(board().occupied(), target)) {
        canvas.ring(square.centre(), square.w * 0.44f, square.w * 0.09f, dot);
      } else {
        canvas.circle(square.centre(), square.w * 0.15f, dot);
      }
    }
  }

  void paint_picker(Canvas canvas, Square target) const {
    const float unit = grid().pitch();
    const Vec2 middle = engine::mix(rect_of(picker_square(target, 0)).centre(),
                                    rect_of(picker_square(target, 3)).centre(), 0.5f);
    const Rect card = Rect::around(middle, {unit, 4 * unit});
    canvas.fill(grid().bounds, kInk.faded(0.7f));
    canvas.shadow(card, palette::kBlack.faded(0.5f), unit * 0.16f, unit * 0.2f);
    canvas.fill(card, kLightSquare, unit * 0.16f);
    for (int choice = 0; const PieceType type : kPromotionChoices) {
      const Square square = picker_square(target, choice++);
      const Rect slot = rect_of(square).inset(unit * 0.05f);
      if (square_of(cursor_.cell()) == square) canvas.fill(slot, palette::kAccent, unit * 0.12f);
      draw_piece(canvas, Piece{board().side_to_move(), type}, slot);
    }
  }

  Pieces pieces_;
  Selection selection_;
  std::optional<Move> premove_;
  std::optional<Position> shown_before_;
  ui::Cursor cursor_{{4, 6}};
  Vec2 press_point_;
  Vec2 drag_point_;
  Tween turn_{0, 0.6f, engine::ease::in_out};
  Tween highlight_{1, 0.3f};  ///< Fades in the last move and the check.
  Tween offer_{1, 0.14f};     ///< Fades in the dots and the picker.
  float mate_age_ = ui::Sparks::kLifetime;
};

}  // namespace

std::unique_ptr<ui::BoardView> make_view() { return std::make_unique<View>(); }

}  // namespace ply::chess
