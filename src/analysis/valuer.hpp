#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "ai/player_instance.hpp"
#include "play/game_module.hpp"

namespace ply::analysis {

/// What a position is worth to the side to move.
struct PositionValue {
  std::optional<Score> score{};
  /// The best play from it. Empty at the end of the game.
  std::vector<Move> line{};
  /// Its first move was played, and was a hard one to find where all others are mistakes.
  bool only_move = false;

  bool operator==(const PositionValue&) const = default;
};

/// Asks one player about the positions of a game, with more or less care.
class Valuer {
 public:
  /// A player with a limit of nodes gets a quarter of them, all, or twice as many. Any other
  /// searches alike at each.
  enum class Effort : std::uint8_t { Quick, Usual, Deep };

  /// `game` and `instance` must outlive it. Throws as require_scores does.
  Valuer(const GameModule& game, PlayerInstance& instance, const PlayerSpec& player,
         std::uint64_t seed = 0, std::stop_token stop = {});

  const GameModule& game() const { return *game_; }
  bool stopped() const { return control_.stop.stop_requested(); }
  bool has_efforts() const;
  /// The nodes searched so far, in searches of the usual effort. 0 without efforts.
  double spent() const;

  /// `position` has a legal move.
  PositionValue value(const Position& position, Effort effort);
  /// The same, if every other move loses at least that much of the winning chances.
  std::optional<PositionValue> clear_best(const Position& position, double least_loss,
                                          Effort effort);
  /// Whether a look of a ply or two finds the move.
  bool is_obvious(const Position& position, Move move);

 private:
  PlayerSpec player_at(Effort effort) const;
  Decision decide(const Position& position, const PlayerSpec& player);
  PositionValue ask(const Position& position, const PlayerSpec& player);

  const GameModule* game_;
  PlayerInstance* instance_;
  PlayerInstance glancer_;  // apart, so that its table holds nothing deep
  PlayerSpec player_;
  SearchControl control_;
  std::uint64_t nodes_ = 0;
};

}  // namespace ply::analysis
