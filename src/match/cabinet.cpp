#include "match/cabinet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "core/rng.hpp"
#include "match/thinker.hpp"

namespace ply {

Cabinet::Cabinet(const GameModule& game, std::uint64_t seed, std::function<void()> wake)
    : game_(&game),
      match_(game.start_position()),
      seats_{{Seat{game.parse_player("human")}, Seat{game.parse_player(game.default_opponent)}}},
      seed_(seed),
      thinker_(std::make_unique<Thinker>(std::move(wake))) {}

Cabinet::~Cabinet() = default;

void Cabinet::update(double seconds) {
  const bool clock_ran = clock_running();
  if (searching_) collect_news();
  if (clock_ran) run_clock(seconds);
  if (!thinking()) return;

  turn_seconds_ += seconds;
  const double pace = host_ ? host_->pace().value_or(pace_) : pace_;
  if (decided_ && (hurried_ || stepping_ || turn_seconds_ >= pace)) {
    const Decision decision = *decided_;
    const Side side = position().side_to_move();
    match_.judge(decision.move);
    const auto& score = decision.report.score;
    moved(score && side == Side::Second ? -*score : score);
  }
  if (thinking() && !searching_ && !decided_) start_search();
}

void Cabinet::set_player(Side side, PlayerSpec player) {
  if (seats_[side].player == player) return;
  seats_[side].player = std::move(player);
  seats_[side].thought.reset();
  if (side == position().side_to_move()) {
    abandon_search();
    reviewing_ = false;
  }
}

void Cabinet::swap_seats() {
  abandon_search();
  reviewing_ = false;
  std::swap(seats_[Side::First], seats_[Side::Second]);
  if (counted_ && counted_->winner) counted_->winner = opponent(*counted_->winner);
}

bool Cabinet::has_human() const {
  return seats_[Side::First].player.is_human() || seats_[Side::Second].player.is_human();
}

std::optional<Side> Cabinet::lone_human() const {
  const bool first = seats_[Side::First].player.is_human();
  if (first == seats_[Side::Second].player.is_human()) return std::nullopt;
  return first ? Side::First : Side::Second;
}

bool Cabinet::human_to_move() const {
  return seats_[position().side_to_move()].player.is_human() && !match_.outcome();
}

bool Cabinet::ai_to_move() const {
  return !seats_[position().side_to_move()].player.is_human() && !match_.outcome();
}

bool Cabinet::thinking() const { return ai_to_move() && (!paused() || stepping_); }

bool Cabinet::play(Move move) {
  if (!human_to_move() || !match_.play(move)) return false;
  if (clock_) paused_ = false;  // or the game would go on with its clocks stopped
  moved(std::nullopt);
  return true;
}

void Cabinet::move_now() {
  if (!ai_to_move()) return;
  step();
  hurried_ = true;
  if (!decided_) mark_assisted();
  if (searching_) thinker_->hurry();
}

bool Cabinet::can_resign() const {
  return has_human() && match_.at_end() && match_.cursor() >= 2 && !match_.outcome();
}

void Cabinet::resign() {
  if (!can_resign()) return;
  const Side mover = position().side_to_move();
  end_game({human_to_move() ? opponent(mover) : mover, Reason::Resignation});
}

bool Cabinet::resigned() const {
  const auto outcome = match_.outcome();
  return outcome && outcome->reason == Reason::Resignation;
}

void Cabinet::end_game(Outcome verdict) {
  abandon_search();
  match_.end(verdict);
  scores_.resize(match_.moves().size());
  count_result();
}

void Cabinet::set_time_control(const std::optional<TimeControl>& control) {
  abandon_search();
  clock_.reset();
  if (control) clock_.emplace(*control, match_.moves().size());
}

std::optional<TimeControl> Cabinet::time_control() const {
  if (!clock_) return std::nullopt;
  return clock()->control();
}

bool Cabinet::clock_running() const {
  if (!clock_ || !clock_->started_by(match_.cursor())) return false;
  if (human_to_move()) return match_.at_end() && !paused() && !clock_held_;
  return thinking() && searching_;
}

void Cabinet::run_clock(double seconds) {
  // An AI pays for its search, and not for a frame that was slow to collect the move.
  if (decided_) seconds = std::clamp(decided_->report.seconds - search_seconds_, 0.0, seconds);
  search_seconds_ += seconds;
  const Side mover = position().side_to_move();
  GameClock& clock = clock_->at(match_.cursor());
  clock.spend(mover, seconds);
  if (clock.seconds_left(mover) == 0) end_game(game_->forfeit(position(), Reason::OutOfTime));
}

bool Cabinet::is_stop(std::size_t ply) const {
  const Side side = match_.position_at(ply).side_to_move();
  return seats_[side].player.is_human() || !seats_[opponent(side)].player.is_human();
}

std::optional<std::size_t> Cabinet::undo_target() const {
  for (std::size_t ply = match_.cursor(); ply-- > 0;) {
    if (is_stop(ply)) return ply;
  }
  return std::nullopt;
}

bool Cabinet::can_undo() const { return resigned() || undo_target().has_value(); }

void Cabinet::undo() {
  if (!can_undo()) return;
  undone_ = true;
  mark_assisted();
  if (resigned()) {
    match_ = Match(match_.position_at(0), match_.moves());
    count_result();
  } else if (const auto ply = undo_target()) {
    seek(*ply);
  }
}

void Cabinet::redo() {
  std::size_t ply = match_.cursor() + 1;
  while (ply < match_.moves().size() && !is_stop(ply)) ++ply;
  seek(ply);
}

void Cabinet::seek(std::size_t ply) {
  if (std::min(ply, match_.moves().size()) == match_.cursor()) return;
  abandon_search();
  match_.seek(ply);
  reviewing_ = !match_.at_end() && ai_to_move();
}

void Cabinet::note_advice() {
  if (!match_.moves().empty() && !match_.final_outcome()) mark_assisted();
}

bool Cabinet::ranked() const {
  return ranked_ && std::ranges::all_of(kSides, [this](Side side) {
           return !movers_[side] || *movers_[side] == seats_[side].player;
         });
}

void Cabinet::resume_ranked() {
  ranked_ = true;
  for (const Side side : kSides) movers_[side] = seats_[side].player;
}

void Cabinet::restart() { load(Match(match_.position_at(0))); }

void Cabinet::rematch() {
  swap_seats();
  restart();
}

void Cabinet::load(Match match) {
  abandon_search();
  const auto control = time_control();
  match_ = std::move(match);
  set_time_control(control);
  scores_.assign(match_.moves().size(), std::nullopt);
  for (const Side side : kSides) seats_[side].thought.reset();
  counted_.reset();
  reviewing_ = !match_.at_end() && ai_to_move();
  ++games_since_seed_;
  ++game_number_;
  undone_ = false;
  assisted_ = false;
  ranked_ = match_.moves().empty() && position().hash() == game_->start_position().hash();
  movers_ = {};
}

void Cabinet::set_paused(bool paused) {
  paused_ = paused;
  reviewing_ = false;
  stepping_ = false;
}

void Cabinet::step() { stepping_ = ai_to_move(); }

std::uint64_t Cabinet::seed_at(std::size_t cursor) const {
  return derive_seed(derive_seed(seed_, games_since_seed_), cursor);
}

void Cabinet::set_seed(std::uint64_t seed) {
  seed_ = seed;
  games_since_seed_ = 0;
}

void Cabinet::reset_scoreboard() {
  for (const Side side : kSides) seats_[side].wins = 0;
  draws_ = 0;
  counted_.reset();
}

std::optional<std::string> Cabinet::take_notice() { return std::exchange(notice_, std::nullopt); }

void Cabinet::start_search() {
  Seat& seat = seats_[position().side_to_move()];
  if (host_ && host_->hosts(seat.player)) {
    if (const auto move = host_->choose()) decided_ = Decision{*move};
    return;
  }
  seat.thought = Thought{position(), {.searching_depth = 1}};
  thinker_->start({.position = position(),
                   .player = seat.player,
                   .seed = seed_at(match_.cursor()),
                   .game = game_number_,
                   .clock = clock_ ? std::optional(clock()->time_left(position().side_to_move()))
                                   : std::nullopt,
                   .so_far = match_.so_far()});
  if (hurried_) thinker_->hurry();
  searching_ = true;
  search_seconds_ = 0;
}

void Cabinet::collect_news() {
  auto& thought = seats_[position().side_to_move()].thought;
  if (auto report = thinker_->take_progress()) thought = Thought{position(), std::move(*report)};

  const auto answer = thinker_->take_answer();
  if (!answer) return;
  searching_ = false;
  std::visit(Overloaded{[&](const Decision& decision) {
                          thought = Thought{position(), decision.report};
                          decided_ = decision;
                        },
                        [&](const Refusal& refusal) { recover_from(refusal); },
                        [&](const Thinker::Failure& failure) { halt(failure.message); }},
             *answer);
}

/// The game goes on with a value that fits.
void Cabinet::recover_from(const Refusal& refusal) {
  Seat& seat = seats_[position().side_to_move()];
  PlayerSpec player = seat.player.resolved();
  if (player.settings.integer(refusal.key()) == refusal.fitting()) {
    halt(refusal.what());
    return;
  }
  player.settings.set(refusal.key(), refusal.fitting());
  seat.player = std::move(player);
  notice_ = fmt::format("Refused: {}. Playing on with {}={}.", refusal.what(), refusal.key(),
                        refusal.fitting());
}

/// The game is kept, and waits for the user to change the player or to ask it again.
void Cabinet::halt(const std::string& why) {
  Seat& seat = seats_[position().side_to_move()];
  notice_ = fmt::format("{} cannot move: {}.", seat.player.label(), why);
  seat.thought.reset();
  abandon_search();
  reviewing_ = true;
}

void Cabinet::abandon_search() {
  if (searching_) {
    thinker_->cancel();
    for (const Side side : kSides) {
      if (auto& thought = seats_[side].thought) thought->report.searching_depth = 0;
    }
  }
  searching_ = false;
  decided_.reset();
  stepping_ = false;
  hurried_ = false;
  turn_seconds_ = 0;
}

void Cabinet::moved(std::optional<Score> score) {
  abandon_search();
  reviewing_ = false;
  if (const auto outcome = match_.outcome(); !outcome || outcome->reason != Reason::IllegalMove) {
    const Side mover = opponent(position().side_to_move());
    const PlayerSpec& player = seats_[mover].player;
    ranked_ = ranked_ && std::exchange(movers_[mover], player).value_or(player) == player;
    scores_.resize(match_.moves().size() - 1);
    scores_.push_back(score);
    if (clock_) clock_->moved(match_.cursor() - 1, mover);
  }
  scores_.resize(match_.moves().size());
  count_result();
}

/// A game counts once: playing on from an earlier move takes its result back.
void Cabinet::count_result() {
  const auto count = [this](const std::optional<Outcome>& outcome, int amount) {
    if (outcome) (outcome->winner ? seats_[*outcome->winner].wins : draws_) += amount;
  };
  count(counted_, -1);
  counted_ = match_.outcome();
  count(counted_, +1);
}

}  // namespace ply
