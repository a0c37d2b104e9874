#include "games/chess/notation.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/bare_fen.hpp"
#include "games/chess/chess960.hpp"
#include "rules/position_of.hpp"

namespace ply::chess {

std::string Notation::diagram(const Board& board) {
  std::string lines;
  for (int rank = kRanks - 1; rank >= 0; --rank) {
    lines += {' ', rank_digit(rank), ' '};
    for (const Square square : Squares(rank_squares(rank))) {
      const auto piece = board.piece_at(square);
      lines += {' ', piece ? letter_of(*piece) : '.'};
    }
    lines += '\n';
  }
  return lines + "    a b c d e f g h\n";
}

std::vector<std::string> Notation::rows(const Board& board) {
  std::vector<std::string> rows(kRanks);
  for (int rank = 0; rank < kRanks; ++rank) {
    for (const Square square : Squares(rank_squares(rank))) {
      const auto piece = board.piece_at(square);
      rows[kRanks - 1 - rank] += piece ? letter_of(*piece) : '.';
    }
  }
  return rows;
}

Position start_position() { return position_of<Notation>(); }

Position chess960_start(int number) { return position_of<Notation>(Board(numbered_start(number))); }

Position parse_position(std::string_view text) {
  // An address on Lichess names the variant before the FEN.
  const bool named = text.find("/chess960/") != std::string_view::npos;
  return parse_position_under(named ? Rules::Chess960 : Rules::Standard, text);
}

Position parse_position_under(Rules rules, std::string_view text) {
  const std::string fen = bare_fen(text);
  if (fen == "startpos") return position_of<Notation>(Board(numbered_start(kUsualStart, rules)));
  const auto number = parse_number<std::int64_t>(trim(fen));
  if (!number) return position_of<Notation>(parse_fen(fen, rules));
  if (rules == Rules::Standard || *number < 0 || *number >= kChess960Starts) {
    throw InputError(fmt::format("bad position {}: only Chess960 numbers its starts, from 0 to {}",
                                 in_quotes(text), kChess960Starts - 1));
  }
  return chess960_start(static_cast<int>(*number));
}

}  // namespace ply::chess
