#pragma once

#include "games/catalog.hpp"
#include "training/training.hpp"

namespace ply::learn {

inline const Environment& test_environment() { return *find_game("tictactoe").environment; }
inline PlayerSpec spec_of(std::string_view text) {
  return test_environment().game().parse_player(text);
}

inline Observation board_after(std::string_view moves) {
  return test_environment().observe(test_environment().game().start_position().after(moves));
}

inline LearnerSnapshot trained(std::string_view player, std::string_view trainer, int games,
                               std::uint64_t seed = 1) {
  Training training{.games = games, .seed = seed};
  if (trainer != "self") training.trainer = spec_of(trainer);
  return train(test_environment(), LearnerSnapshot(spec_of(player)), training);
}

}  // namespace ply::learn
