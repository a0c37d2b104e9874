#include <fmt/format.h>

#include <unordered_set>

#include "analysis/analysis_config.hpp"
#include "core/error.hpp"
#include "games/connect4/module/module.hpp"
#include "games/connect4/notation.hpp"
#include "rules/position_of.hpp"

namespace ply::connect4 {
namespace {

using analysis::Arrangement;

constexpr PerSide<char> kDiscLetters{{'R', 'Y'}};

constexpr int place_of(int column, int row) { return (kRows - 1 - row) * kColumns + column; }

Arrangement arrange(const Position& position) {
  Arrangement arrangement{std::string(kCellCount, Arrangement::kEmpty)};
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows; ++row) {
      const auto side = position.state<Board>().at(column, row);
      if (side) arrangement.cells[place_of(column, row)] = kDiscLetters[*side];
    }
  }
  return arrangement;
}

/// A position is written as its moves, so a board needs an order in which its discs could fall.
class Reconstruction {
 public:
  explicit Reconstruction(const PerSide<Cells>& discs) : discs_(discs) {}

  bool extend(const Board& board) {
    if (board.taken() == (discs_[Side::First] | discs_[Side::Second])) return true;
    if (!tried_.insert(board.taken()).second) return false;
    return std::ranges::any_of(board.moves(), [&](Move move) {
      if (!(board.landing(move) & discs_[board.side_to_move()])) return false;
      moves_.push_back(move);
      if (extend(after(board, move))) return true;
      moves_.pop_back();
      return false;
    });
  }

  const std::vector<Move>& moves() const { return moves_; }

 private:
  PerSide<Cells> discs_;
  std::unordered_set<Cells> tried_;
  std::vector<Move> moves_;
};

Position build(const Arrangement& arrangement) {
  PerSide<Cells> discs;
  for (const Side side : kSides) {
    for (int index = 0; index < kCellCount; ++index) {
      const int column = index % kColumns;
      const int row = index / kColumns;
      if (arrangement.cells[place_of(column, row)] == kDiscLetters[side]) {
        discs[side] |= cell_bit(column, row);
      }
    }
  }
  const int red = std::popcount(discs[Side::First]);
  const int yellow = std::popcount(discs[Side::Second]);
  if (red != yellow && red != yellow + 1) {
    throw InputError(
        fmt::format("Red moves first, so it has as many discs as Yellow or one more, not {} to {}",
                    red, yellow));
  }
  Reconstruction game(discs);
  if (!game.extend({})) {
    throw InputError(
        has_four(discs[Side::First]) || has_four(discs[Side::Second])
            ? "a disc was played after four in a row had ended the game"
            : "the sides take turns, and no order of moves stacks the discs like this");
  }
  return parse_position(Notation::text(game.moves()));
}

}  // namespace

const analysis::AnalysisConfig& analysis_config() {
  static const analysis::AnalysisConfig config{
      // Estimates at once, then what the book and a short search prove, then the hard proofs.
      .analysts = {"alphabeta:depth=6", "solver:nodes=70000,tt_mb=1", "solver:timeout_ms=120000"},
      .reviewer = "solver:timeout_ms=60000",
      .move_noun = "column",
      .setup = {.columns = kColumns,
                .rows = kRows,
                .letters = "RY",
                .pieces_fall = true,
                .example = "the moves so far, such as 4453",
                .arrange = arrange,
                .build = build,
                .is_position = [](std::string_view text) { return text == "-"; }}};
  return config;
}

}  // namespace ply::connect4
