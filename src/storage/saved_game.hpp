#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/game_module.hpp"
#include "rules/game_clock.hpp"
#include "rules/game_cursor.hpp"

namespace ply {
class GameSession;
}

namespace ply::storage {

struct SavedClock {
  TimeControl control;
  /// Each side's seconds left at the game's last plies, ending with the final position. The move
  /// played from the first of them started the clocks. Empty for clocks that are still full.
  std::vector<PerSide<double>> seconds;

  bool operator==(const SavedClock&) const = default;
};

/// A game as a file holds it. It is only data: nothing in it runs until it is restored.
struct SavedGame {
  const GameModule* game;
  Position start;
  /// All legal, in turn.
  std::vector<Move> moves;
  /// A result that the board does not show, such as a resignation.
  std::optional<Outcome> verdict;
  /// Specs. One that is empty leaves its seat as it is.
  PerSide<std::string> players;
  Tags tags;
  std::optional<SavedClock> clock;
  /// The number of moves on the board, where that is not all of them.
  std::optional<std::size_t> cursor;
  bool assisted = false;
  bool ranked = false;

  /// At its cursor.
  GameCursor on_board() const;
  /// After all the moves.
  Position final_position() const;
  /// Empty when there is no such tag.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);
};

/// The moves, the cursor and the result, without players or clocks.
SavedGame capture(const GameModule& game, const GameCursor& cursor);
SavedGame capture(const GameSession& session);

enum class Origin : std::uint8_t {
  /// Any file that the user opens. It starts no program, names no file to load, asks for no more
  /// memory or threads than usual, and does not count for the ladder.
  Opened,
  /// The user's own data folder.
  Own,
};

/// Seats the player that `spec` names, as far as `origin` allows, or else the game's usual
/// opponent. Returns a sentence for the user if it is not as named, or else nothing.
std::string restore_seat(GameSession& session, Side side, std::string_view spec, Origin origin);

/// Replaces the session's game, seats and clocks. The session must be one for `saved.game`.
/// Returns what restore_seat() has to say.
std::string restore(GameSession& session, const SavedGame& saved, Origin origin = Origin::Opened);

}  // namespace ply::storage
