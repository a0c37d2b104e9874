#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "play/game_session.hpp"
#include "rules/game_tree.hpp"

// A stored game is only data. These put it back into play.
namespace ply::storage {

enum class Origin : std::uint8_t {
  /// Any file that the user opens. It starts no program, names no file to load, retunes no learner,
  /// asks for no more memory or threads than usual, and does not count for the ladder.
  Opened,
  /// The user's own data folder.
  Own,
};

bool is_outside_program(const PlayerType& type);
/// Puts back to their defaults the settings that Origin::Opened does not allow, and returns their
/// keys. Throws InputError for an outside program.
std::vector<std::string> confine(PlayerSpec& player);

/// Seats the player that `spec` names, as far as `origin` allows, or else the game's usual
/// opponent. Returns a sentence for the user if it is not as named, or else nothing.
std::string restore_seat(GameSession& session, Side side, std::string_view spec, Origin origin);

/// Replaces the session's game, seats and clocks. The session must be one for that kind of game.
/// Returns what restore_seat() has to say.
std::string restore(GameSession& session, GameTree game, Origin origin = Origin::Opened);

}  // namespace ply::storage
