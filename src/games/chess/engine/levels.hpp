#pragma once

#include <array>
#include <string_view>

namespace ply::chess::engine {

struct Level {
  std::string_view options;  // of the player `engine`
  int rating;                // an estimate; docs/chess-engine.md says how it was measured
};

inline constexpr std::array<Level, 10> kLevels{{
    {"nodes=100,knowledge=30,noise=30,slack=650,haste=100,recaptures=off", -200},
    {"nodes=150,knowledge=35,noise=60,slack=330,haste=65,recaptures=off", 150},
    {"nodes=200,knowledge=40,noise=60,slack=260,haste=40", 450},
    {"nodes=300,knowledge=45,noise=60,slack=200,haste=22,finish_nodes=6000", 800},
    {"nodes=500,knowledge=55,noise=50,slack=150,haste=8,finish_nodes=6000", 1200},
    {"nodes=1100,knowledge=65,noise=40,slack=110,haste=3,finish_nodes=6000", 1600},
    {"nodes=2200,knowledge=75,noise=30,slack=75,finish_nodes=6000", 2100},
    {"nodes=4000,knowledge=80,noise=22,slack=52,finish_nodes=6000", 2450},
    {"nodes=8000,knowledge=90,noise=10,slack=28", 2750},
    {"variety=12", 3400},
}};

}  // namespace ply::chess::engine
