#include "arena/series.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <unordered_set>

#include "ai/limits.hpp"
#include "ai/player_instance.hpp"
#include "core/job_queue.hpp"
#include "core/rng.hpp"
#include "rules/referee.hpp"

namespace ply {
namespace {

GameTree opening_of(const Series& series, int number) {
  const std::size_t pair = number / 2;
  if (!series.openings.empty()) return GameTree(series.openings[pair % series.openings.size()]);
  const GameModule& game = series.game;
  return GameTree(game.start_position(),
                  random_opening(game, game.opening_plies, derive_seed(~series.seed, pair)));
}

/// Equal for games with the same start, seats, moves and result.
std::uint64_t fingerprint_of(const SeriesGame& game, int half_points_earned) {
  std::uint64_t key = std::hash<std::string>()(game.record.start().text());
  key = derive_seed(derive_seed(key, game.player_side == Side::First ? 0 : 1), half_points_earned);
  for (const Move move : game.record.main_line()) key = derive_seed(key, code_of(move));
  return key;
}

/// Plays one game of a series.
class GameRunner {
 public:
  GameRunner(const Series& series, int number, PlayerInstance& player, PlayerInstance& rival,
             const std::stop_token& stop)
      : series_(&series),
        number_(number),
        referee_(GameCursor(opening_of(series, number))),
        player_(&player),
        rival_(&rival),
        control_{.stop = stop, .abandon = stop},
        seeds_(derive_seed(series.seed, number)),
        adjudicator_(series.adjudication) {
    referee_.set_time_control(series.time_control);
  }

  /// After a stop, the game is unfinished or its result is void.
  SeriesGame play() && {
    player_->new_game();
    rival_->new_game();
    while (!referee_.cursor().outcome() && !control_.stop.stop_requested()) {
      try {
        take_turn();
      } catch (const EngineFailure& failure) {
        referee_.forfeit(failure.reason());
        fault_ = failure.what();
      }
    }
    GameTree record = referee_.cursor().tree();
    record.info().game = series_->game.id;
    record.info().players[player_side()] = series_->player.text();
    record.info().players[opponent(player_side())] = series_->rival.text();
    return {number_, player_side(), std::move(record), std::move(fault_)};
  }

 private:
  Side player_side() const { return number_ % 2 == 0 ? Side::First : Side::Second; }

  void take_turn() {
    GameCursor& cursor = referee_.cursor();
    const Position position = cursor.position();
    const Side side = position.side_to_move();
    PlayerInstance& mover = side == player_side() ? *player_ : *rival_;
    const PlayerSpec& spec = side == player_side() ? series_->player : series_->rival;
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
    if (!referee_.spend(seconds, series_->margin_ms / 1000.0)) {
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

  const Series* series_;
  int number_;
  Referee referee_;
  PlayerInstance* player_;
  PlayerInstance* rival_;
  SearchControl control_;
  Rng seeds_;
  Adjudicator adjudicator_;
  std::string fault_;
};

/// Hands the games of a series out to threads, and gathers their results.
class SeriesRunner {
 public:
  using OnGame = std::function<void(const SeriesGame&, const Tally&)>;

  SeriesRunner(const Series& series, const OnGame& on_game)
      : series_(&series), on_game_(&on_game) {}

  Tally run(const std::stop_token& stop) {
    const std::stop_callback pass_on(stop, [this] { stop_.request_stop(); });
    std::vector<JobQueue> threads(std::max(1, std::min(series_->concurrency, series_->games)));
    std::vector<std::future<void>> ends;
    ends.reserve(threads.size());
    for (JobQueue& thread : threads) ends.push_back(thread.add([this] { work(); }));
    for (auto& end : ends) end.get();
    return tally_;
  }

 private:
  struct HalfPair {
    int half_points;
    std::uint64_t fingerprint;
  };

  void work() {
    try {
      PlayerInstance player;
      PlayerInstance rival;
      for (int number = next_++; number < series_->games; number = next_++) {
        const SeriesGame game = play(number, player, rival);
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

  SeriesGame play(int number, PlayerInstance& player, PlayerInstance& rival) const {
    const auto suspensions = [this] { return series_->suspensions ? series_->suspensions() : 0; };
    while (true) {
      const int before = suspensions();
      SeriesGame game = GameRunner(*series_, number, player, rival, stop_.get_token()).play();
      if (game.fault.empty() || suspensions() == before) return game;
    }
  }

  void count(const SeriesGame& game) {
    const Outcome outcome = *game.record.outcome();
    tally_.add(outcome, game.player_side);
    const bool on_players_turn = game.record.final_position().side_to_move() == game.player_side;
    (on_players_turn ? tally_.faults : tally_.rival_faults).add(outcome.reason);

    const int earned = half_points(outcome, game.player_side);
    const std::uint64_t fingerprint = fingerprint_of(game, earned);
    if (!seen_games_.insert(fingerprint).second) tally_.repeats.add(outcome, game.player_side);

    const auto [other, is_first] =
        half_played_pairs_.emplace(game.number / 2, HalfPair{earned, fingerprint});
    if (is_first) return;
    const int total = other->second.half_points + earned;
    ++tally_.pairs[total];
    if (!seen_pairs_.insert(other->second.fingerprint + fingerprint).second)
      ++tally_.repeats.pairs[total];
    half_played_pairs_.erase(other);
  }

  const Series* series_;
  const OnGame* on_game_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;
  std::mutex results_;
  Tally tally_;
  std::map<int, HalfPair> half_played_pairs_;
  std::unordered_set<std::uint64_t> seen_games_;
  std::unordered_set<std::uint64_t> seen_pairs_;
};

}  // namespace

Tally play_series(const Series& series,
                  const std::function<void(const SeriesGame&, const Tally&)>& on_game,
                  const std::stop_token& stop) {
  return SeriesRunner(series, on_game).run(stop);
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
