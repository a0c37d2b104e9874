// A position on the first line, FEN or another game's, and then moves.
#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "games/chess/notation.hpp"
#include "games/connect4/notation.hpp"
#include "games/othello/notation.hpp"
#include "games/tictactoe/notation.hpp"

namespace ply::fuzz {
namespace {

using ParsePosition = Position (*)(std::string_view);

Position parse_chess960(std::string_view text) {
  return chess::parse_position_under(chess::Rules::Chess960, text);
}

void check_written_position(const Position& position, ParsePosition parse) {
  const Position again = (position.variant().empty() ? parse : parse_chess960)(position.text());
  require(again.text() == position.text() && again.hash() == position.hash(),
          "a position's text reads back");
  require(again.legal_moves() == position.legal_moves(), "the text keeps the legal moves");
  require(position.outcome() || !position.legal_moves().empty(), "a game is over or has a move");
}

void check_written_move(const Position& position, Move move) {
  require(position.is_legal(move), "a move that is read or listed is legal");
  require(position.parse_move(position.move_id(move)) == move, "a move's id reads back");
  require(position.parse_move(position.move_name(move)) == move, "a move's name reads back");
}

void check_game(std::string_view input, ParsePosition parse) {
  const std::string_view first_line = input.substr(0, input.find('\n'));
  auto position = accepted([&] { return parse(first_line); });
  if (!position) return;
  check_written_position(*position, parse);
  if (const auto moves = position->legal_moves(); !moves.empty()) {
    const Move any = moves[input.size() % moves.size()];
    check_written_move(*position, any);
    check_written_position(position->after(any), parse);
  }
  for (const std::string_view word : split(input.substr(first_line.size()))) {
    const auto move = accepted([&] { return position->parse_move(word); });
    if (!move) break;
    check_written_move(*position, *move);
    position = position->after(*move);
  }
  check_written_position(*position, parse);
}

void fuzz_fen(std::string_view input) {
  check_game(input, chess::parse_position);
  check_game(input, parse_chess960);
  check_game(input, connect4::parse_position);
  check_game(input, othello::parse_position);
  check_game(input, tictactoe::parse_position);
}

const Target kFen("fen", fuzz_fen);

}  // namespace
}  // namespace ply::fuzz
