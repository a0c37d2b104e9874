#pragma once

#include <array>
#include <string_view>

namespace ply::chess::engine {

struct Level {
  std::string_view options;  // of the player `engine`
  int rating;                // an estimate; docs/chess-engine.md says how it was measured
};

inline constexpr std::array<Level, 10> kLevels{{
    {"nodes=100,knowledge=30,noise=30,slack=560,haste=100,recaptures=off", 150},
    {"nodes=150,knowledge=35,noise=60,slack=300,haste=60,recaptures=off", 500},
    {"nodes=250,knowledge=45,noise=55,slack=220,haste=36", 850},
    {"nodes=450,knowledge=55,noise=50,slack=155,haste=19,finish_nodes=6000", 1200},
    {"nodes=900,knowledge=65,noise=40,slack=105,haste=9,finish_nodes=6000", 1550},
    {"nodes=2000,knowledge=75,noise=30,slack=70,haste=4,finish_nodes=6000", 1950},
    {"nodes=4500,knowledge=85,noise=18,slack=45,haste=1,finish_nodes=6000", 2300},
    {"nodes=9000,knowledge=95,noise=8,slack=25", 2650},
    {"nodes=18000,slack=14", 3000},
    {"variety=12", 3400},
}};

}  // namespace ply::chess::engine
