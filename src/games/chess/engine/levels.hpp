#pragma once

#include <array>
#include <string_view>

namespace ply::chess::engine {

struct Level {
  std::string_view options;  // of the player `engine`
  int rating;                // an estimate; docs/chess-engine.md says how it was measured
};

inline constexpr std::array<Level, 10> kLevels{{
    {"nodes=100,knowledge=30,noise=30,slack=700,haste=100,recaptures=off", 0},
    {"nodes=150,knowledge=35,noise=60,slack=300,haste=55,recaptures=off", 0},
    {"nodes=200,knowledge=40,noise=60,slack=220,haste=25", 0},
    {"nodes=300,knowledge=50,noise=60,slack=160,haste=10,finish_nodes=6000", 0},
    {"nodes=500,knowledge=60,noise=50,slack=110,haste=3,finish_nodes=6000", 0},
    {"nodes=1000,knowledge=70,noise=40,slack=70,finish_nodes=6000", 0},
    {"nodes=2200,knowledge=80,noise=25,slack=35,variety=40,finish_nodes=6000", 0},
    {"nodes=5500,knowledge=90,noise=10,slack=10,variety=30,finish_nodes=6000", 0},
    {"nodes=16000,variety=25", 0},
    {"variety=12", 0},
}};

}  // namespace ply::chess::engine
