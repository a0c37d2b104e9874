#include "match/arena.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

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
        const auto outcome = game.match.outcome();
        if (!outcome || stop_.stop_requested()) return;
        tally_.add(*outcome, game.player_side);
        if (*on_game_) (*on_game_)(game, tally_);
      }
    } catch (...) {
      stop_.request_stop();
      throw;
    }
  }

  PlayedGame play(int number, Agent& player, Agent& rival) const {
    const Side player_side = number % 2 == 0 ? Side::First : Side::Second;
    Match match = opening_of(*series_, number);
    Rng seeds(derive_seed(series_->seed, number));
    player.new_game();
    rival.new_game();
    while (!match.outcome() && !stop_.stop_requested()) {
      const Position& position = match.position();
      const SearchControl control{.seed = seeds.next(), .stop = stop_.get_token()};
      match.judge(position.side_to_move() == player_side
                      ? player.decide(position, series_->player, control).move
                      : rival.decide(position, series_->rival, control).move);
    }
    return {number, player_side, std::move(match)};
  }

  const Series* series_;
  const OnGame* on_game_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;
  std::mutex results_;
  Tally tally_;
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
