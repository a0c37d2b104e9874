#include "games/tictactoe/view/miniature.hpp"

#include "games/tictactoe/notation.hpp"

namespace ply::tictactoe {
namespace {

std::vector<std::string> marks_on(const Position& position) {
  std::vector<std::string> art(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (const auto side = position.state<Board>().at(cell)) {
      art[cell] = side == Side::First ? "art/tictactoe/cross.svg" : "art/tictactoe/nought.svg";
    }
  }
  return art;
}

constexpr ui::Miniature kMiniature{"art/tictactoe/miniature.svg",    3, 3, 1.3f, marks_on,
                                   ui::position_after_pass<Notation>};

}  // namespace

const ui::Miniature& miniature() { return kMiniature; }

}  // namespace ply::tictactoe
