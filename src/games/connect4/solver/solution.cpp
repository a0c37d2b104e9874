#include "games/connect4/solver/solution.hpp"

#include <tuple>

#include "games/connect4/solver/move_order.hpp"

namespace ply::connect4 {

// The winner's last disc is its number 22 - |value|.
int plies_to_end(int value, int ply) {
  const int winner_parity = (ply + (value < 0 ? 1 : 0)) % 2;
  return 2 * (Bounds::kLimit - std::abs(value)) + 1 + winner_parity - ply;
}

Solution::Solution(const Node& position, Bounds known)
    : root(position), value(known & position.static_bounds()) {
  for (int column = 0; column < kColumns; ++column) {
    const Cells cell = root.landing(column);
    if (!cell) continue;
    moves[column] = (cell & root.own_threats) ? Bounds::exactly(win_after(root.ply + 1))
                                              : -root.after(cell).static_bounds();
  }
  value = value & shown();
}

void Solution::learn(int column, Bounds bounds) {
  moves[column] = *moves[column] & bounds;
  value = value & shown();
}

Bounds Solution::shown() const {
  Bounds best = Bounds::exactly(-Bounds::kLimit);
  for (const auto& move : moves) {
    if (move) best = {std::max(best.lower, move->lower), std::max(best.upper, move->upper)};
  }
  return best & Bounds{.upper = value.upper};
}

bool Solution::meets(Goal goal) const {
  const Bounds best = shown();
  return best.exact() || (goal == Goal::Sign && (best.lower > 0 || best.upper < 0));
}

int Solution::depth() const {
  if (score_of(value, root.ply)) return kCellCount - root.ply;
  return std::min(plies_to_end(value.lower, root.ply), plies_to_end(value.upper, root.ply)) - 1;
}

Move Solution::best_move(Rng& rng) const {
  MoveList<kColumns> perfect;
  Move promising = Move::None;
  std::tuple<int, int, int> most_promise;
  // Even where it loses no later, a block gives the opponent the chance to miss the other win.
  const Cells blocks = root.winning_moves() ? 0 : root.playable() & root.other_threats;
  for (int column = 0; column < kColumns; ++column) {
    const Cells cell = (blocks ? blocks : root.playable()) & column_cells(column);
    if (!cell) continue;
    const auto [lower, upper] = *moves[column];
    if (lower >= value.upper) perfect.push_back(move_in(column));
    const std::tuple promise{std::max(lower, -1), std::min(upper, 0), move_rank(root, cell, 0)};
    if (promising != Move::None && promise <= most_promise) continue;
    promising = move_in(column);
    most_promise = promise;
  }
  return perfect.empty() ? promising : rng.pick(perfect);
}

std::optional<Score> score_of(Bounds value, int ply) {
  const auto plies = value.exact() ? std::optional(plies_to_end(value.lower, ply)) : std::nullopt;
  if (value.lower > 0) return Score::win(plies);
  if (value.upper < 0) return Score::loss(plies);
  return value.exact() ? std::optional(Score::draw()) : std::nullopt;
}

}  // namespace ply::connect4
