#include "games/connect4/tuning/book_building.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "games/connect4/solver/solver.hpp"

namespace ply::connect4 {
namespace {

/// The unfinished positions one move on, one of each mirror pair. They are sorted, which puts
/// like ones together and lets each profit from the table of the last.
std::vector<Node> next_layer(const std::vector<Node>& layer) {
  std::vector<Node> next;
  for (const Node& node : layer) {
    for (Cells moves = node.playable() & ~node.winning_moves(); moves; moves &= moves - 1) {
      const Node child = node.after(lowest_cell(moves));
      next.push_back(child.key() == child.mirror_key()
                         ? child
                         : Node::of(mirrored(child.own), mirrored(child.other)));
    }
  }
  std::ranges::sort(next, {}, &Node::key);
  next.erase(std::ranges::unique(next, {}, &Node::key).begin(), next.end());
  return next;
}

}  // namespace

void complete_book(Book& book, const BookBuilding& building,
                   const std::function<void(double)>& on_progress) {
  std::vector<std::vector<Node>> layers{{building.root}};
  for (int ply = building.root.ply; ply < building.plies; ++ply) {
    layers.push_back(next_layer(layers.back()));
  }

  Solver solver;
  solver.prepare(building.table_mb, building.stop);
  double done = 0;
  for (const auto& layer : layers | std::views::reverse) {
    for (const Node& node : layer) {
      ++done;
      if (book.find(node).exact()) continue;
      if (building.stop.stop_requested()) return;
      const Solution solution =
          solver.solve(node, {.threads = building.threads, .book = &book}, {.stop = building.stop});
      if (building.stop.stop_requested()) return;
      book.add(node, solution.value.lower);
      on_progress(std::min(done / static_cast<double>(layers.back().size()), 1.0));
    }
  }
}

}  // namespace ply::connect4
