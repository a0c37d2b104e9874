#include "ui/board/board_view.hpp"

#include <utility>

#include "ui/board/arrows.hpp"

namespace ply::ui {
namespace {

/// Longer than any animation, so that one step of it ends them all.
constexpr float kLongAgo = 60;

}  // namespace

void BoardView::set_bottom(Side side) {
  if (side == bottom_ || !can_turn()) return;
  bottom_ = side;
  begin_turn();
  if (!position_) settle();
}

void BoardView::show(const Position& position) {
  const bool first = !position_;
  const bool changed = first || position_->hash() != position.hash();
  position_ = position;
  if (!changed) return;
  line_.clear();
  shares_.set({});
  sketch_.clear();
  const Transition transition = begin_transition();
  flight_left_ = transition.seconds;
  if (transition.sound) cues_.push_back({*transition.sound, transition.seconds});
  if (first) settle();
  advance(0);
}

void BoardView::advance(float dt) {
  if (reduced_motion_) dt = kLongAgo;
  step(dt);
  labels_.advance(dt);
  shares_.advance(dt);
  heat_.advance(dt);
  line_shown_.advance(dt);
  shapes_shown_.advance(dt);
  advantage_.advance(dt);
  flight_left_ = std::max(0.0f, flight_left_ - dt);
  for (Cue& cue : cues_) {
    cue.delay -= dt;
    if (cue.delay <= 0) sound(cue.sound);
  }
  std::erase_if(cues_, [](const Cue& cue) { return cue.delay <= 0; });
}

void BoardView::settle() {
  advance(kLongAgo);
  due_.clear();
}

std::vector<engine::Sound> BoardView::take_sounds() { return std::exchange(due_, {}); }

void BoardView::sound(engine::Sound cue) {
  // Without repeats the list stays short for a caller who never listens.
  if (std::ranges::find(due_, cue) == due_.end()) due_.push_back(cue);
}

std::optional<Move> BoardView::read(const engine::Input& input, bool may_move) {
  if (!position_) return std::nullopt;
  interactive_ = may_move && !position_->outcome();
  // A secondary click that drops a half-made move draws nothing.
  if (!input.secondary_pressed || !mid_move()) sketch_.read(input, cell_under(input.pointer));
  const std::optional<Move> move = interpret(input);
  // Sets off the answer to the pointer now, or a window that sleeps when idle would never show it.
  advance(0);
  if (!move || !interactive_) return std::nullopt;
  if (position_->is_legal(*move)) return move;
  sound(engine::Sound::Illegal);
  return std::nullopt;
}

void BoardView::set_outlook(std::vector<Move> line, std::optional<float> advantage) {
  if (!line.empty() && (line_.empty() || line_.front() != line.front())) {
    line_shown_.run(0, 1);
  }
  line_ = std::move(line);
  has_advantage_ = advantage.has_value();
  if (advantage) advantage_.go_to(*advantage);
}

std::optional<float> BoardView::advantage() const {
  return has_advantage_ ? std::optional(advantage_.value()) : std::nullopt;
}

void BoardView::draw(Canvas canvas) const {
  if (!position_ || bounds_.w < 1) return;
  paint(canvas);
  paint_line(canvas.faded(line_shown_.value()));
  labels_.draw(canvas, label_areas());
  if (!labels().empty()) return;
  for (std::size_t index = 0; index < shares().size(); ++index) {
    shares_.draw(canvas, index, destination(shares()[index].move));
  }
}

void BoardView::set_shapes(std::vector<analysis::Shape> shapes) {
  if (!shapes.empty() && (shapes_.empty() || shapes_.front() != shapes.front())) {
    shapes_shown_.run(0, 1);
  }
  shapes_ = std::move(shapes);
}

Rect BoardView::cell_area(int cell) const {
  const std::optional<Grid> grid = cell_grid();
  if (!grid) return {};
  if (bottom_ == Side::Second) cell = grid->columns * grid->rows - 1 - cell;
  return grid->rect({cell % grid->columns, cell / grid->columns});
}

std::optional<int> BoardView::cell_under(Vec2 point) const {
  const std::optional<Grid> grid = cell_grid();
  const std::optional<Cell> cell = grid ? grid->cell_at(point) : std::nullopt;
  if (!cell) return std::nullopt;
  const int index = cell->row * grid->columns + cell->column;
  return bottom_ == Side::First ? index : grid->columns * grid->rows - 1 - index;
}

void BoardView::paint_shapes(Canvas canvas, bool on_light) const {
  for (const analysis::Shape& shape : shapes_) {
    paint_shape(canvas.faded(shapes_shown_.value()), shape, on_light);
  }
  for (const analysis::Shape& shape : sketch_.shapes()) paint_shape(canvas, shape, on_light);
}

void BoardView::paint_shape(Canvas canvas, const analysis::Shape& shape, bool on_light) const {
  const Colour colour = colour_of(shape.tone, on_light).faded(0.9f);
  const Rect cell = cell_area(shape.from);
  // Strokes are as bold on a board of three columns as on one of eight.
  const float unit = std::min(cell.w, bounds_.w / 7);
  if (shape.from == shape.to) {
    const float stroke = unit * (shape.thin ? 0.05f : 0.075f);
    canvas.ring(cell.centre(), cell.w * 0.49f - stroke / 2, stroke, colour);
  } else {
    const float thickness = (shape.thin ? 0.075f : 0.17f) * unit / cell.w;
    Arrow{cell, cell_area(shape.to), thickness, has_piece(shape.to)}.draw(canvas, colour);
  }
}

std::vector<Rect> BoardView::label_areas() const {
  std::vector<Rect> areas;
  for (const MoveLabel& label : labels()) {
    areas.push_back(label.role == MoveLabel::Role::Badge ? badge_area(label.move)
                                                         : label_area(label.move));
  }
  return areas;
}

Rect BoardView::badge_on(Rect cell) const {
  const float size = std::max(20.0f, std::min(cell.w * 0.4f, bounds_.w * 0.08f));
  const Rect room = bounds_.inset(size / 2);
  Vec2 best;
  float most = -1;
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
    const Vec2 corner = cell.inset(size * 0.16f).at(way.x, way.y);
    const Vec2 centre{std::max(room.x, std::min(corner.x, room.right())),
                      std::max(room.y, std::min(corner.y, room.bottom()))};
    float clearance = size;
    for (const analysis::Shape& shape : shapes_) {
      if (shape.from == shape.to) continue;
      clearance = std::min(clearance,
                           Arrow{cell_area(shape.from), cell_area(shape.to)}.distance_to(centre));
    }
    if (clearance <= most) continue;
    most = clearance;
    best = centre;
  }
  return Rect::around(best, {size, size});
}

Rect BoardView::label_area(Move move) const {
  const Rect cell = destination(move);
  return cell.inset(0, cell.h / 3);
}

}  // namespace ply::ui
