#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "ai/breakdown.hpp"
#include "core/settings.hpp"
#include "games/tictactoe/board.hpp"

namespace ply::tictactoe {

/// Counts the lines that each side can still complete. Only a search cut short needs it.
class Evaluation {
 public:
  static SettingTable settings() {
    const IntegerRange range{.min = 0, .max = 100};
    return {{"two", "Two in a line", "Points for a line with two own marks and a gap.", range,
             std::int64_t{5}},
            {"one", "One in a line", "Points for a line with one own mark and two gaps.", range,
             std::int64_t{1}}};
  }

  explicit Evaluation(const Settings& settings)
      : points_{0, settings.small("one"), settings.small("two")} {}

  int operator()(const Board& board) const {
    const Cells own = board.marks(board.side_to_move());
    const Cells other = board.marks(opponent(board.side_to_move()));
    return open_lines(own, other) - open_lines(other, own);
  }

  /// A line's points are shared among its marks.
  std::vector<EvaluationTerm> terms(const Board& board) const {
    std::vector<EvaluationTerm> terms;
    for (const Setting& weight : settings()) terms.push_back({weight.label, weight.help});
    for (const Side side : kSides) {
      const int sign = side == board.side_to_move() ? 1 : -1;
      for (const unsigned line : kLines) {
        const unsigned marks = line & board.marks(side);
        const int count = std::popcount(marks);
        if (count == 0 || (line & board.marks(opponent(side)))) continue;
        EvaluationTerm& term = terms[count == 2 ? 0 : 1];
        term.value += sign * points_[count];
        for (unsigned rest = marks; rest; rest &= rest - 1) {
          term.cells[std::countr_zero(rest)] += static_cast<double>(sign * points_[count]) / count;
        }
      }
    }
    return terms;
  }

 private:
  int open_lines(Cells marks, Cells blockers) const {
    int total = 0;
    for (const unsigned line : kLines) {
      if (!(line & blockers)) total += points_[std::popcount(line & marks)];
    }
    return total;
  }

  std::array<int, 4> points_;  // by the number of marks in the line
};

struct Domain {
  using State = Board;
  using Evaluation = tictactoe::Evaluation;

  static constexpr std::size_t kHistorySlots = kCellCount;

  /// Of two threats the first is blocked. Either loses, but a learner has fewer boards to meet.
  static int gain(const Board& board, Move move) {
    const bool blocks = completes_line(board, opponent(board.side_to_move()), move);
    return blocks ? kCellCount - cell_of(move) : 0;
  }

  static int urgency(const Board& board, Move move) {
    return completes_line(board, board.side_to_move(), move) ? 2 : std::min(gain(board, move), 1);
  }

  /// The number of lines through the cell.
  static int centrality(Move move) { return std::array{3, 2, 3, 2, 4, 2, 3, 2, 3}[cell_of(move)]; }

  static std::size_t history_slot(const Board& /*board*/, Move move) { return cell_of(move); }

  static bool allows_null_move(const Board& board) {
    return std::ranges::none_of(board.moves(), [&](Move move) { return gain(board, move) > 0; });
  }

 private:
  static bool completes_line(const Board& board, Side side, Move move) {
    return completed_lines(board.marks(side) | cell_bit(cell_of(move))) != 0;
  }
};

}  // namespace ply::tictactoe
