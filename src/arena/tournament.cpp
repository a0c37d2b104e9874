#include "arena/tournament.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <set>

#include "arena/game_runner.hpp"
#include "arena/scorekeeper.hpp"
#include "core/job_queue.hpp"

namespace ply {
namespace {

/// Every series plays a part of its games in each round, so that the table is fair when it is cut
/// short. The rounds are few, since each change of players may start two programs.
ScheduledGame scheduled_game(int number, int games_in_series, std::span<const Pairing> pairings) {
  constexpr int kMostRounds = 5;
  const int usual_part = 2 * ((games_in_series - 1) / (2 * kMostRounds) + 1);
  const int round_length = usual_part * static_cast<int>(pairings.size());
  const int played = number / round_length * usual_part;
  const int part = std::min(usual_part, games_in_series - played);
  const int in_round = number % round_length;

  ScheduledGame game{number, played + in_round % part, static_cast<std::size_t>(in_round / part)};
  game.players[game.player_side()] = pairings[game.pairing].player;
  game.players[opponent(game.player_side())] = pairings[game.pairing].rival;
  return game;
}

/// The two players that one thread keeps alive, with their tables or programs.
class LivePlayers {
 public:
  PerSide<PlayerInstance*> seat(const ScheduledGame& game) {
    if (slots_[0].player == game.players[Side::Second] ||
        slots_[1].player == game.players[Side::First]) {
      std::swap(slots_[0], slots_[1]);
    }
    PerSide<PlayerInstance*> seats;
    seats[Side::First] = slots_[0].taken_by(game.players[Side::First]);
    seats[Side::Second] = slots_[1].taken_by(game.players[Side::Second]);
    return seats;
  }

 private:
  struct Slot {
    std::optional<std::size_t> player;
    PlayerInstance instance;

    PlayerInstance* taken_by(std::size_t next) {
      if (std::exchange(player, next) != next) instance = PlayerInstance();
      return &instance;
    }
  };

  std::array<Slot, 2> slots_;
};

/// Hands the games out to threads, and gathers their results.
class TournamentRunner {
 public:
  TournamentRunner(const Tournament& tournament, const TournamentObserver& observer)
      : tournament_(&tournament),
        observer_(&observer),
        total_(static_cast<int>(tournament.total_games())),
        table_(tournament.blank_table()),
        decided_(table_.pairings.size()) {}

  Crosstable run(const std::stop_token& stop) && {
    const std::stop_callback pass_on(stop, [this] { stop_.request_stop(); });
    std::vector<JobQueue> threads(std::max(1, std::min(tournament_->concurrency, total_)));
    std::vector<std::future<void>> ends;
    ends.reserve(threads.size());
    for (JobQueue& thread : threads) ends.push_back(thread.add([this] { work(); }));
    for (auto& end : ends) end.get();
    return std::move(table_);
  }

 private:
  void work() {
    try {
      LivePlayers players;
      while (const auto scheduled = next_game()) finish(play(*scheduled, players.seat(*scheduled)));
    } catch (...) {
      stop_.request_stop();
      throw;
    }
  }

  std::optional<ScheduledGame> next_game() {
    const std::scoped_lock lock(mutex_);
    while (next_ < total_ && !stop_.stop_requested()) {
      const ScheduledGame game = scheduled_game(next_++, tournament_->games, table_.pairings);
      if (decided_[game.pairing]) continue;
      under_way_.insert(game.number);
      return game;
    }
    return std::nullopt;
  }

  SeriesGame play(const ScheduledGame& scheduled, PerSide<PlayerInstance*> seats) const {
    const auto suspensions = [this] {
      return tournament_->suspensions ? tournament_->suspensions() : 0;
    };
    while (true) {
      const int before = suspensions();
      SeriesGame game = play_game(*tournament_, scheduled, seats, *observer_, stop_.get_token());
      if (game.fault.empty() || suspensions() == before) return game;
    }
  }

  void finish(SeriesGame game) {
    const std::scoped_lock lock(mutex_);
    under_way_.erase(game.number);
    if (stop_.stop_requested() || decided_[game.pairing]) return;
    game.first_unfinished = under_way_.empty() ? next_ : *under_way_.begin();
    Tally& tally = table_.pairings[game.pairing].tally;
    scorekeeper_.count(game, tally);
    if (observer_->on_game) observer_->on_game(game, table_);

    const auto& sprt = tournament_->sprt;
    if (!sprt || sprt->verdict(tally) == Sprt::Verdict::Undecided) return;
    decided_[game.pairing] = true;
    if (std::ranges::count(decided_, false) == 0) stop_.request_stop();
  }

  const Tournament* tournament_;
  const TournamentObserver* observer_;
  int total_;
  std::stop_source stop_;

  std::mutex mutex_;  // for all that follows
  int next_ = 0;
  std::set<int> under_way_;
  Crosstable table_;
  std::vector<bool> decided_;  // for each pairing, by the SPRT
  Scorekeeper scorekeeper_;
};

}  // namespace

Crosstable play_tournament(const Tournament& tournament, const TournamentObserver& observer,
                           const std::stop_token& stop) {
  return TournamentRunner(tournament, observer).run(stop);
}

}  // namespace ply
