#include "games/chess/view/miniature.hpp"

#include "games/chess/notation.hpp"
#include "games/chess/view/art.hpp"

namespace ply::chess {
namespace {

std::vector<std::string> pieces_on(const Position& position) {
  std::vector<std::string> art(kSquareCount);
  for (Square square = 0; square < kSquareCount; ++square) {
    if (const auto piece = position.state<Board>().piece_at(square)) {
      art[relative_square(kBlack, square)] = art_of(*piece);  // the eighth rank comes first
    }
  }
  return art;
}

constexpr ui::Miniature kMiniature{
    "art/chess/miniature.svg", kFiles, kRanks, 1.1f, pieces_on, ui::position_after_pass<Notation>};

}  // namespace

const ui::Miniature& miniature() { return kMiniature; }

}  // namespace ply::chess
