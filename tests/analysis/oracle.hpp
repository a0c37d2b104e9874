#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/analysis.hpp"
#include "analysis/analysis_config.hpp"
#include "support/positions.hpp"

namespace ply::test {

/// Exact values by trying everything. It shares nothing with the searches but the rules.
class Oracle {
 public:
  Score of_move(const Position& position, Move move) {
    const int value = after_move(position, move);
    if (value == 0) return Score::draw();
    return value > 0 ? Score::win(kWon - value) : Score::loss(kWon + value);
  }

 private:
  static constexpr int kWon = 100;

  int after_move(const Position& position, Move move) {
    const int reply = value_of(position.after(move));
    if (reply == 0) return 0;
    return reply > 0 ? 1 - reply : -1 - reply;
  }

  int value_of(const Position& position) {
    if (const auto outcome = position.outcome()) return outcome->winner ? -kWon : 0;
    if (const auto found = known_.find(position.hash()); found != known_.end())
      return found->second;
    int best = -kWon;
    for (const Move move : position.legal_moves())
      best = std::max(best, after_move(position, move));
    return known_[position.hash()] = best;
  }

  std::unordered_map<std::uint64_t, int> known_;
};

/// The one that the window uses.
inline analysis::Analyst usual_analyst(const GameModule& game) {
  std::vector<PlayerSpec> players;
  players.reserve(game.analysis_config->analysts.size());
  for (const std::string& spec : game.analysis_config->analysts)
    players.push_back(game.parse_player(spec));
  return analysis::Analyst(players);
}

}  // namespace ply::test
