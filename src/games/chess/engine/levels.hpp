#pragma once

#include <array>
#include <string_view>

namespace ply::chess::engine {

struct Level {
  std::string_view options;  // of the player `engine`
  int rating;                // an estimate; docs/chess-engine.md says how it was measured
};

inline constexpr std::array<Level, 10> kLevels{{
    {"nodes=100,knowledge=30,noise=30,slack=560,haste=100,recaptures=off,mate_tables=off", 150},
    {"nodes=155,knowledge=36,noise=60,slack=285,haste=55,recaptures=off,mate_tables=off", 500},
    {"nodes=300,knowledge=48,noise=54,slack=195,haste=30,mate_tables=off", 950},
    {"nodes=620,knowledge=60,noise=45,slack=128,haste=13,finish_nodes=6000,mate_tables=off", 1300},
    {"nodes=1600,knowledge=72,noise=33,slack=78,haste=4,finish_nodes=6000,mate_tables=off", 1650},
    {"nodes=3600,knowledge=83,noise=21,slack=48,haste=1,finish_nodes=6000", 2000},
    {"nodes=7600,knowledge=93,noise=10,slack=30", 2300},
    {"nodes=22000,slack=12", 2700},
    {"nodes=110000,variety=12", 3100},
    {"variety=12", 3400},
}};

}  // namespace ply::chess::engine
