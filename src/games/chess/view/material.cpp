#include "games/chess/view/material.hpp"

#include <array>
#include <bit>

namespace ply::chess {
namespace {

struct Kind {
  PieceType type;
  int in_a_set;
};

constexpr std::array kKinds{Kind{PieceType::Pawn, 8}, Kind{PieceType::Knight, 2},
                            Kind{PieceType::Bishop, 2}, Kind{PieceType::Rook, 2},
                            Kind{PieceType::Queen, 1}};

int on_board(const Board& board, Side side, const Kind& kind) {
  return std::popcount(board.pieces(side, kind.type));
}

}  // namespace

std::vector<Piece> lost_pieces(const Board& board, Side side) {
  int promoted = 0;
  for (const Kind& kind : kKinds)
    promoted += std::max(0, on_board(board, side, kind) - kind.in_a_set);

  std::vector<Piece> lost;
  for (const Kind& kind : kKinds) {
    const int left = on_board(board, side, kind) + (kind.type == PieceType::Pawn ? promoted : 0);
    lost.insert(lost.end(), std::max(0, kind.in_a_set - left), Piece{side, kind.type});
  }
  return lost;
}

int material_lead(const Board& board, Side side) {
  int lead = 0;
  for (const Kind& kind : kKinds) {
    lead += kPieceValues[kind.type] *
            (on_board(board, side, kind) - on_board(board, opponent(side), kind));
  }
  return lead / kPieceValues[PieceType::Pawn];
}

}  // namespace ply::chess
