#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/notices.hpp"
#include "play/fair_play.hpp"
#include "play/game_module.hpp"
#include "play/scoreboard.hpp"
#include "rules/referee.hpp"

namespace ply {

class AiRunner;

/// A seat's latest search, under way or finished.
struct SeatSearch {
  Position position;  // the report's line starts here
  SearchReport report;
};

struct Seat {
  PlayerSpec player;
  /// Starts afresh with every search, and so with every change of settings.
  std::optional<SeatSearch> search;
};

/// Moves for the players that live outside the AiRunner and answer at once, such as learners.
class SeatHost {
 public:
  virtual ~SeatHost() = default;

  virtual bool hosts(const PlayerSpec& player) const = 0;
  /// For the side to move. While there is none, it is asked again at each update.
  virtual std::optional<Move> choose() = 0;
  /// Overrides the session's pace.
  virtual std::optional<double> pace() const = 0;
};

/// A running game without its drawing. It seats two players and decides whose turn it is; the
/// Referee, AiRunner, Scoreboard and FairPlay do the rest. Only the destructor ever waits. Any
/// change abandons the search under way, and the next update() starts the one that is needed.
class GameSession {
 public:
  /// The human sits first, against the game's default opponent. `notices` must outlive the session.
  GameSession(const GameModule& game, std::uint64_t seed, Notices& notices);
  ~GameSession();

  /// Call once a frame: starts searches, collects their progress and plays their moves.
  void update(double seconds);

  const GameModule& game() const { return *game_; }
  const Referee& referee() const { return referee_; }
  const GameCursor& cursor() const { return referee_.cursor(); }
  const Position& position() const { return cursor().position(); }
  const Scoreboard& scoreboard() const { return scoreboard_; }
  void reset_scoreboard() { scoreboard_ = {}; }
  /// The game with its players and its place, as it is stored. A finished game has the players and
  /// the marks that it ended with.
  GameTree record() const;
  /// For each move of the line, the score that its AI gave it, from the first side's view.
  std::vector<std::optional<Score>> scores() const;

  /// Makes this an analysis board for good: the user moves for both sides, no clock runs, a new
  /// move makes a variation, and the game keeps the players that it came with.
  void make_analysis_board();
  bool analysing() const { return analysing_; }
  /// For editing the lines and notes on an analysis board.
  GameCursor& editor() { return referee_.cursor(); }
  /// How play has ended at the cursor. Analysis may go on past an end that is not on the board.
  std::optional<Outcome> ending() const {
    return analysing_ ? position().outcome() : cursor().outcome();
  }

  const Seat& seat(Side side) const { return seats_[side]; }
  /// An analysis board seats no AI.
  void set_player(Side side, PlayerSpec player);
  void swap_seats();
  void set_host(SeatHost* host) { host_ = host; }
  bool has_human() const;
  /// The side of the only human, if there is exactly one.
  std::optional<Side> lone_human() const;
  bool human_to_move() const;
  /// An AI is to move, and is searching or waiting out the pace. Keep calling update().
  bool thinking() const;
  /// A human has no move but a pass, which update() makes after a moment, off the clock.
  bool passing() const;

  /// The human's move. False when it is illegal or not a human's turn.
  bool play(Move move);
  /// The AI to move plays its best move so far, even when paused.
  void move_now();
  /// Drops the search under way. The next update() starts it again.
  void abandon_search();
  /// The only human gives up or, between two, the one to move. Both sides must have moved.
  bool can_resign() const;
  void resign();
  /// Between two people the draw is agreed at once. An AI answers at once on the person's turn,
  /// and else when it has found its move. After a refusal, five moves must pass.
  bool can_offer_draw() const;
  void offer_draw();
  bool draw_offered() const { return draw_offered_; }
  /// Whether an offer was refused at the move on show.
  bool draw_declined() const { return declined_at_ == cursor().ply() && cursor().at_end(); }
  /// An AI has its move, and takes as long over it as a person would. Its clock runs.
  bool deliberating() const { return deliberation_left() > 0; }

  /// Fills the clocks, or takes them away, for this game and those that follow. The next move
  /// starts them. Time belongs to a side, whoever sits there. A finished game keeps its own.
  void set_time_control(const std::optional<TimeControl>& control);
  /// False during a pause, a look at earlier moves, or an AI's wait for the pace.
  bool clock_running() const;
  /// Stops a human's clock while something keeps them from the board.
  void hold_clock(bool held) { clock_held_ = held; }

