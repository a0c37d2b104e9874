#include "games/connect4/view/miniature.hpp"

#include "games/connect4/notation.hpp"

namespace ply::connect4 {
namespace {

std::vector<std::string> discs_on(const Position& position) {
  std::vector<std::string> art;
  for (int row = kRows - 1; row >= 0; --row) {
    for (int column = 0; column < kColumns; ++column) {
      const auto side = position.state<Board>().at(column, row);
      const char* disc =
          side == Side::First ? "art/connect4/disc_red.svg" : "art/connect4/disc_yellow.svg";
      art.emplace_back(side ? disc : "");
    }
  }
  return art;
}

constexpr ui::Miniature kMiniature{
    "art/connect4/miniature.svg",     kColumns, kRows, 0.9f, discs_on,
    ui::position_after_pass<Notation>};

}  // namespace

const ui::Miniature& miniature() { return kMiniature; }

}  // namespace ply::connect4
