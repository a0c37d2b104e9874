#pragma once

#include <algorithm>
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
    const int size = std::abs(value);
    const Score win =
        size > kWon ? Score{Score::Kind::Win, std::nullopt, size - kWon} : Score::win(kWon - size);
    return value > 0 ? win : -win;
  }

  Score of_position(const Position& position) {
    return of_move(position, std::ranges::max(position.legal_moves(), {}, [&](Move move) {
                     return after_move(position, move);
                   }));
  }

 private:
  /// A win is worth this plus its margin or, without one, this less its length in plies.
  static constexpr int kWon = 100;

  int after_move(const Position& position, Move move) {
    const int reply = value_of(position.after(move));
    if (reply == 0 || std::abs(reply) > kWon) return -reply;
    return reply > 0 ? 1 - reply : -1 - reply;
  }

  int value_of(const Position& position) {
    if (const auto outcome = position.outcome()) {
      if (!outcome->winner) return 0;
      return (kWon + outcome->margin) * (outcome->winner == position.side_to_move() ? 1 : -1);
    }
    if (const auto found = known_.find(position.hash()); found != known_.end()) {
      return found->second;
    }
    int best = -2 * kWon;
    for (const Move move : position.legal_moves()) {
      best = std::max(best, after_move(position, move));
    }
    return known_[position.hash()] = best;
  }

  std::unordered_map<std::uint64_t, int> known_;
};

/// The analyst that the window uses.
inline analysis::Analyst usual_analyst(const GameModule& game) {
  std::vector<PlayerSpec> players;
  players.reserve(game.analysis_config->analysts.size());
  for (const std::string& spec : game.analysis_config->analysts)
    players.push_back(game.parse_player(spec));
  return analysis::Analyst(players);
}

}  // namespace ply::test
