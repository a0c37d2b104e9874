#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/engine/network/network.hpp"
#include "rules/move.hpp"

// The games that the evaluation is fitted to, and their file. docs/chess-training.md has the
// format.
namespace ply::chess::engine {

inline constexpr std::size_t kMaxSelfPlayMb = 1024;

/// With the evaluation and a game's number, this decides the whole game.
struct SelfPlayOptions {
  std::uint64_t seed = 0;
  int nodes = 0;  // the least for each move

  bool operator==(const SelfPlayOptions&) const = default;
};

/// Played from the start position.
struct SelfPlayGame {
  struct ScoredMove {
    Move move = Move::None;
    std::int16_t value = 0;  // that the search gave the position before the move, for White
  };

  std::vector<Move> opening;  // random
  std::vector<ScoredMove> turns;
  double result = 0;  // White's: 0, 0.5 or 1
};

struct SelfPlayFile {
  SelfPlayOptions terms;
  std::vector<SelfPlayGame> games;
};

std::string header_line(const SelfPlayOptions& terms);
std::string game_bytes(const SelfPlayGame& game);

/// Reads either version. Leaves out a last game that an interrupted run cut short. Throws
/// InputError, naming the line or the game.
SelfPlayFile parse_self_play(std::string_view text);
SelfPlayFile read_self_play(const std::string& path);

/// Plays the games that `file` lacks of `games`, calling `on_game` once each is added. A stop loses
/// only the game under way. With no network, the classic evaluation plays.
void extend_self_play(SelfPlayFile& file, std::size_t games,
                      const std::shared_ptr<const Network>& network,
                      const std::function<void()>& on_game, const std::stop_token& stop);

}  // namespace ply::chess::engine
