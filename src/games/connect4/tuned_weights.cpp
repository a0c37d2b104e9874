// Written by `plyground-cli tune connect4`.
#include "games/connect4/evaluation.hpp"

namespace ply::connect4 {

const Weights kTunedWeights{{
    {40, -57},  // three
    {38, -29},  // two
    {31, -32},  // centre
    {500, 0},   // double_threat
    {30, 246},  // red_odd
    {29, -38},  // red_even
    {49, -29},  // yellow_odd
    {83, 55},   // yellow_even
    {24, -68},  // red
}};

}  // namespace ply::connect4
