#include "games/chess/tune/self_play.hpp"

#include <memory>
#include <span>

#include "games/chess/engine/search/deepening.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess::engine {
namespace {

constexpr int kRandomPlies = 6;
constexpr int kLopsidedOpening = 430;
constexpr int kWonValue = 860;
/// To clear the tables takes longer than a quick game, so this many games share them.
constexpr std::size_t kGamesPerRound = 32;

Position play_opening(SelfPlayGame& game, Rng& rng) {
  Position position = start_position();
  for (std::size_t plies = kRandomPlies + rng.below(4); plies > 0 && !position.outcome(); --plies) {
    game.opening.push_back(rng.pick(position.legal_moves()));
    position = position.after(game.opening.back());
  }
  return position;
}

/// The result of a game that both sides have long agreed on, to save playing it out.
std::optional<double> agreed_result(std::span<const SelfPlayGame::ScoredMove> turns) {
  const auto lately_within = [&](std::size_t plies, int least, int most) {
    return turns.size() >= plies && std::ranges::all_of(turns.last(plies), [&](const auto& turn) {
             return turn.value >= least && turn.value <= most;
           });
  };
  if (lately_within(4, kWonValue, kMate)) return 1;
  if (lately_within(4, -kMate, -kWonValue)) return 0;
  if (turns.size() >= 60 && lately_within(10, -18, 18)) return 0.5;
  return std::nullopt;
}

/// Drives one searcher itself, since Engine's reports would cost more than searches so small.
class SelfPlayer {
 public:
  SelfPlayer(const SelfPlayOptions& terms, const std::shared_ptr<const Network>& network,
             const std::stop_token& stop)
      : terms_(terms), style_{.network = network}, control_{.stop = stop} {
    table_.prepare(1, {});
  }

  /// None after a stop.
  std::optional<SelfPlayGame> play(std::size_t number) {
    Rng rng(derive_seed(terms_.seed, number));
    while (!control_.stop.stop_requested()) {
      if (auto game = try_opening(rng)) return game;
    }
    return std::nullopt;
  }

 private:
  std::optional<SelfPlayGame> try_opening(Rng& rng) {
    SelfPlayGame game;
    Position position = play_opening(game, rng);
    if (position.outcome()) return std::nullopt;
    while (!position.outcome()) {
      game.turns.push_back(search(position));
      if (control_.stop.stop_requested() || std::abs(game.turns.front().value) > kLopsidedOpening) {
        return std::nullopt;
      }
      position = position.after(game.turns.back().move);
      if (const auto result = agreed_result(game.turns)) {
        game.result = *result;
        return game;
      }
    }
    const auto winner = position.outcome()->winner;
    game.result = winner ? static_cast<double>(winner == kWhite) : 0.5;
    return game;
  }

  /// Finishes the depth that passes the nodes, so that none of its work is wasted.
  SelfPlayGame::ScoredMove search(const Position& position) {
    Budget budget({}, control_, {});
    table_.begin_search(0);
    searcher_->begin(position, style_, budget);
    Deepening deepening(*searcher_, budget, searcher_->root_moves(), 1);
    for (int depth = 1; depth <= kMaxDepth && deepening.finish_depth(depth); ++depth) {
      if (std::cmp_greater_equal(searcher_->nodes(), terms_.nodes)) break;
    }
    const RootMove& best = deepening.moves().front();
    return {best.move, static_cast<std::int16_t>(position.side_to_move() == kWhite ? best.value
                                                                                   : -best.value)};
  }

  SelfPlayOptions terms_;
  Style style_;
  SearchControl control_;
  Table table_;
  std::unique_ptr<Searcher> searcher_ = std::make_unique<Searcher>(table_);
};

}  // namespace

void extend_self_play(SelfPlayFile& file, std::size_t games,
                      const std::shared_ptr<const Network>& network,
                      const std::function<void()>& on_game, const std::stop_token& stop) {
  // A round that was left unfinished is played again, to fill the tables as they were.
  std::size_t number = file.games.size() / kGamesPerRound * kGamesPerRound;
  for (std::optional<SelfPlayer> player; file.games.size() < games; ++number) {
    if (number % kGamesPerRound == 0) player.emplace(file.terms, network, stop);
    auto game = player->play(number);
    if (!game) return;
    if (number < file.games.size()) continue;
    file.games.push_back(std::move(*game));
    on_game();
  }
}

}  // namespace ply::chess::engine
