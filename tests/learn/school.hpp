#pragma once

#include "games/catalog.hpp"
#include "match/learn/training.hpp"

namespace ply::learn {

inline const Course& test_course() { return *find_game("tictactoe").course; }
inline PlayerSpec spec_of(std::string_view text) { return test_course().game().parse_player(text); }

inline Sight board_after(std::string_view moves) {
  return test_course().see(test_course().game().start_position().after(moves));
}

inline Pupil trained(std::string_view player, std::string_view trainer, int games,
                     std::uint64_t seed = 1) {
  Training training{.games = games, .seed = seed};
  if (trainer != "self") training.trainer = spec_of(trainer);
  return train(test_course(), Pupil(spec_of(player)), training);
}

}  // namespace ply::learn
