#include "games/tictactoe/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/position_of.hpp"

namespace ply::tictactoe {

std::string Notation::text(const Board& board) {
  std::string cells(kCellCount, '.');
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (const auto side = board.at(cell)) cells[cell] = *side == Side::First ? 'x' : 'o';
  }
  return cells;
}

std::string Notation::diagram(const Board& board) {
  std::string lines;
  for (int cell = 0; const char mark : text(board)) {
    lines += {' ', mark};
    if (++cell % 3 == 0) lines += '\n';
  }
  return lines;
}

std::vector<std::string> Notation::rows(const Board& board) {
  const std::string cells = text(board);
  return {cells.substr(0, 3), cells.substr(3, 3), cells.substr(6, 3)};
}

std::string Notation::move_id(Move move) { return std::to_string(cell_of(move) + 1); }

Move Notation::parse_move(const Board& board, std::string_view text) {
  const auto number = parse_number<int>(text);
  if (!number || *number < 1 || *number > kCellCount) {
    throw InputError(in_quotes(text) + " is not a cell");
  }
  if (board.at(*number - 1)) throw InputError(fmt::format("cell {} is taken", *number));
  return move_at(*number - 1);
}

Position start_position() { return position_of<Notation>(); }

Position parse_position(std::string_view text) {
  const auto refusal = [&](std::string_view why) {
    return InputError(fmt::format("bad position {}: {}", in_quotes(text), why));
  };
  // The rows may stand apart, as in a diagram.
  std::string cells;
  for (const std::string_view part : split(without_bom(text), " \t\r\n/|\"'"))
    cells += lower_case(part);
  std::ranges::replace_if(cells, [](char mark) { return mark == '-' || mark == '_'; }, '.');
  if (cells.size() != kCellCount || cells.find_first_not_of("xo.") != std::string::npos) {
    throw refusal("give nine of x, o and . row by row, such as x...o....");
  }

  Cells crosses = 0;
  Cells noughts = 0;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (cells[cell] == 'x') crosses |= cell_bit(cell);
    if (cells[cell] == 'o') noughts |= cell_bit(cell);
  }
  const int lead = std::popcount(crosses) - std::popcount(noughts);
  if (lead != 0 && lead != 1)
    throw refusal("X moves first, so it has as many marks as O or one more");

  const Board board(crosses, noughts);
  if (completed_lines(board.marks(board.side_to_move()))) {
    throw refusal("a move was made after a line had ended the game");
  }
  return position_of<Notation>(board);
}

}  // namespace ply::tictactoe
