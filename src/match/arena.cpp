#include "match/arena.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "ai/limits.hpp"
#include "core/rng.hpp"
#include "match/agent.hpp"

namespace ply {
namespace {

Match opening_of(const Series& series, int number) {
  const std::size_t pair = number / 2;
  if (!series.openings.empty()) return Match(series.openings[pair % series.openings.size()]);
  const GameModule& game = series.game;
  return Match(game.start_position(),
               random_opening(game, game.opening_plies, derive_seed(~series.seed, pair)));
}

/// One game of a series, under its referee.
class Bout {
 public:
  Bout(const Series& series, int number, Agent& player, Agent& rival, const std::stop_token& stop)
      : series_(&series),
        game_{number, number % 2 == 0 ? Side::First : Side::Second, opening_of(series, number)},
        player_(&player),
        rival_(&rival),
        control_{.stop = stop, .abandon = stop},
        seeds_(derive_seed(series.seed, number)),
        adjudicator_(series.adjudication) {
    if (series.time_control) clock_.emplace(*series.time_control);
  }

  /// After a stop, the game is unfinished or its result is void.
  PlayedGame play() && {
    player_->new_game();
    rival_->new_game();
    while (!game_.match.outcome() && !control_.stop.stop_requested()) {
      try {
        take_turn();
      } catch (const Breakdown& breakdown) {
        forfeit(breakdown.reason(), breakdown.what());
      }
    }
    return std::move(game_);
  }

 private:
  void take_turn() {
    const Position position = game_.match.position();
    const Side side = position.side_to_move();
    Agent& agent = side == game_.player_side ? *player_ : *rival_;
    const PlayerSpec& spec = side == game_.player_side ? series_->player : series_->rival;
    const GameSoFar so_far = game_.match.so_far();
    control_.seed = seeds_.next();
    control_.so_far = &so_far;
    if (clock_) {
      control_.clock = clock_->time_left(side);
      agent.prepare(spec, control_.stop);
    }

    const Stopwatch stopwatch;
    const Decision decision = agent.decide(position, spec, control_);
    const MoveRecord record{decision.report.score, decision.report.depth, stopwatch.seconds()};
    if (!charge(side, record.seconds)) return;
    if (!game_.match.play(decision.move)) {
      forfeit(Reason::IllegalMove, "it chose an illegal move");
      return;
    }
    game_.records.push_back(record);
    if (const auto verdict = adjudicator_.observe(side, position.ply(), record.score)) {
      game_.match.end(*verdict);
    }
  }

  /// False when the flag has fallen.
  bool charge(Side side, double seconds) {
    if (!clock_) return true;
    const double overrun_ms = (seconds - clock_->seconds_left(side)) * 1000;
    if (overrun_ms > series_->margin_ms) {
      forfeit(Reason::OutOfTime, fmt::format("it overran its clock by {:.1f} ms", overrun_ms));
      return false;
    }
    clock_->spend(side, seconds);
    clock_->press(side);
    return true;
  }

  void forfeit(Reason reason, std::string fault) {
    game_.match.end(series_->game.forfeit(game_.match.position(), reason));
    game_.fault = std::move(fault);
  }

  const Series* series_;
  PlayedGame game_;
  Agent* player_;
  Agent* rival_;
  SearchControl control_;
  Rng seeds_;
  Adjudicator adjudicator_;
  std::optional<GameClock> clock_;
};

/// Hands the games of a series out to threads, and gathers their results.
class Arena {
 public:
  using OnGame = std::function<void(const PlayedGame&, const Tally&)>;

  Arena(const Series& series, const OnGame& on_game) : series_(&series), on_game_(&on_game) {}

  Tally run(const std::stop_token& stop) {
    const std::stop_callback pass_on(stop, [this] { stop_.request_stop(); });
    std::vector<std::future<void>> threads(
        std::max(1, std::min(series_->concurrency, series_->games)));
    for (auto& thread : threads) thread = std::async(std::launch::async, [this] { work(); });
    for (auto& thread : threads) thread.get();
    return tally_;
  }

 private:
  void work() {
    try {
      Agent player;
      Agent rival;
      for (int number = next_++; number < series_->games; number = next_++) {
        const PlayedGame game = play(number, player, rival);
        const std::scoped_lock lock(results_);
        if (stop_.stop_requested()) return;
        count(game);
        if (*on_game_) (*on_game_)(game, tally_);
        const auto& sprt = series_->sprt;
        if (sprt && sprt->verdict(tally_) != Sprt::Verdict::Undecided) stop_.request_stop();
      }
    } catch (...) {
      stop_.request_stop();
      throw;
    }
  }

  PlayedGame play(int number, Agent& player, Agent& rival) const {
    const auto suspensions = [this] { return series_->suspensions ? series_->suspensions() : 0; };
    while (true) {
      const int before = suspensions();
      PlayedGame game = Bout(*series_, number, player, rival, stop_.get_token()).play();
      if (game.fault.empty() || suspensions() == before) return game;
    }
  }

  void count(const PlayedGame& game) {
    const Outcome outcome = *game.match.outcome();
    tally_.add(outcome, game.player_side);
    const bool on_players_turn = game.match.position().side_to_move() == game.player_side;
    (on_players_turn ? tally_.faults : tally_.rival_faults).add(outcome.reason);

    const int earned = half_points(outcome, game.player_side);
    const auto [other_game, is_first] = half_played_pairs_.emplace(game.number / 2, earned);
    if (is_first) return;
    ++tally_.pairs[other_game->second + earned];
    half_played_pairs_.erase(other_game);
  }

  const Series* series_;
  const OnGame* on_game_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;
  std::mutex results_;
  Tally tally_;
  std::map<int, int> half_played_pairs_;  // to the half points of the finished game
};

}  // namespace

Tally play_series(const Series& series,
                  const std::function<void(const PlayedGame&, const Tally&)>& on_game,
                  const std::stop_token& stop) {
  return Arena(series, on_game).run(stop);
}

std::vector<Move> random_opening(const GameModule& game, int plies, std::uint64_t seed) {
  Rng rng(seed);
  while (true) {
    Match match(game.start_position());
    for (int ply = 0; ply < plies && !match.outcome(); ++ply) {
      match.play(rng.pick(match.position().legal_moves()));
    }
    if (!match.outcome()) return {match.moves().begin(), match.moves().end()};
  }
}

}  // namespace ply
