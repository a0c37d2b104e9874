#include "games/connect4/notation.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/position_of.hpp"

namespace ply::connect4 {
namespace {

bool find_way(const Board& from, const Board& to, std::vector<Move>& way,
              std::unordered_set<Cells>& dead_ends) {
  if (from.taken() == to.taken()) return from.hash() == to.hash();
  if (dead_ends.contains(from.taken())) return false;
  for (const Move move : from.moves()) {
    if (!(from.landing(move) & to.discs(from.side_to_move()))) continue;
    way.push_back(move);
    if (find_way(after(from, move), to, way, dead_ends)) return true;
    way.pop_back();
  }
  dead_ends.insert(from.taken());
  return false;
}

}  // namespace

std::string Notation::text(std::span<const Move> played) {
  std::string columns;
  for (const Move move : played) columns += move_id(move);
  return columns.empty() ? "-" : columns;
}

std::string Notation::diagram(const Board& board) {
  std::string lines;
  for (int row = kRows - 1; row >= 0; --row) {
    for (int column = 0; column < kColumns; ++column) {
      const auto side = board.at(column, row);
      const char* disc = side == Side::First ? " R" : " Y";
      lines += side ? disc : " .";
    }
    lines += '\n';
  }
  return lines + " 1 2 3 4 5 6 7\n";
}

std::vector<std::string> Notation::rows(const Board& board) {
  std::vector<std::string> rows(kRows, std::string(kColumns, '.'));
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      rows[kRows - 1 - row][column] = board.at(column, row) == Side::First ? 'x' : 'o';
    }
  }
  return rows;
}

std::optional<std::vector<Move>> Notation::moves_between(const Board& from, const Board& to) {
  std::vector<Move> way;
  std::unordered_set<Cells> dead_ends;
  if (!find_way(from, to, way, dead_ends)) return std::nullopt;
  return way;
}

std::string Notation::move_id(Move move) { return std::to_string(column_of(move) + 1); }

Move Notation::parse_move(const Board& board, std::string_view text) {
  auto number = parse_number<int>(text);
  if (!number && text.size() == 1) number = lower_case(text)[0] - 'a' + 1;
  if (!number || *number < 1 || *number > kColumns) {
    throw InputError(in_quotes(text) + " is not a column, 1 to 7 or a to g");
  }
  if (board.height(*number - 1) == kRows) {
    throw InputError(fmt::format("column {} is full", *number));
  }
  return move_in(*number - 1);
}

Position start_position() { return position_of<Notation>(); }

Position parse_position(std::string_view text) {
  if (trim(without_bom(text)) == "-") return start_position();
  try {
    return start_position().after(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad position {}: {}", in_quotes(text), error.what()));
  }
}

}  // namespace ply::connect4
