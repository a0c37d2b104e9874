#include "play/game_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ai/outside/agent_program.hpp"
#include "core/rng.hpp"
#include "play/ai_runner.hpp"
#include "play/concessions.hpp"
#include "play/levels.hpp"

namespace ply {
namespace {

/// Long enough to read that a side must pass.
constexpr double kPassSeconds = 1.5;

/// Whether somebody played it, as opposed to moves that were only entered on a board.
bool is_played_game(const GameInfo& info) {
  return info.verdict || info.players != PerSide<std::string>() || !info.tag("Result").empty();
}

}  // namespace

GameSession::GameSession(const GameModule& game, std::uint64_t seed, Notices& notices)
    : game_(&game),
      notices_(&notices),
      referee_(GameCursor(game.start_position())),
      seats_{{Seat{game.parse_player("human")}, Seat{game.parse_player(game.default_opponent)}}},
      seed_(seed),
      ai_(std::make_unique<AiRunner>()) {}

GameSession::~GameSession() = default;

void GameSession::update(double seconds) {
  const bool clock_ran = clock_running();
  collect_search();
  if (clock_ran && !cursor().outcome()) charge_clock(seconds);
  if (!thinking() && !passing()) return;

  turn_seconds_ += seconds;
  if (passing() && turn_seconds_ >= kPassSeconds) {
    turn_seconds_ = 0;
    play(position().forced_pass().value());
  }
  double pace = host_ ? host_->pace().value_or(pace_) : pace_;
  if (pace > 0 && has_human() && position().forced_pass()) pace = std::max(pace, kPassSeconds);
  const bool due = ai_->hurried() || stepping_ || (turn_seconds_ >= pace && !deliberating());
  if (ai_->decision() && due) play_decision(*ai_->decision());
  if (thinking() && !ai_->searching() && !ai_->decision()) start_search();
}

void GameSession::charge_clock(double seconds) {
  const double spent = std::max(ai_->chargeable(seconds), std::min(seconds, deliberation_left()));
  turn_charged_ += spent;
  if (!referee_.spend(spent)) end_turn();
}

/// Waiting never takes more than half of the time that is left, so it cannot lose the game.
double GameSession::deliberation_left() const {
  constexpr double kRoundingError = 1e-6;
  if (!ai_->decision() || ai_->hurried() || !lone_human()) return 0;
  if (!referee_.clocks_started() || cursor().fixed()) return 0;
  const double had = referee_.clock()->seconds_left(position().side_to_move()) + turn_charged_;
  const double left = std::min(ai_->decision()->deliberation_seconds, had / 2) - turn_charged_;
  return left > kRoundingError ? left : 0;
}

GameTree GameSession::record() const {
  GameTree tree = cursor().bookmarked();
  GameInfo& info = tree.info();
  info.game = game_->id;
  const bool named = cursor().finished() && info.players != PerSide<std::string>();
  if (!analysing_ && !named) name_players(info);
  return tree;
}

void GameSession::name_players(GameInfo& info) const {
  for (const Side side : kSides) info.players[side] = seats_[side].player.text();
  info.assisted = assisted();
  info.ranked = ranked();
}

void GameSession::make_analysis_board() {
  analysing_ = true;
  for (const Side side : kSides) set_player(side, game_->parse_player("human"));
}

std::vector<std::optional<Score>> GameSession::scores() const {
  std::vector<std::optional<Score>> scores;
  for (std::size_t ply = 0; ply < cursor().moves().size(); ++ply) {
    const auto& score = cursor().notes_at(ply + 1).score;
    const bool by_second = cursor().position_at(ply).side_to_move() == Side::Second;
    scores.push_back(score && by_second ? -*score : score);
  }
  return scores;
}

void GameSession::set_player(Side side, PlayerSpec player) {
  if (seats_[side].player == player || (analysing_ && !player.is_human())) return;
  seats_[side] = {std::move(player)};
  if (side == position().side_to_move()) {
    abandon_search();
    reviewing_ = false;
  }
}

void GameSession::swap_seats() {
  abandon_search();
  reviewing_ = false;
  std::swap(seats_[Side::First], seats_[Side::Second]);
  scoreboard_.swap_sides();
}

bool GameSession::has_human() const {
  return seats_[Side::First].player.is_human() || seats_[Side::Second].player.is_human();
}

std::optional<Side> GameSession::lone_human() const {
  const bool first = seats_[Side::First].player.is_human();
  if (first == seats_[Side::Second].player.is_human()) return std::nullopt;
  return first ? Side::First : Side::Second;
}

bool GameSession::human_to_move() const {
  return seats_[position().side_to_move()].player.is_human() && !ending();
}

bool GameSession::ai_to_move() const {
  return !seats_[position().side_to_move()].player.is_human() && !cursor().outcome();
}

bool GameSession::thinking() const { return ai_to_move() && (!paused() || stepping_); }

bool GameSession::passing() const {
  return human_to_move() && cursor().at_end() && !paused() && position().forced_pass();
}

bool GameSession::play(Move move) {
  if (analysing_) return referee_.cursor().explore(move);
  const Side mover = position().side_to_move();
  if (!human_to_move() || !referee_.play(move)) return false;
  if (referee_.time_control()) paused_ = false;  // or the game would go on with its clocks stopped
  fair_play_.note_move(mover, seats_[mover].player);
  end_turn();
  return true;
}

void GameSession::move_now() {
  if (!ai_to_move()) return;
  step();
  if (!ai_->decision()) mark_assisted();
  ai_->hurry();
}

void GameSession::abandon_search() {
  for (const Side side : kSides) {
    if (auto& search = seats_[side].search) search->report.searching_depth = 0;
  }
  ai_->cancel();
  stepping_ = false;
  turn_seconds_ = 0;
}

bool GameSession::can_resign() const {
  return has_human() && !analysing_ && cursor().at_end() && cursor().ply() >= 2 && !ending();
}

void GameSession::resign() {
  if (!can_resign()) return;
  const Side mover = position().side_to_move();
  referee_.cursor().end({human_to_move() ? opponent(mover) : mover, Reason::Resignation});
  end_turn();
}

bool GameSession::can_offer_draw() const {
  constexpr std::size_t kPliesBetweenOffers = 10;
  const bool too_soon = declined_at_ && cursor().ply() < *declined_at_ + kPliesBetweenOffers;
  return game_->ends_by_agreement && can_resign() && !draw_offered_ && !too_soon;
}

void GameSession::offer_draw() {
  if (!can_offer_draw()) return;
  const auto human = lone_human();
  if (!human_to_move()) {
    draw_offered_ = true;
  } else if (!human || accepts_draw(*game_, cursor(), opponent(*human))) {
    referee_.cursor().end({std::nullopt, Reason::Agreement});
    end_turn();
  } else {
    declined_at_ = cursor().ply();
  }
}

/// True if the AI ends the game, in place of playing its move.
bool GameSession::concede(const Decision& decision) {
  if (!lone_human()) return false;
  const Side mover = position().side_to_move();
  const std::optional<Score>& score = decision.report.score;
  if (draw_offered_ && accepts_draw(*game_, cursor(), mover, score)) {
    referee_.cursor().end({std::nullopt, Reason::Agreement});
  } else if (resigns(*game_, referee_, seats_[mover].player, score)) {
    referee_.cursor().end({opponent(mover), Reason::Resignation});
  } else if (draw_offered_) {
    declined_at_ = cursor().ply() + 1;
  }
  return cursor().outcome().has_value();
}

bool GameSession::ended_by_choice() const {
  const auto outcome = cursor().outcome();
  return outcome &&
         (outcome->reason == Reason::Resignation || outcome->reason == Reason::Agreement);
}

void GameSession::set_time_control(const std::optional<TimeControl>& control) {
  abandon_search();
  next_time_control_ = control;
  if (!cursor().finished()) referee_.set_time_control(control);
}

bool GameSession::clock_running() const {
  if (analysing_ || !referee_.clocks_started() || cursor().fixed() || passing()) return false;
  if (human_to_move()) return at_latest_move() && !paused() && !clock_held_;
  return thinking() && (deliberating() || (ai_->searching() && !ai_->preparing()));
}

/// In an unfinished game, the end of a line that was taken back is only being looked at.
bool GameSession::at_latest_move() const {
  return cursor().at_end() && (cursor().finished() || cursor().on_main_line());
}

bool GameSession::undo_stops_at(std::size_t ply) const {
  const Side side = cursor().position_at(ply).side_to_move();
  if (has_human() && !analysing_ && cursor().position_at(ply).forced_pass()) return false;
  return seats_[side].player.is_human() || !seats_[opponent(side)].player.is_human();
}

std::optional<std::size_t> GameSession::undo_target() const {
  for (std::size_t ply = cursor().ply(); ply-- > 0;) {
    if (undo_stops_at(ply)) return ply;
  }
  return std::nullopt;
}

bool GameSession::can_undo() const { return ended_by_choice() || undo_target().has_value(); }

void GameSession::undo() {
  if (!can_undo()) return;
  undone_ = true;
  mark_assisted();
  draw_offered_ = false;
  declined_at_.reset();
  turn_charged_ = 0;
  if (ended_by_choice()) {
    referee_.cursor().reopen();
  } else if (const auto ply = undo_target()) {
    seek(*ply);
  }
}

void GameSession::redo() {
  std::size_t ply = cursor().ply() + 1;
  while (ply < cursor().moves().size() && !undo_stops_at(ply)) ++ply;
  seek(ply);
}

void GameSession::seek(std::size_t ply) {
  if (std::min(ply, cursor().moves().size()) == cursor().ply()) return;
  abandon_search();
  referee_.cursor().seek(ply);
  reviewing_ = ai_to_move() && !at_latest_move();
}

void GameSession::go_to(NodeId node) {
  abandon_search();
  referee_.cursor().follow(node);
  reviewing_ = ai_to_move() && !(cursor().at_end() && cursor().on_main_line());
}

void GameSession::mark_assisted() {
  if (has_human()) fair_play_.note_help();
}

void GameSession::note_advice() {
  if (!cursor().moves().empty() && !cursor().final_outcome()) mark_assisted();
}

bool GameSession::veiled() const {
  const auto human = lone_human();
  if (!human || unveiled_ || cursor().finished() || !ranked()) return false;
  const PlayerSpec& ai = seats_[opponent(*human)].player;
  return plain_level(ai) || rating_of(ai);
}

void GameSession::unveil() {
  if (!veiled()) return;
  unveiled_ = true;
  mark_assisted();
}

bool GameSession::ranked() const {
  return fair_play_.ranked(seats_[Side::First].player, seats_[Side::Second].player);
}

void GameSession::load(GameTree game) {
  abandon_search();
  referee_ = Referee(GameCursor(std::move(game)));
  if (analysing_) {
    referee_.cursor().info().game = game_->id;
    if (!is_played_game(cursor().tree().info())) referee_.cursor().treat_as_unfinished();
  } else if (referee_.time_control()) {
    next_time_control_ = referee_.time_control();
  } else {
    set_time_control(next_time_control_);
  }
  result_entered_ = cursor().finished();
  for (const Side side : kSides) seats_[side].search.reset();
  scoreboard_.next_game();
  reviewing_ = !cursor().at_end() && ai_to_move();
  ++games_since_seed_;
  ++game_number_;
  undone_ = unveiled_ = draw_offered_ = false;
  declined_at_.reset();
  turn_charged_ = 0;

  const GameInfo& info = cursor().tree().info();
  const bool begun = !cursor().moves().empty();
  fair_play_ = FairPlay(begun ? info.ranked : position().hash() == game_->start_position().hash());
  if (begun) {
    for (const Side side : kSides) fair_play_.note_move(side, seats_[side].player);
  }
  if (info.assisted) mark_assisted();
}

void GameSession::restart() { load(GameTree(cursor().tree().start())); }

void GameSession::rematch() {
  swap_seats();
  restart();
}

void GameSession::set_paused(bool paused) {
  paused_ = paused;
  reviewing_ = false;
  stepping_ = false;
}

void GameSession::set_seed(std::uint64_t seed) {
  seed_ = seed;
  games_since_seed_ = 0;
}

std::uint64_t GameSession::seed_at(std::size_t ply) const {
  return derive_seed(derive_seed(seed_, games_since_seed_), ply);
}

void GameSession::start_search() {
  Seat& seat = seat_to_move();
  if (host_ && host_->hosts(seat.player)) {
    if (const auto move = host_->choose()) ai_->decide(*move);
    return;
  }
  seat.search = SeatSearch{position(), {.searching_depth = 1}};
  const auto clock = referee_.clock();
  ai_->start(
      {.position = position(),
       .so_far = cursor().so_far(),
       .player = seat.player,
       .seed = seed_at(cursor().ply()),
       .game_number = game_number_,
       .clock = clock ? std::optional(clock->time_left(position().side_to_move())) : std::nullopt});
}

void GameSession::collect_search() {
  try {
    if (auto report = ai_->poll()) seat_to_move().search = {position(), std::move(*report)};
  } catch (const MemoryLimitError& error) {
    recover_from(error);
  } catch (const outside::AgentFailure& failure) {
    notices_->post(fmt::format("{} loses: {}.", seat_to_move().player.label(), failure.what()));
    seat_to_move().search.reset();
    referee_.forfeit(failure.reason());
    end_turn();
  } catch (const std::exception& error) {
    halt(error.what());
  }
}

void GameSession::play_decision(const Decision& decision) {
  const Side mover = position().side_to_move();
  if (!concede(decision) && referee_.play_or_forfeit(decision.move)) {
    fair_play_.note_move(mover, seats_[mover].player);
    Notes& notes = referee_.cursor().annotate(cursor().ply());
    notes.score = decision.report.score;
    notes.depth = decision.report.depth;
  }
  end_turn();
}

/// The game goes on with a value that fits.
void GameSession::recover_from(const MemoryLimitError& error) {
  PlayerSpec player = seat_to_move().player.resolved();
  player.name = seat_to_move().player.name;
  if (player.settings.integer(error.key()) == error.fitting()) {
    halt(error.what());
    return;
  }
  player.settings.set(error.key(), error.fitting());
  seat_to_move().player = std::move(player);
  notices_->post(fmt::format("Refused: {}. Playing on with {}={}.", error.what(), error.key(),
                             error.fitting()));
}

/// The game is kept, and waits for the user to change the player or to ask it again.
void GameSession::halt(const std::string& why) {
  notices_->post(fmt::format("{} cannot move: {}.", seat_to_move().player.label(), why));
  seat_to_move().search.reset();
  abandon_search();
  reviewing_ = true;
}

void GameSession::end_turn() {
  abandon_search();
  reviewing_ = draw_offered_ = false;
  turn_charged_ = 0;
  if (!cursor().finished() || std::exchange(result_entered_, true)) return;
  scoreboard_.set_result(cursor().outcome());
  name_players(referee_.cursor().info());
}

}  // namespace ply
