#pragma once

#include <cstddef>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/attempt.hpp"
#include "core/latest_job.hpp"
#include "play/game_session.hpp"

namespace ply::analysis {

/// Where finished reviews are kept.
class ReviewStore {
 public:
  virtual ~ReviewStore() = default;

  /// Review::values of the main line, or none if it has not been reviewed.
  virtual std::future<std::vector<PositionValue>> find(const GameTree& game) = 0;
  /// `own` is the side that the user played, if that is known.
  virtual void keep(const GameTree& game, const Review& review, std::optional<Side> own) = 0;
};

/// On request, values a session's position, explains its moves and reviews its game.
/// It searches on threads of its own, and only the destructor waits for them.
class AnalysisRunner {
 public:
  /// Where the user is reading its advice, besides the board.
  enum class Page : std::uint8_t { None, Position, Review };

  explicit AnalysisRunner(GameSession& session) : session_(&session) {}

  /// `store` must outlive the runner.
  void keep_reviews_in(ReviewStore& store) { store_ = &store; }

  /// Call once a frame, after the session's: starts and stops searches, and collects their results.
  void update();
  /// Stops the searches under way. update() starts them again.
  void suspend();

  /// They go off when a human's game is replaced, so that the next one starts without help.
  bool values_shown() const { return values_shown_; }
  void show_values(bool shown) { values_shown_ = shown; }
  /// Shows the best move, until the position changes or this is called again.
  void toggle_hint();
  bool hinting() const { return hinted_.has_value(); }

  /// Call in each frame that a page is drawn, with the move in its list that the user points at.
  /// Returns whether either has changed, in which case update() should soon be called.
  bool attend(Page page, std::optional<Move> pointed = std::nullopt);
  Page page() const { return focus_.page; }
  std::optional<Move> pointed() const;

  /// Of the session's position, as far as it has come. Null while nobody asks, and after the game.
  const Analysis* analysis() const;
  /// Why the move before the cursor was played, or what it did. May be empty.
  std::string_view last_move_explanation() const;

  /// Of the whole game. It starts with the Review page, and is dropped when the moves change.
  const Review* review() const;
  /// Of the move before the cursor. May be null.
  const MoveReview* reviewed_move() const;
  /// The side of the game's only human, if it says.
  std::optional<Side> own_side() const;
  /// The user claims a side of the reviewed game, and asks to go through its mistakes.
  void practise(Side side);
  /// Those exercises, once.
  std::vector<Exercise> take_exercises() { return std::exchange(exercises_, {}); }
  /// After each move, from the first side's view: the review's, or else the players' own.
  std::vector<std::optional<Score>> scores() const;
  /// Before the first move, from the first side's view. Only a review knows it.
  std::optional<Score> start_score() const;

  /// A line that the board shows for a moment, in place of the session's position.
  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }

  /// Why a search gave up, if one did.
  std::string failure() const;

  /// The user takes the side to move.
  void play_from_here();

 private:
  struct Focus {
    Page page = Page::None;
    std::optional<Move> pointed;

    bool operator==(const Focus&) const = default;
  };
  struct Note {
    Position after;
    std::string explanation;
  };

  void note_last_move();
  void update_analysis();
  void update_review();
  void start_review();
  GameTree reviewed_game() const;
  void drop_analysis();
  void drop_review();
  bool review_fits() const;

  GameSession* session_;
  ReviewStore* store_ = nullptr;
  std::uint64_t game_number_ = 0;
  bool values_shown_ = false;
  std::optional<Position> hinted_;
  Playback playback_;
  std::optional<Position> played_back_at_;
  std::vector<Exercise> exercises_;
  Focus focus_;
  Focus next_focus_;
  std::map<std::size_t, Note> notes_;  // by the cursor after the move
  std::optional<GameCursor> reviewed_;
  std::vector<std::optional<Score>> review_scores_;

  std::optional<Analysis> analysis_;
  std::optional<Review> review_;

  // For the jobs' threads alone.
  std::optional<Analyst> analyst_;
  PlayerInstance reviewer_;

  LatestJob<Analysis> analysis_job_;
  LatestJob<Review> review_job_;
};

}  // namespace ply::analysis
