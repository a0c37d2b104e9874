#include "games/chess/tune/self_play.hpp"

#include <fstream>
#include <span>

#include "core/files.hpp"
#include "core/text.hpp"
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

SelfPlayGame play_game(Engine& engine, const SelfPlayOptions& terms, std::size_t number) {
  SelfPlayGame game;
  Rng rng(derive_seed(terms.seed, number));
  Position position = play_opening(game, rng);
  engine.new_game();
  while (!position.outcome()) {
    const Decision decision = engine.search(position, {.limits = {.nodes = terms.nodes}}, {});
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

void extend_self_play(SelfPlayFile& file, const std::string& path, std::size_t games,
                      const std::function<void()>& on_game) {
  // Writing it anew drops a line that was cut short.
  std::string text = header_line(file.terms);
  for (const SelfPlayGame& game : file.games) text += game_line(game);
  write_file(path, text);

  std::ofstream out(path, std::ios::app);
  Engine engine;
  engine.prepare(2, 1);
  while (file.games.size() < games) {
    file.games.push_back(play_game(engine, file.terms, file.games.size()));
    if (!(out << game_line(file.games.back()) << std::flush)) {
      throw std::runtime_error("cannot write to " + in_quotes(path));
    }
    on_game();
  }
}

}  // namespace ply::chess::engine
