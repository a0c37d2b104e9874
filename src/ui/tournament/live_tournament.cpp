#include "ui/tournament/live_tournament.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>

#include "ai/outside/console.hpp"
#include "core/text.hpp"
#include "storage/comparison.hpp"

namespace ply::ui {

/// What each program printed last, which after a crash is its traceback.
class LastPrinted {
 public:
  std::string take(const std::string& program) {
    const std::scoped_lock lock(mutex_);
    return join(std::exchange(lines_[program], {}), "\n");
  }

 private:
  void hear(const std::string& program, const outside::ConsoleLine& line) {
    constexpr std::size_t kKept = 12;
    if (line.kind != outside::ConsoleLine::Kind::Printed) return;
    const std::scoped_lock lock(mutex_);
    std::vector<std::string>& lines = lines_[program];
    if (lines.size() == kKept) lines.erase(lines.begin());
    lines.push_back(line.text.substr(0, 200));
  }

  std::mutex mutex_;
  std::map<std::string, std::vector<std::string>> lines_;
  outside::ConsoleListener listener_{std::bind_front(&LastPrinted::hear, this)};
};

namespace {

void pause_for_audience(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(500),
                                         [] { return false; });
}

GameTree kept_record(const Tournament& tournament, const KeptGame& game) {
  GameTree record(tournament.game.start_position(), game.moves);
  GameInfo& info = record.info();
  info.game = tournament.game.id;
  if (!record.outcome()) info.verdict = game.outcome;
  info.tags = {{"Event", "Plyground tournament"}, {"Round", std::to_string(game.number + 1)}};
  for (const Side side : kSides) {
    const PlayerSpec& player = tournament.players[game.players[side]];
    info.players[side] = player.text();
    info.set_tag(storage::name_tag(side), player.caption());
  }
  return record;
}

}  // namespace

/// The job fills `games` from the front, and never touches one that `finished` has counted.
struct LiveTournament::Shared {
  explicit Shared(Tournament tournament) : terms(std::move(tournament)) {}

  void play(const std::stop_token& stop) {
    games.resize(terms.total_games());
    LastPrinted printed;
    const auto on_game = [&](const SeriesGame& game, const Crosstable& table) {
      const std::size_t culprit = game.culprit();
      games[finished] = {
          static_cast<const ScheduledGame&>(game),
          game.record.main_line(),
          game.record.outcome().value(),
          game.fault,
          game.fault.empty() ? "" : printed.take(terms.players[culprit].own_program()),
          culprit,
          table.pairings[game.pairing].tally};
      ++finished;
      if (slow) show(game, game.record.final_position(), stop);
    };
    const auto on_turn = [&](const ScheduledGame& game, const GameCursor& cursor) {
      show(game, cursor.position(), stop);
    };
    play_tournament(terms, {on_game, on_turn}, stop);
  }

  void show(const ScheduledGame& game, const Position& position, const std::stop_token& stop) {
    under_way.put({game, position});
    if (slow) pause_for_audience(stop);
  }

  const Tournament terms;
  std::vector<KeptGame> games;
  std::atomic<std::size_t> finished = 0;
  std::atomic<bool> slow = false;
  Mailbox<GameUnderWay> under_way;
};

void LiveTournament::start(Tournament tournament) {
  tournament.concurrency = 1;  // so the games finish in order, and one board can show them all
  shared_ = std::make_shared<Shared>(std::move(tournament));
  shared_->slow = slow_;
  seen_ = 0;
  table_ = terms().blank_table();
  standings_ = table_->standings();
  sweeps_ = sweeps_among(terms().players);
  under_way_.reset();
  job_.start([shared = shared_](const std::stop_token& stop, const auto& /*post*/) {
    shared->play(stop);
  });
}

void LiveTournament::update() {
  if (!shared_) return;
  job_.poll();
  if (const auto latest = shared_->under_way.take()) under_way_ = std::move(*latest);
  if (!running()) under_way_.reset();
  const std::size_t finished = shared_->finished;
  if (finished == seen_) return;
  for (; seen_ < finished; ++seen_) {
    const KeptGame& game = shared_->games[seen_];
    table_->pairings[game.pairing].tally = game.tally;
  }
  standings_ = table_->standings();
}

void LiveTournament::set_slow(bool slow) {
  slow_ = slow;
  if (shared_) shared_->slow = slow;
}

const Tournament& LiveTournament::terms() const { return shared_->terms; }

std::span<const KeptGame> LiveTournament::games() const {
  if (seen_ == 0) return {};  // the job may still be making room for them
  return {shared_->games.data(), seen_};
}

GameTree LiveTournament::record_of(const KeptGame& game) const {
  return kept_record(terms(), game);
}

std::function<void(const std::function<void(GameTree)>&)> LiveTournament::records() const {
  return [shared = shared_, finished = games()](const auto& take) {
    for (const KeptGame& game : finished) take(kept_record(shared->terms, game));
  };
}

}  // namespace ply::ui
