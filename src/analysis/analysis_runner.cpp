#include "analysis/analysis_runner.hpp"

#include <algorithm>
#include <utility>

#include "analysis/analysis_config.hpp"
#include "analysis/explanation.hpp"

namespace ply::analysis {
namespace {

std::vector<PlayerSpec> analysts_of(const GameModule& game) {
  std::vector<PlayerSpec> players;
  players.reserve(game.analysis_config->analysts.size());
  for (const std::string& spec : game.analysis_config->analysts)
    players.push_back(game.parse_player(spec));
  return players;
}

}  // namespace

void AnalysisRunner::update() {
  focus_ = std::exchange(next_focus_, {});
  const bool replaced =
      std::exchange(game_number_, session_->game_number()) != session_->game_number();
  if (replaced && session_->has_human() && !session_->analysing()) {
    values_shown_ = false;
    hinted_.reset();
    focus_ = {};
  }
  if (hinted_ && !hinted_->same_as(session_->position())) hinted_.reset();
  if (!played_back_at_ || !played_back_at_->same_as(session_->position())) playback_.stop();
  played_back_at_ = session_->position();
  if (values_shown_ || page() != Page::None) session_->note_advice();
  note_last_move();
  update_analysis();
  update_review();
}

void AnalysisRunner::suspend() {
  playback_.stop();
  drop_analysis();
  if (review_ && !review_->finished) drop_review();
}

void AnalysisRunner::drop_analysis() {
  analysis_job_.cancel();
  analysis_.reset();
}

void AnalysisRunner::drop_review() {
  review_job_.cancel();
  review_.reset();
}

void AnalysisRunner::toggle_hint() {
  if (hinted_) {
    hinted_.reset();
  } else if (session_->human_to_move()) {
    hinted_ = session_->position();
    if (!session_->cursor().final_outcome()) session_->mark_assisted();
  }
}

bool AnalysisRunner::attend(Page page, std::optional<Move> pointed) {
  next_focus_ = {page, pointed};
  return next_focus_ != focus_;
}

std::optional<Move> AnalysisRunner::pointed() const {
  const bool legal = focus_.pointed && session_->position().is_legal(*focus_.pointed);
  return legal ? focus_.pointed : std::nullopt;
}

const Analysis* AnalysisRunner::analysis() const {
  return analysis_ && analysis_->position.same_as(session_->position()) ? &*analysis_ : nullptr;
}

std::string_view AnalysisRunner::last_move_explanation() const {
  const auto note = notes_.find(session_->cursor().ply());
  if (note == notes_.end() || !note->second.after.same_as(session_->position())) return {};
  return note->second.explanation;
}

const Review* AnalysisRunner::review() const {
  return review_ && review_fits() ? &*review_ : nullptr;
}

const MoveReview* AnalysisRunner::reviewed_move() const {
  const std::size_t shown_ply = session_->cursor().ply();
  const Review* whole = review();
  if (!whole || shown_ply == 0) return nullptr;
  const std::optional<MoveReview>& move = whole->moves[shown_ply - 1];
  return move ? &*move : nullptr;
}

std::vector<std::optional<Score>> AnalysisRunner::scores() const {
  return review() ? review_scores_ : session_->scores();
}

std::optional<Score> AnalysisRunner::start_score() const {
  const Review* whole = review();
  if (!whole) return std::nullopt;
  const std::optional<MoveReview>& first = whole->moves.front();
  if (!first) return std::nullopt;
  const Score& score = first->best.score.value();
  return first->side == Side::First ? score : -score;
}

std::string AnalysisRunner::failure() const {
  return page() == Page::Review ? review_job_.failure() : analysis_job_.failure();
}

void AnalysisRunner::play_from_here() {
  const Side own = session_->position().side_to_move();
  const auto is_human = [&](Side side) { return session_->seat(side).player.is_human(); };
  if (!is_human(own) && is_human(opponent(own))) session_->swap_seats();
  session_->set_player(own, session_->game().parse_player("human"));
  session_->set_paused(false);
}

/// An AI's move is explained from its own search, and a human's from the analysis, if there was
/// one.
void AnalysisRunner::note_last_move() {
  const GameCursor& cursor = session_->cursor();
  if (cursor.ply() == 0 || cursor.moves()[cursor.ply() - 1] == Move::None) return;
  const auto note = notes_.find(cursor.ply());
  if (note != notes_.end() && note->second.after.same_as(cursor.position())) return;

  const Position& before = cursor.position_at(cursor.ply() - 1);
  const Move move = cursor.moves()[cursor.ply() - 1];
  const auto& search = session_->seat(before.side_to_move()).search;
  MoveValue value{std::nullopt, {move}};
  if (search && search->position.same_as(before) && !search->report.line.empty() &&
      search->report.line.front() == move) {
    value = {search->report.score, search->report.line};
  } else if (analysis_ && analysis_->position.same_as(before)) {
    value = *analysis_->find(move);
  }
  notes_.insert_or_assign(cursor.ply(),
                          Note{cursor.position(), explain(session_->game(), before, value).text});
}

void AnalysisRunner::update_analysis() {
  const bool wanted = values_shown_ || hinted_ || page() == Page::Position;
  if (!wanted || session_->ending()) {
    drop_analysis();
    return;
  }
  if (!analysis()) {
    analysis_.emplace(session_->position());
    analysis_job_.start([this, position = session_->position(), &game = session_->game()](
                            const std::stop_token& stop, const auto& post) {
      if (!analyst_) analyst_.emplace(analysts_of(game));
      post(analyst_->analyse(position, {.stop = stop, .on_progress = post}));
    });
  }
  if (auto newer = analysis_job_.poll()) analysis_ = std::move(newer);
}

bool AnalysisRunner::review_fits() const {
  const GameCursor& cursor = session_->cursor();
  return reviewed_ && reviewed_->position_at(0).same_as(cursor.position_at(0)) &&
         std::ranges::equal(reviewed_->moves(), cursor.moves());
}

GameTree AnalysisRunner::reviewed_game() const {
  GameTree game = reviewed_->tree();
  game.info().game = session_->game().id;
  return game;
}

std::optional<Side> AnalysisRunner::own_side() const {
  const PerSide<std::string>& players = session_->cursor().tree().info().players;
  // The seats of a finished game may have changed since it was played.
  const bool recorded = session_->cursor().finished() && players != PerSide<std::string>();
  if (!session_->analysing() && !recorded) return session_->lone_human();
  const bool first = players[Side::First] == "human";
  if (first == (players[Side::Second] == "human")) return std::nullopt;
  return first ? Side::First : Side::Second;
}

void AnalysisRunner::practise(Side side) {
  if (!review() || !review_->finished) return;
  exercises_ = exercises_in(session_->game(), reviewed_->tree(), *review_, side);
  if (store_) store_->keep(reviewed_game(), *review_, side);
}

void AnalysisRunner::start_review() {
  const GameCursor& cursor = session_->cursor();
  reviewed_.emplace(cursor.position_at(0), cursor.moves());
  review_scores_.assign(cursor.moves().size(), std::nullopt);
  review_ = {.moves = std::vector<std::optional<MoveReview>>(cursor.moves().size())};
  std::shared_future<std::vector<PositionValue>> kept;
  if (store_) kept = store_->find(reviewed_game());
  review_job_.start([this, kept, record = reviewed_->tree(), &game = session_->game()](
                        const std::stop_token& stop, const auto& post) {
    if (kept.valid() && !kept.get().empty()) {
      post(review_from(game, record, kept.get()));
      return;
    }
    Valuer valuer(game, reviewer_, game.parse_player(game.analysis_config->reviewer), 0, stop);
    post(analysis::review(valuer, record, post));
  });
}

void AnalysisRunner::update_review() {
  const GameCursor& cursor = session_->cursor();
  if (review_ && !review_fits()) drop_review();
  if (!review_ && page() == Page::Review && !cursor.moves().empty() &&
      std::ranges::count(cursor.moves(), Move::None) == 0) {
    start_review();
  }
  auto newer = review_job_.poll();
  if (!newer) return;
  review_ = std::move(newer);
  if (store_ != nullptr && review_->finished) store_->keep(reviewed_game(), *review_, own_side());
  for (std::size_t ply = 0; const auto& move : review_->moves) {
    if (move) {
      const Score& score = move->played.score.value();
      review_scores_[ply] = move->side == Side::First ? score : -score;
    }
    ++ply;
  }
}

}  // namespace ply::analysis
