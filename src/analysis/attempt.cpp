#include "analysis/attempt.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace ply::analysis {

std::vector<Exercise> exercises_in(const GameModule& game, const GameTree& record,
                                   const Review& review, Side side) {
  std::vector<Exercise> exercises;
  Position next = record.start();
  for (std::size_t ply = 0; const Move move : record.main_line()) {
    const Position position = std::exchange(next, next.after(move));
    const auto& reviewed = review.moves[ply++];
    if (!reviewed || reviewed->side != side || reviewed->mark < Mark::Mistake) continue;
    std::vector<Theme> themes = reviewed->better.themes;
    if (themes.empty() && !reviewed->explanation.themes.empty()) {
      const bool allowed = reviewed->explanation.steps.size() > 1 &&
                           reviewed->explanation.steps.front().move == move;
      themes = {allowed ? theme::kDefence : reviewed->explanation.themes.back()};
    }
    exercises.push_back({position,
                         {reviewed->best.move()},
                         std::move(themes),
                         fmt::format("At move {} you played {}, a {}.", position.ply() / 2 + 1,
                                     move_phrase(game, position, move), id_of(reviewed->mark)),
                         reviewed->explanation.text,
                         reviewed});
  }
  return exercises;
}

void Attempt::start(const GameModule& game, Exercise exercise) {
  stop();
  game_ = &game;
  reached_ = exercise.position;
  exercise_ = std::move(exercise);
  step_ = 0;
  state_ = State::Trying;
  hints_ = 0;
  helped_ = false;
  hinted_ = false;
  feedback_.clear();
  idea_.clear();
}

void Attempt::stop() {
  job_.cancel();
  playback_.stop();
}

void Attempt::update(double seconds) {
  constexpr double kReplySeconds = 0.7;
  playback_.advance(seconds);
  if (state_ == State::Wrong && !playback_.playing()) state_ = State::Trying;
  waited_ += seconds;
  if (state_ == State::Replying && waited_ >= kReplySeconds) {
    reached_ = reached_->after(exercise_->solution[step_++]);
    state_ = State::Trying;
  }
  if (const auto review = job_.poll()) take_judgement(*review);
  if (state_ == State::Judging && !job_.busy()) {
    feedback_ = "That move could not be judged. Try again.";
    state_ = State::Trying;
  }
}

const Position& Attempt::position() const {
  if (playback_.playing()) return playback_.position();
  return state_ == State::Judging ? *tried_ : *reached_;
}

std::vector<Shape> Attempt::shapes() const {
  if (playback_.playing()) return {playback_.shapes().begin(), playback_.shapes().end()};
  const auto arrow = game_->analysis_config->arrow;
  std::vector<Shape> shapes;
  // The idea is drawn only while the board stands as it does after that step.
  if (over() && step_ > 0 && step_ <= idea_.size() &&
      reached_->last_move() == idea_[step_ - 1].move) {
    return idea_[step_ - 1].shapes;
  }
  if (!arrow || state_ != State::Trying) return shapes;
  if (step_ == 0 && exercise_->mistake) {
    shapes.emplace_back(arrow(exercise_->mistake->played.move())).tone = Shape::Tone::Bad;
  }
  if (hints_ > 1) {
    const int piece = arrow(exercise_->solution[step_]).from;
    shapes.push_back({piece, piece, Shape::Tone::Good});
  }
  return shapes;
}

void Attempt::try_move(Move move) {
  const Exercise& exercise = *exercise_;
  feedback_.clear();
  hinted_ = false;
  tried_ = reached_->after(move);
  if (move == exercise.solution[step_]) {
    reached_ = tried_;
    hints_ = std::min(hints_, 1);
    waited_ = 0;
    state_ = ++step_ < exercise.solution.size() ? State::Replying : State::Solved;
    if (state_ == State::Solved) judge(exercise.solution.front(), exercise.position);
  } else if (step_ == 0 && exercise.mistake && move == exercise.mistake->played.move()) {
    refute(*exercise.mistake);
  } else {
    state_ = State::Judging;
    judge(move, *reached_);
  }
}

void Attempt::judge(Move move, Position from) {
  job_.start([this, game = game_, record = GameTree(std::move(from), std::array{move})](
                 const std::stop_token& stop, const auto& post) {
    Valuer valuer(*game, judge_, game->parse_player(game->analysis_config->reviewer), 0, stop);
    const Review judged = review(valuer, record);
    if (judged.finished && judged.moves.front()) post(*judged.moves.front());
  });
}

void Attempt::take_judgement(const MoveReview& review) {
  if (over()) {
    Explanation idea = explain_better(*game_, exercise_->position, review.played);
    feedback_ = std::move(idea.text);
    idea_ = std::move(idea.steps);
    return;
  }
  // A search of this position alone may miss what the review of the whole game found.
  MoveReview judged = review;
  if (const auto& known = exercise_->mistake;
      known && step_ == 0 &&
      mark_for(*game_, *known->best.score, *review.played.score) > review.mark) {
    judged.best = known->best;
    judged.mark = mark_for(*game_, *known->best.score, *review.played.score);
  }
  if (judged.is_fault()) {
    refute(judged);
    return;
  }
  feedback_ = fmt::format(
      "{} is as good as {}. {}", move_title(*game_, *reached_, review.played.move()),
      move_phrase(*game_, *reached_, exercise_->solution[step_]), review.explanation.text);
  reached_ = tried_;
  state_ = State::Solved;
}

void Attempt::refute(const MoveReview& review) {
  const Move move = review.played.move();
  Explanation why = explain_fault(*game_, *reached_, review.played, review.best);
  // What the move misses would give the answer away.
  const bool names_answer =
      why.steps.empty() || why.steps.front().move != move ||
      why.text.find(reached_->move_name(review.best.move())) != std::string::npos;
  if (names_answer) why = explain(*game_, *reached_, review.played);
  const bool shows = why.steps.size() > 1 && why.steps.front().move == move;
  feedback_ = shows ? why.text
                    : fmt::format("There is something better than {}.",
                                  move_phrase(*game_, *reached_, move));
  playback_.start(*reached_, shows ? why.steps : std::vector<Step>{{move}}, 1);
  helped_ = true;
  state_ = State::Wrong;
}

void Attempt::resume() {
  playback_.stop();
  if (state_ == State::Wrong) state_ = State::Trying;
}

bool Attempt::can_hint() const {
  const bool waiting = state_ == State::Trying || state_ == State::Wrong;
  return waiting && hints_ < (game_->analysis_config->arrow ? 2 : 1);
}

void Attempt::hint() {
  if (!can_hint()) return;
  resume();
  helped_ = true;
  const std::vector<Theme>& themes = exercise_->themes;
  if (themes.empty() && game_->analysis_config->arrow != nullptr) hints_ = 1;
  if (++hints_ > 1) {
    feedback_ = "Move the piece in the green circle.";
  } else {
    feedback_ =
        themes.empty() ? "Which move leaves your opponent the least?" : main_theme(themes).hint;
  }
  hinted_ = true;
}

void Attempt::reveal() {
  if (over()) return;
  std::vector<Step> rest;
  const Position from = *reached_;
  for (; step_ < exercise_->solution.size(); ++step_) {
    rest.push_back({exercise_->solution[step_]});
    reached_ = reached_->after(rest.back().move);
  }
  playback_.start(from, std::move(rest));
  helped_ = true;
  state_ = State::Revealed;
  feedback_.clear();
  judge(exercise_->solution.front(), exercise_->position);
}

}  // namespace ply::analysis
