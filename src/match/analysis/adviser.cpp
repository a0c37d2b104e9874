#include "match/analysis/adviser.hpp"

#include <algorithm>
#include <utility>

#include "match/analysis/explanation.hpp"
#include "match/analysis/guide.hpp"

namespace ply::analysis {
namespace {

std::vector<PlayerSpec> analysts_of(const GameModule& game) {
  std::vector<PlayerSpec> players;
  players.reserve(game.guide->analysts.size());
  for (const std::string& spec : game.guide->analysts) players.push_back(game.parse_player(spec));
  return players;
}

}  // namespace

Adviser::Adviser(Cabinet& cabinet, const std::function<void()>& wake)
    : cabinet_(&cabinet), analysis_(wake), review_(wake) {}

void Adviser::update() {
  reader_ = std::exchange(next_reader_, {});
  if (hinted_ && !hinted_->same_as(cabinet_->position())) hinted_.reset();
  if (values_shown_ || page() != Page::None) cabinet_->note_advice();
  note_last_move();
  update_analysis();
  update_review();
}

void Adviser::suspend() {
  analysis_.stop();
  if (const Review* review = review_.latest(); review && !review->finished) review_.stop();
}

void Adviser::toggle_hint() {
  if (hinted_) {
    hinted_.reset();
  } else if (cabinet_->human_to_move()) {
    hinted_ = cabinet_->position();
    if (!cabinet_->match().final_outcome()) cabinet_->mark_assisted();
  }
}

bool Adviser::attend(Page page, std::optional<Move> pointed) {
  next_reader_ = {page, pointed};
  return next_reader_ != reader_;
}

std::optional<Move> Adviser::pointed() const {
  const bool legal = reader_.pointed && cabinet_->position().is_legal(*reader_.pointed);
  return legal ? reader_.pointed : std::nullopt;
}

const Analysis* Adviser::analysis() const {
  const Analysis* latest = analysis_.latest();
  return latest && latest->position.same_as(cabinet_->position()) ? latest : nullptr;
}

std::string_view Adviser::last_move_explanation() const {
  const auto note = notes_.find(cabinet_->match().cursor());
  if (note == notes_.end() || !note->second.after.same_as(cabinet_->position())) return {};
  return note->second.explanation;
}

const Review* Adviser::review() const { return review_fits() ? review_.latest() : nullptr; }

const MoveReview* Adviser::reviewed_move() const {
  const std::size_t cursor = cabinet_->match().cursor();
  const Review* whole = review();
  if (!whole || cursor == 0) return nullptr;
  const std::optional<MoveReview>& move = whole->moves[cursor - 1];
  return move ? &*move : nullptr;
}

std::span<const std::optional<Score>> Adviser::scores() const {
  return review() ? review_scores_ : cabinet_->scores();
}

std::optional<Score> Adviser::start_score() const {
  const Review* whole = review();
  if (!whole) return std::nullopt;
  const std::optional<MoveReview>& first = whole->moves.front();
  if (!first) return std::nullopt;
  const Score& score = first->best.score.value();
  return first->side == Side::First ? score : -score;
}

const std::string& Adviser::failure() const {
  return page() == Page::Review ? review_.failure() : analysis_.failure();
}

void Adviser::explore() {
  values_shown_ = true;
  for (const Side side : kSides) {
    if (!cabinet_->seat(side).player.is_human()) benched_ = cabinet_->seat(side).player;
    cabinet_->set_player(side, cabinet_->game().parse_player("human"));
  }
  cabinet_->set_time_control(std::nullopt);
}

void Adviser::play_from_here() {
  const Side own = cabinet_->position().side_to_move();
  const auto is_human = [&](Side side) { return cabinet_->seat(side).player.is_human(); };
  if (!is_human(own) && is_human(opponent(own))) cabinet_->swap_seats();
  cabinet_->set_player(own, cabinet_->game().parse_player("human"));
  if (benched_ && is_human(opponent(own))) cabinet_->set_player(opponent(own), *benched_);
  benched_.reset();
  cabinet_->set_paused(false);
}

/// An AI's move is explained from its own search, and a human's from the analysis, if there was
/// one.
void Adviser::note_last_move() {
  const Match& match = cabinet_->match();
  if (match.cursor() == 0) return;
  const auto note = notes_.find(match.cursor());
  if (note != notes_.end() && note->second.after.same_as(match.position())) return;

  const Position& before = match.position_at(match.cursor() - 1);
  const Move move = match.moves()[match.cursor() - 1];
  const auto& thought = cabinet_->seat(before.side_to_move()).thought;
  const Analysis* earlier = analysis_.latest();
  MoveValue value{std::nullopt, {move}};
  if (thought && thought->position.same_as(before) && !thought->report.line.empty() &&
      thought->report.line.front() == move) {
    value = {thought->report.score, thought->report.line};
  } else if (earlier && earlier->position.same_as(before)) {
    value = *earlier->find(move);
  }
  notes_.insert_or_assign(match.cursor(),
                          Note{match.position(), explain(cabinet_->game(), before, value)});
}

void Adviser::update_analysis() {
  const bool wanted = values_shown_ || hinted_ || page() == Page::Position;
  if (!wanted || cabinet_->match().outcome()) {
    if (analysis_.latest()) analysis_.stop();
    return;
  }
  if (!analysis()) {
    analysis_.start(Analysis(cabinet_->position()),
                    [this, position = cabinet_->position(), &game = cabinet_->game()](
                        const std::stop_token& stop, const Feed<Analysis>::Send& send) {
                      if (!analyst_) analyst_.emplace(analysts_of(game));
                      return analyst_->analyse(position, {.stop = stop, .on_progress = send});
                    });
  }
  analysis_.collect();
}

bool Adviser::review_fits() const {
  const Match& match = cabinet_->match();
  return reviewed_ && reviewed_->start.same_as(match.position_at(0)) &&
         std::ranges::equal(reviewed_->moves, match.moves());
}

void Adviser::update_review() {
  const Match& match = cabinet_->match();
  if (review_.latest() && !review_fits()) review_.stop();
  if (review_.latest() == nullptr && page() == Page::Review && !match.moves().empty()) {
    reviewed_ = {match.position_at(0), {match.moves().begin(), match.moves().end()}};
    review_scores_.assign(match.moves().size(), std::nullopt);
    review_.start({.moves = std::vector<std::optional<MoveReview>>(match.moves().size())},
                  [this, record = *reviewed_, &game = cabinet_->game()](
                      const std::stop_token& stop, const Feed<Review>::Send& send) {
                    return analysis::review(game, record, reviewer_,
                                            game.parse_player(game.guide->reviewer),
                                            {.stop = stop, .on_progress = send});
                  });
  }
  if (!review_.collect()) return;
  for (std::size_t ply = 0; const auto& move : review_.latest()->moves) {
    if (move) {
      const Score& score = move->played.score.value();
      review_scores_[ply] = move->side == Side::First ? score : -score;
    }
    ++ply;
  }
}

}  // namespace ply::analysis
