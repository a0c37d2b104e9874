#pragma once

#include <algorithm>
#include <bit>

#include "games/connect4/solver/node.hpp"

namespace ply::connect4 {

/// Four moves' worth of cells. The compiler maps it to whatever vector registers it may use.
using Lanes = Cells __attribute__((vector_size(32)));
inline constexpr int kLanes = 4;

/// Every bit set if `cells` is empty, and none otherwise.
constexpr Cells all_if_none(Cells cells) { return cells ? 0 : ~Cells{0}; }
inline Lanes all_if_none(Lanes cells) { return __builtin_convertvector(cells == 0, Lanes); }

/// The position after a safe move, or after each of several, as the player of that move sees it.
///
/// It includes what comes of *following up*: answering every reply in the same column, which
/// wins the mover every other cell. The opponent is granted all the rest, and every cell that is
/// playable now. If those hold no four, the mover cannot lose.
template <CellSets B>
struct Lookahead {
  static Lookahead of(const Node& node, B cell) {
    Lookahead p;
    p.cell = cell;
    p.own = node.own | cell;
    p.empty = (kAllCells ^ node.taken()) ^ cell;
    p.playable = playable_cells(node.taken() | cell);
    p.threats = completing_cells(p.own) & p.empty;

    const B blocks = p.playable & p.threats;
    p.safe_replies = (blocks | (p.playable & all_if_none(blocks))) & ~(p.threats >> 1) &
                     all_if_none(blocks & (blocks - 1));

    // The second player follows up on the even rows. The first is left with an odd number of
    // cells, and needs a threat on an odd row, in whose column it takes the odd rows.
    B rows = B{} | kEvenRows;
    B unsound{};
    if (node.ply % 2 == 0) {
      const B odd_threats = p.threats & kOddRows & ~p.playable;
      const B chosen = odd_threats & -odd_threats;
      const B spare_bit = (chosen + kAllCells) & ~kAllCells;
      rows ^= spare_bit - (spare_bit >> kRows);
      unsound = all_if_none(chosen);
    }
    p.claimed = rows & p.empty & ~p.playable;
    const B unreached = cells_above(p.threats & p.claimed);
    p.other_fours = four_starts(node.other | (p.empty & ~p.claimed & ~unreached));
    p.failure = p.other_fours | unsound;
    return p;
  }

  B cell;
  B own;
  B empty;
  B playable;
  B threats;
  B safe_replies;

  B claimed;      // the cells that following up wins
  B other_fours;  // what the opponent could make of the rest
  B failure;      // none if following up is sure not to lose
};

/// The least that a follow-up without failure is worth.
constexpr int follow_up_value(Cells own, Cells threats, Cells claimed) {
  if (!has_four(own | claimed)) return 0;

  // The game ends with the cells above the winning disc still empty, and each further threat
  // keeps two more so.
  const Cells unreached = cells_above(threats & claimed);
  const int by_threats =
      std::popcount(threats & claimed & ~unreached) + std::popcount(unreached) / 2;
  const int by_rows = 1 + static_cast<int>(has_four(own | (claimed & kBottomRow * 0b1111))) +
                      static_cast<int>(has_four(own | (claimed & kBottomRow * 0b11)));
  return std::max(by_threats, by_rows);
}

}  // namespace ply::connect4