  /// Undo and redo go to the nearest turn of a human or, when none is seated, by one ply. Undo
  /// first takes back a resignation or an agreed draw, in a variation.
  bool can_undo() const;
  void undo();
  void redo();
  /// Whether a move of this game has been undone and not redone, or replaced by another.
  bool taken_back() const { return cursor().rewritten() || (undone_ && !cursor().at_end()); }
  /// Whether an earlier move of a finished game is on show, and nobody is playing on from it.
  bool looking_back_on_result() const {
    return cursor().fixed() && !cursor().at_end() && !thinking();
  }
  /// Shows the position after `ply` moves. An AI to move there is paused.
  void seek(std::size_t ply);
  /// Shows any node of the game, and takes the line that goes on from it.
  void go_to(NodeId node);

  /// Whether a human had help in this game: undo, advice, or a hurried opponent.
  bool assisted() const { return fair_play_.assisted() || (cursor().rewritten() && has_human()); }
  void mark_assisted();
  /// Advice is on show, which counts as help between the first move and the end.
  void note_advice();
  /// Whether the AI's scores and lines are kept from the person, as they are against a level until
  /// the game ends or they ask.
  bool veiled() const;
  /// Counts as help.
  void unveil();
  /// Whether the two who are seated made every move, from the usual start, as the ladder asks.
  bool ranked() const;

  /// Replaces the game. An unfinished one without a time control takes that of the last. Seat the
  /// players first, since a game that is marked as ranked is taken to be theirs.
  void load(GameTree game);
  /// A new game from the same start. A finished game stays on the scoreboard.
  void restart();
  /// A new game in which the other player starts.
  void rematch();
  /// Changes whenever the game is replaced by another.
  std::uint64_t game_number() const { return game_number_; }

  /// While paused no AI moves, but for one move after each step().
  bool paused() const { return paused_ || reviewing_; }
  void set_paused(bool paused);
  void step() { stepping_ = ai_to_move(); }
  /// The least time that an AI takes over a move, so that a quick game can be followed.
  void set_pace(double seconds) { pace_ = seconds; }

  std::uint64_t seed() const { return seed_; }
  /// The games that follow repeat those that followed the same seed before.
  void set_seed(std::uint64_t seed);
  /// The seed of the search of this game's position after `ply` moves.
  std::uint64_t seed_at(std::size_t ply) const;

 private:
  Seat& seat_to_move() { return seats_[position().side_to_move()]; }
  bool ai_to_move() const;
  bool ended_by_choice() const;
  double deliberation_left() const;
  void charge_clock(double seconds);
  bool concede(const Decision& decision);
  bool at_latest_move() const;
  bool undo_stops_at(std::size_t ply) const;
  std::optional<std::size_t> undo_target() const;
  void start_search();
  void collect_search();
  void play_decision(const Decision& decision);
  void recover_from(const MemoryLimitError& error);
  void halt(const std::string& why);
  void end_turn();
  void name_players(GameInfo& info) const;

  const GameModule* game_;
  Notices* notices_;
  Referee referee_;
  Scoreboard scoreboard_;
  FairPlay fair_play_;
  PerSide<Seat> seats_;
  SeatHost* host_ = nullptr;

  std::uint64_t seed_;
  std::uint64_t games_since_seed_ = 0;
  std::uint64_t game_number_ = 0;
  std::optional<TimeControl> next_time_control_;
  bool analysing_ = false;
  bool undone_ = false;
  bool unveiled_ = false;
  bool draw_offered_ = false;  // and not yet answered
  std::optional<std::size_t> declined_at_;
  bool result_entered_ = false;  // on the scoreboard, and with its players in the game's record

  bool paused_ = false;
  bool reviewing_ = false;  // paused by a look at an earlier move, or by a failure
  bool stepping_ = false;
  bool clock_held_ = false;
  double pace_ = 0;
  double turn_seconds_ = 0;
  double turn_charged_ = 0;  // to the clock; a look at earlier moves does not start it afresh

  std::unique_ptr<AiRunner> ai_;
};

}  // namespace ply
