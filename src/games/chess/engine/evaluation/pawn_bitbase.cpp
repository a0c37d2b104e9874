#include "games/chess/engine/evaluation/pawn_bitbase.hpp"

#include "games/chess/engine/evaluation/lone_king.hpp"

namespace ply::chess::engine {
namespace {

/// For each square of a white pawn and of its king, where Black's king loses.
class PawnBitbase {
 public:
  // A pawn only advances, so each square needs only those ahead of it.
  PawnBitbase() {
    for (Square pawn = square_at(kFiles - 1, kRanks - 2); pawn >= square_at(0, 1); --pawn) {
      while (widen(pawn)) {
      }
    }
  }

  Bitboard wins(Side to_move, Square pawn, Square king) const { return wins_[to_move][pawn][king]; }

 private:
  /// A queen or a rook that is not taken at once, and gives no stalemate, wins.
  static Bitboard wins_by_promoting(Square on, Square king) {
    const Bitboard straight = rook_attacks(on, bit(king));
    const Hunters rook{king, bit(on), straight};
    const Hunters queen{king, bit(on), straight | bishop_attacks(on, bit(king))};
    return rook.doomed(~bit(on)) | queen.doomed(~bit(on));
  }

  Bitboard wins_by_pushing(Square pawn, Square king) const {
    const Square step = pawn + kFiles;
    if (step == king) return 0;
    if (rank_of(step) == kRanks - 1) return wins_by_promoting(step, king);
    const bool leaps = rank_of(pawn) == 1 && step + kFiles != king;
    return wins(kBlack, step, king) | (leaps ? wins(kBlack, step + kFiles, king) & ~bit(step) : 0);
  }

  /// Adds the wins that are one move longer. False when there are none.
  bool widen(Square pawn) {
    bool grew = false;
    for (const Square king : Squares(~bit(pawn))) {
      Bitboard won = wins_by_pushing(pawn, king);
      for (const Square step : Squares(king_attacks(king))) won |= wins(kBlack, pawn, step);
      const Hunters hunters{king, bit(pawn), pawn_attacks(kWhite, pawn)};
      won &= hunters.unchecked();
      grew = grew || won != wins_[kWhite][pawn][king];
      wins_[kWhite][pawn][king] = won;
      wins_[kBlack][pawn][king] = hunters.doomed(won);
    }
    return grew;
  }

  PerSide<PerSquare<PerSquare<Bitboard>>> wins_{};
};

}  // namespace

bool lone_pawn_wins(const Board& board) {
  static const PawnBitbase bitbase;
  const Side owner = board.pieces(kWhite, PieceType::Pawn) ? kWhite : kBlack;
  const auto seen = [owner](Square square) { return relative_square(owner, square); };
  const Bitboard wins = bitbase.wins(board.side_to_move() == owner ? kWhite : kBlack,
                                     seen(first_square(board.pieces(PieceType::Pawn))),
                                     seen(board.king_square(owner)));
  return contains(wins, seen(board.king_square(opponent(owner))));
}

}  // namespace ply::chess::engine
