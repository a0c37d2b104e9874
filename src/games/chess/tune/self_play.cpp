#include "games/chess/tune/self_play.hpp"

#include <span>

#include "games/chess/engine/engine.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess::engine {
namespace {

constexpr int kRandomPlies = 6;
constexpr int kWonValue = 900;

Position play_opening(SelfPlayGame& game, Rng& rng) {
  Position position = start_position();
  for (std::size_t plies = kRandomPlies + rng.below(4); plies > 0 && !position.outcome(); --plies) {
    game.opening.push_back(rng.pick(position.legal_moves()));
    position = position.after(game.opening.back());
  }
  return position;
}

int value_for_white(const Position& position, const SearchReport& report) {
  const Score score = report.score.value_or(Score{});
  const int value = score.proven() ? static_cast<int>(kMate * score.advantage(1)) : *score.value;
  return position.side_to_move() == kWhite ? value : -value;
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
  if (turns.size() >= 70 && lately_within(12, -15, 15)) return 0.5;
  return std::nullopt;
}

/// None after a stop.
std::optional<SelfPlayGame> play_game(Engine& engine, const SelfPlayOptions& terms,
                                      std::size_t number, const std::stop_token& stop) {
  SelfPlayGame game;
  Rng rng(derive_seed(terms.seed, number));
  Position position = play_opening(game, rng);
  engine.new_game();
  while (!position.outcome()) {
    const Decision decision =
        engine.search(position, {.limits = {.nodes = terms.nodes}}, {.stop = stop});
    if (stop.stop_requested()) return std::nullopt;
    game.turns.push_back({decision.move, value_for_white(position, decision.report)});
    position = position.after(decision.move);
    if (const auto result = agreed_result(game.turns)) {
      game.result = *result;
      return game;
    }
  }
  const auto winner = position.outcome()->winner;
  game.result = winner ? static_cast<double>(winner == kWhite) : 0.5;
  return game;
}

}  // namespace

void extend_self_play(SelfPlayFile& file, std::size_t games, const std::function<void()>& on_game,
                      const std::stop_token& stop) {
  Engine engine;
  engine.prepare(2, 1);
  while (file.games.size() < games) {
    auto game = play_game(engine, file.terms, file.games.size(), stop);
    if (!game) return;
    file.games.push_back(std::move(*game));
    on_game();
  }
}

}  // namespace ply::chess::engine
