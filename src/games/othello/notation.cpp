#include "games/othello/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/position_of.hpp"

namespace ply::othello {
namespace {

/// As other programs write them too.
constexpr PerSide<std::string_view> kDiscSpellings{{"XxBb*", "OoWw"}};
constexpr std::string_view kEmptySpellings = "-._";

std::optional<Side> side_spelt(char letter) {
  for (const Side side : kSides) {
    if (kDiscSpellings[side].find(letter) != std::string_view::npos) return side;
  }
  return std::nullopt;
}

std::string letters_of(const Board& board, PerSide<char> discs, char empty) {
  std::string letters;
  for (int square = 0; square < kSquareCount; ++square) {
    const auto side = board.at(square);
    letters += side ? discs[*side] : empty;
  }
  return letters;
}

Board parse_obf(std::string_view text) {
  std::string letters;
  for (const std::string_view word : split(text.substr(0, text.find(';')), " \t\r\n,\"")) {
    letters += word;
  }
  PerSide<Squares> discs;
  for (int square = 0; square < std::min<int>(kSquareCount, static_cast<int>(letters.size()));
       ++square) {
    const char letter = letters[square];
    if (const auto side = side_spelt(letter)) {
      discs[*side] |= bit(square);
    } else if (kEmptySpellings.find(letter) == std::string_view::npos) {
      throw InputError(fmt::format("{} holds {}, which is not X, O or -", square_name(square),
                                   in_quotes({&letter, 1})));
    }
  }
  if (letters.size() != kSquareCount + 1) {
    throw InputError(fmt::format("it has {}, not 64 squares and then the side to move",
                                 count_of(letters.size(), "character")));
  }
  const auto side = side_spelt(letters.back());
  if (!side) throw InputError("the side to move is X or O, not " + in_quotes({&letters.back(), 1}));
  return {{discs[*side], discs[opponent(*side)]}, *side};
}

}  // namespace

std::string square_name(int square) {
  return {static_cast<char>('a' + column_of(square)), static_cast<char>('1' + row_of(square))};
}

std::string Notation::text(const Board& board) {
  return letters_of(board, kDiscLetters, '-') + ' ' + kDiscLetters[board.side_to_move()];
}

std::string Notation::diagram(const Board& board) {
  const std::string letters = letters_of(board, kDiscLetters, '.');
  std::string lines = "   a b c d e f g h\n";
  for (int row = 0; row < kWidth; ++row) {
    lines += fmt::format("{:2}", row + 1);
    for (int column = 0; column < kWidth; ++column) lines += {' ', letters[square_at(column, row)]};
    lines += '\n';
  }
  return lines + fmt::format("Black (X) {}, White (O) {}\n", count(board.discs(Side::First)),
                             count(board.discs(Side::Second)));
}

std::vector<std::string> Notation::rows(const Board& board) {
  const std::string letters = letters_of(board, {{'x', 'o'}}, '.');
  std::vector<std::string> rows(kWidth);
  for (int row = 0; row < kWidth; ++row) rows[row] = letters.substr(square_at(0, row), kWidth);
  return rows;
}

std::string Notation::move_id(Move move) {
  return move == Board::kPass ? "pass" : square_name(square_of(move));
}

Move Notation::parse_move(const Board& board, std::string_view text) {
  const std::string name = lower_case(text);
  if (name == "pass" || name == "pa" || name == "ps" || name == "--") {
    if (!board.must_pass()) throw InputError("a side that has a move may not pass");
    return Board::kPass;
  }
  if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8') {
    throw InputError(in_quotes(text) + " is not a square, a1 to h8, or pass");
  }
  const int square = square_at(name[0] - 'a', name[1] - '1');
  if (board.at(square)) throw InputError(name + " is taken");
  if (!has(board.legal(), square)) throw InputError(name + " turns no disc over");
  return move_to(square);
}

std::size_t Notation::first_move_length(std::string_view word) {
  const std::string start = lower_case(word.substr(0, 4));
  if (start == "pass") return 4;
  const bool square = start.size() > 1 && start[1] >= '0' && start[1] <= '9';
  const bool pass = start.starts_with("pa") || start.starts_with("ps") || start.starts_with("--");
  return square || pass ? 2 : word.size();
}

std::string transcript(std::span<const Move> moves) {
  std::string word;
  for (const Move move : moves) {
    if (move != Board::kPass) word += Notation::move_id(move);
  }
  return word;
}

Position start_position() { return position_of<Notation>(); }

bool looks_like_obf(std::string_view text) {
  const auto is_cell = [](char letter) {
    return std::string_view("XxOoWw*-._").find(letter) != std::string_view::npos;
  };
  const auto is_digit = [](char letter) { return letter >= '1' && letter <= '8'; };
  text = text.substr(0, text.find(';'));
  const auto digits = std::ranges::count_if(text, is_digit);
  return digits == 0 || std::ranges::count_if(text, is_cell) > 3 * digits;
}

Position parse_position(std::string_view text) {
  text = trim(without_bom(text));
  try {
    return looks_like_obf(text) ? position_of<Notation>(parse_obf(text))
                                : start_position().after(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad position {}: {}", in_quotes(text), error.what()));
  }
}

}  // namespace ply::othello
