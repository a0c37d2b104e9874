#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/playback.hpp"
#include "analysis/puzzles.hpp"
#include "core/latest_job.hpp"

namespace ply::analysis {

/// A position in which to find the best move: a mistake of a game, or a puzzle.
struct Exercise {
  Position position;
  /// The solver's moves, with the replies between them.
  std::vector<Move> solution;
  std::vector<Theme> themes{};
  /// Where it comes from: "You played Nf3 here."
  std::string origin{};
  /// Why the move of the game was bad, to be read afterwards. May be empty.
  std::string lesson{};
  /// What is already known to be wrong.
  std::optional<MoveReview> mistake{};
};

/// One for each mistake and blunder of `side`.
std::vector<Exercise> exercises_in(const GameModule& game, const GameTree& record,
                                   const Review& review, Side side);

/// The user's tries at one exercise after another. It judges moves on a thread of its own, and only
/// the destructor waits for that.
class Attempt {
 public:
  enum class State : std::uint8_t {
    Trying,
    Judging,
    Wrong,     ///< The move and its refutation are being shown.
    Replying,  ///< The move was right, and the solution goes on.
    Solved,
    Revealed,
  };

  /// `game` must outlive the attempt.
  void start(const GameModule& game, Exercise exercise);
  /// Call once a frame.
  void update(double seconds);
  /// Stops its search. Only start() may follow.
  void stop();

  /// The rest hold once it has been started.
  State state() const { return state_; }
  bool over() const { return state_ == State::Solved || state_ == State::Revealed; }
  /// Solved at the first try, without a hint.
  bool flawless() const { return state_ == State::Solved && !helped_; }
  bool helped() const { return helped_; }
  /// Whether feedback() is a hint.
  bool hinted() const { return hinted_; }
  /// Whether a move of the solution has been found.
  bool under_way() const { return step_ > 0; }
  const Exercise& exercise() const { return exercise_.value(); }
  /// What the board shows.
  const Position& position() const;
  std::vector<Shape> shapes() const;
  /// Whether time must pass for it to go on.
  bool busy() const { return playback_.playing() || state_ == State::Replying; }
  /// Why the last move was right or wrong, or a hint. May be empty.
  const std::string& feedback() const { return feedback_; }

  /// A legal move of position(), while the state is Trying.
  void try_move(Move move);
  /// Cuts a refutation short.
  void resume();
  /// First the idea, and then the piece.
  bool can_hint() const;
  void hint();
  void reveal();
  /// Plays the solution's idea through, once it is over.
  bool can_replay() const { return !idea_.empty(); }
  void replay() { playback_.start(exercise_->position, idea_); }

 private:
  void judge(Move move, Position from);
  void take_judgement(const MoveReview& review);
  void refute(const MoveReview& review);

  const GameModule* game_ = nullptr;
  std::optional<Exercise> exercise_;
  std::optional<Position> reached_;  // by the right moves so far
  std::optional<Position> tried_;    // by the move being judged
  std::size_t step_ = 0;
  State state_ = State::Trying;
  int hints_ = 0;
  bool helped_ = false;
  bool hinted_ = false;
  double waited_ = 0;
  std::string feedback_;
  std::vector<Step> idea_;
  Playback playback_;

  PlayerInstance judge_;  // for the job's thread alone
  LatestJob<MoveReview> job_;
};

}  // namespace ply::analysis
