#include "arena/game_runner.hpp"

#include <fmt/format.h>

#include "ai/limits.hpp"
#include "core/rng.hpp"
#include "rules/referee.hpp"

namespace ply {
namespace {

GameTree opening_of(const Tournament& tournament, int number_in_series) {
  const std::size_t pair = number_in_series / 2;
  const std::vector<Position>& given = tournament.openings;
  if (!given.empty()) return GameTree(given[pair % given.size()]);
  const GameModule& game = tournament.game;
  return GameTree(game.start_position(),
                  random_opening(game, game.opening_plies, derive_seed(~tournament.seed, pair)));
}

class GameRunner {
 public:
  GameRunner(const Tournament& tournament, const ScheduledGame& scheduled,
             PerSide<PlayerInstance*> seats, const std::stop_token& stop)
      : tournament_(&tournament),
        scheduled_(scheduled),
        referee_(GameCursor(opening_of(tournament, scheduled.number_in_series))),
        seats_(seats),
        control_{.stop = stop, .abandon = stop},
        seeds_(derive_seed(tournament.seed, scheduled.number)),
        adjudicator_(tournament.adjudication) {
    referee_.set_time_control(tournament.time_control);
  }

  SeriesGame play(const TournamentObserver& observer) && {
    for (const Side side : kSides) seats_[side]->new_game();
    while (!referee_.cursor().outcome() && !control_.stop.stop_requested()) {
      if (observer.on_turn) observer.on_turn(scheduled_, referee_.cursor());
      try {
        take_turn();
      } catch (const EngineFailure& failure) {
        referee_.forfeit(failure.reason());
        fault_ = failure.what();
      }
    }
    GameTree record = referee_.cursor().tree();
    record.info().game = tournament_->game.id;
    for (const Side side : kSides) record.info().players[side] = spec_of(side).text();
    return {scheduled_, std::move(record), std::move(fault_)};
  }

 private:
  const PlayerSpec& spec_of(Side side) const {
    return tournament_->players[scheduled_.players[side]];
  }

  void take_turn() {
    GameCursor& cursor = referee_.cursor();
    const Position position = cursor.position();
    const Side side = position.side_to_move();
    PlayerInstance& mover = *seats_[side];
    const PlayerSpec& spec = spec_of(side);
    const auto clock = referee_.clock();
    control_.seed = seeds_.next();
    control_.so_far = &cursor.tree();
    if (clock) {
      control_.clock = clock->time_left(side);
      mover.prepare(spec, control_.stop);
    }

    const Stopwatch stopwatch;
    const Decision decision = mover.decide(position, spec, control_);
    const double seconds = stopwatch.seconds();
    if (!referee_.spend(seconds, tournament_->margin_ms / 1000.0)) {
      fault_ = fmt::format("it overran its clock by {:.1f} ms",
                           (seconds - clock->seconds_left(side)) * 1000);
      return;
    }
    if (!referee_.play_or_forfeit(decision.move)) {
      fault_ = "it chose an illegal move";
      return;
    }
    Notes& notes = cursor.annotate(cursor.ply());
    notes.score = decision.report.score;
    notes.depth = decision.report.depth;
    notes.thinking_seconds = seconds;
    if (const auto verdict = adjudicator_.observe(side, position.ply(), notes.score)) {
      cursor.end(*verdict);
    }
  }

  const Tournament* tournament_;
  ScheduledGame scheduled_;
  Referee referee_;
  PerSide<PlayerInstance*> seats_;
  SearchControl control_;
  Rng seeds_;
  Adjudicator adjudicator_;
  std::string fault_;
};

}  // namespace

SeriesGame play_game(const Tournament& tournament, const ScheduledGame& scheduled,
                     PerSide<PlayerInstance*> seats, const TournamentObserver& observer,
                     const std::stop_token& stop) {
  return GameRunner(tournament, scheduled, seats, stop).play(observer);
}

std::vector<Move> random_opening(const GameModule& game, int plies, std::uint64_t seed) {
  Rng rng(seed);
  while (true) {
    GameCursor cursor(game.start_position());
    for (int ply = 0; ply < plies && !cursor.outcome(); ++ply) {
      cursor.play(rng.pick(cursor.position().legal_moves()));
    }
    if (!cursor.outcome()) return {cursor.moves().begin(), cursor.moves().end()};
  }
}

}  // namespace ply
