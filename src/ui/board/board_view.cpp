#include "ui/board/board_view.hpp"

#include <utility>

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
  heat_.advance(dt);
  line_shown_.advance(dt);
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
  labels_.draw(canvas, [this](Move move) { return label_area(move); });
}

Rect BoardView::label_area(Move move) const {
  const Rect cell = destination(move);
  return cell.inset(0, cell.h / 3);
}

}  // namespace ply::ui
