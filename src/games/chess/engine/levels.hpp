#pragma once

#include <array>
#include <string_view>

namespace ply::chess::engine {

struct Level {
  std::string_view options;  // of the player `engine`
  int rating;                // an estimate; docs/chess-engine.md says how it was measured
};

inline constexpr std::array<Level, 10> kLevels{{
    {"evaluation=classic,nodes=100,knowledge=30,noise=37,slack=695,haste=100,recaptures=off,mate_"
     "tables=off",
     150},
    {"evaluation=classic,nodes=155,knowledge=36,noise=74,slack=355,haste=55,recaptures=off,mate_"
     "tables=off",
     500},
    {"evaluation=classic,nodes=300,knowledge=48,noise=67,slack=240,haste=30,mate_tables=off", 950},
    {"evaluation=classic,nodes=620,knowledge=60,noise=56,slack=160,haste=13,finish_nodes=6000,mate_"
     "tables=off",
     1300},
    {"evaluation=classic,nodes=1600,knowledge=72,noise=41,slack=97,haste=4,finish_nodes=6000,mate_"
     "tables=off",
     1650},
    {"evaluation=classic,nodes=2900,knowledge=83,noise=26,slack=60,haste=1,finish_nodes=6000",
     2000},
    {"evaluation=classic,nodes=6100,knowledge=93,noise=12,slack=37", 2300},
    {"evaluation=classic,nodes=18000,slack=15,variety=35", 2700},
    {"evaluation=classic,nodes=90000,variety=35", 3100},
    {"variety=15", 3400},
}};

}  // namespace ply::chess::engine
