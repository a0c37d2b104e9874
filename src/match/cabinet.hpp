#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "match/game_module.hpp"
#include "match/match.hpp"
#include "match/match_clock.hpp"

namespace ply {

class Thinker;

/// A seat's latest search, under way or finished.
struct Thought {
  Position position;  // the report's line starts here
  SearchReport report;
};

struct Seat {
  PlayerSpec player;
  int wins = 0;
  /// Starts afresh with every search, and so with every change of settings.
  std::optional<Thought> thought;
};

/// Moves for the players that live outside the Thinker and answer at once, such as learners.
class SeatHost {
 public:
  virtual ~SeatHost() = default;

  virtual bool hosts(const PlayerSpec& player) const = 0;
  /// For the side to move. While there is none, it is asked again at each update.
  virtual std::optional<Move> choose() = 0;
  /// In place of the cabinet's own.
  virtual std::optional<double> pace() const = 0;
};

/// A running game without its drawing: the match, who sits in each seat, the thread on which they
/// think, and the scoreboard. Only the destructor ever waits. Any change abandons the search under
/// way, and the next update() starts the one that is needed.
class Cabinet {
 public:
  /// The human sits first, against the game's default opponent. `wake` is called on the AI's
  /// thread whenever update() has news to collect.
  Cabinet(const GameModule& game, std::uint64_t seed, std::function<void()> wake = {});
  ~Cabinet();

  /// Call once a frame: starts searches, collects their progress and plays their moves.
  void update(double seconds);

  const GameModule& game() const { return *game_; }
  const Match& match() const { return match_; }
  const Position& position() const { return match_.position(); }

  const Seat& seat(Side side) const { return seats_[side]; }
  void set_player(Side side, PlayerSpec player);
  /// The players change sides and take their wins along.
  void swap_seats();

  void set_host(SeatHost* host) { host_ = host; }

  bool has_human() const;
  /// The side of the only human, if there is exactly one.
  std::optional<Side> lone_human() const;
  bool human_to_move() const;
  /// An AI is to move, and is searching or waiting out the pace. Keep calling update().
  bool thinking() const;

  /// The human's move. False when it is illegal or not a human's turn.
  bool play(Move move);
  /// The AI to move plays its best move so far, even when paused.
  void move_now();
  /// The next update() starts it again.
  void abandon_search();

  /// The only human gives up or, between two, the one to move. Both sides must have moved.
  bool can_resign() const;
  void resign();

  /// Fills the clocks, or takes them away, for this game and those that follow. The next move
  /// starts them. Time belongs to a side, whoever sits there.
  void set_time_control(const std::optional<TimeControl>& control);
  std::optional<TimeControl> time_control() const;
  /// As it stands at the cursor. Null in a game without clocks.
  const GameClock* clock() const { return clock_ ? &clock_->at(match_.cursor()) : nullptr; }
  const std::optional<MatchClock>& match_clock() const { return clock_; }
  /// For a game that was stored with its clocks. Call it after load().
  void resume_clock(MatchClock clock) { clock_ = std::move(clock); }
  /// Not during a pause, a look at earlier moves, or an AI's wait for the pace.
  bool clock_running() const;
  /// Stops a human's clock while something keeps them from the board.
  void hold_clock(bool held) { clock_held_ = held; }

  /// Undo first takes back a resignation.
  /// These go to the nearest turn of a human or, when none is seated, one ply.
  bool can_undo() const;
  bool can_redo() const { return !match_.at_end(); }
  void undo();
  void redo();
  /// Whether a move of this game has been undone and not redone, or replaced by another.
  bool taken_back() const { return match_.rewritten() || (undone_ && !match_.at_end()); }
  /// Shows the position after `ply` moves. An AI to move there is paused, to keep the later moves.
  void seek(std::size_t ply);

  /// Whether a human had help in this game: undo, advice, or a hurried opponent.
  bool assisted() const { return assisted_ || (match_.rewritten() && has_human()); }
  void mark_assisted() { assisted_ = assisted_ || has_human(); }
  /// Advice is on show, which is help between the first move and the end.
  void note_advice();
  /// Whether the two who are seated made every move, from the usual start, as the ladder asks.
  bool ranked() const;
  /// For a game in progress that was ranked when it was stored. Call it after load() and seating.
  void resume_ranked();

  /// A new game from the same start. A finished game stays on the scoreboard.
  void restart();
  /// A new game in which the other player starts.
  void rematch();
  void load(Match match);
  /// Changes with each of those three.
  std::uint64_t game_number() const { return game_number_; }

  /// While paused no AI moves, but for one move after each step().
  bool paused() const { return paused_ || reviewing_; }
  void set_paused(bool paused);
  void step();
  /// The least time that an AI takes over a move, so that a quick game can be followed.
  double pace() const { return pace_; }
  void set_pace(double seconds) { pace_ = seconds; }

  std::uint64_t seed() const { return seed_; }
  /// The games that follow repeat those that followed the same seed before.
  void set_seed(std::uint64_t seed);
  /// For the search of this game's position after so many moves.
  std::uint64_t seed_at(std::size_t cursor) const;

  int draws() const { return draws_; }
  void reset_scoreboard();

  /// For each move of the match, the score that its AI gave it, from the first side's view.
  const std::vector<std::optional<Score>>& scores() const { return scores_; }

  /// A message for the user, such as a refused setting. Each is returned once.
  std::optional<std::string> take_notice();

 private:
  bool ai_to_move() const;
  std::optional<std::size_t> undo_target() const;
  bool is_stop(std::size_t ply) const;
  void start_search();
  void collect_news();
  void recover_from(const Refusal& refusal);
  void halt(const std::string& why);
  void moved(std::optional<Score> score);
  void count_result();
  void run_clock(double seconds);
  void end_game(Outcome verdict);
  bool resigned() const;

  const GameModule* game_;
  Match match_;
  PerSide<Seat> seats_;
  std::vector<std::optional<Score>> scores_;
  std::optional<std::string> notice_;

  int draws_ = 0;
  std::optional<Outcome> counted_;  // this game's entry on the scoreboard

  std::uint64_t seed_;
  std::uint64_t games_since_seed_ = 0;
  std::uint64_t game_number_ = 0;
  bool undone_ = false;
  bool assisted_ = false;
  bool ranked_ = true;
  PerSide<std::optional<PlayerSpec>> movers_;  // who last moved for each side
  SeatHost* host_ = nullptr;

  bool paused_ = false;
  bool reviewing_ = false;
  bool stepping_ = false;
  bool hurried_ = false;
  double pace_ = 0;
  double turn_seconds_ = 0;

  std::optional<MatchClock> clock_;
  bool clock_held_ = false;
  double search_seconds_ = 0;  // that the search under way has been charged

  bool searching_ = false;
  std::optional<Decision> decided_;  // waiting out the pace or a pause
  std::unique_ptr<Thinker> thinker_;
};

}  // namespace ply
