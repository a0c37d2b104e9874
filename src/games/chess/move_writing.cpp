#include "games/chess/move_text.hpp"

namespace ply::chess {
namespace {

/// As little of a piece's origin as tells it from the others that could make the move.
std::string disambiguation(const Board& board, Move move) {
  const Square from = from_of(move);
  Bitboard rivals = 0;
  for (const Move other : board.moves()) {
    if (other != move && to_of(other) == to_of(move) &&
        board.moved_by(other) == board.moved_by(move)) {
      rivals |= bit(from_of(other));
    }
  }
  if (!rivals) return {};
  if (!(rivals & file_squares(file_of(from)))) return {file_letter(file_of(from))};
  if (!(rivals & rank_squares(rank_of(from)))) return {rank_digit(rank_of(from))};
  return square_name(from);
}

std::string san_without_check(const Board& board, Move move) {
  if (kind_of(move) == MoveKind::Castling) return wing_of(move) == Wing::King ? "O-O" : "O-O-O";
  std::string text;
  if (board.moved_by(move) != PieceType::Pawn) {
    text = letter_of({kWhite, board.moved_by(move)}) + disambiguation(board, move);
  } else if (board.is_capture(move)) {
    text = file_letter(file_of(from_of(move)));
  }
  if (board.is_capture(move)) text += 'x';
  text += square_name(to_of(move));
  if (kind_of(move) == MoveKind::Promotion) text += {'=', letter_of({kWhite, promotion_of(move)})};
  return text;
}

}  // namespace

std::string to_uci(Move move) {
  std::string text = square_name(from_of(move)) + square_name(to_of(move));
  if (kind_of(move) == MoveKind::Promotion) text += letter_of({kBlack, promotion_of(move)});
  return text;
}

std::string to_san(const Board& board, Move move) {
  std::string text = san_without_check(board, move);
  const Board next = after(board, move);
  if (next.in_check()) text += next.has_moves() ? '+' : '#';
  return text;
}

}  // namespace ply::chess
