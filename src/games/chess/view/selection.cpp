#include "games/chess/view/selection.hpp"

namespace ply::chess {
namespace {

/// Many players castle by putting the king on its rook.
bool castles_with_rook_on(Move move, Square square) {
  return kind_of(move) == MoveKind::Castling && square == castling_of(move).rook_from;
}

}  // namespace

Square picker_square(Square target, int choice) {
  return square_at(file_of(target), rank_of(target) == 0 ? choice : 7 - choice);
}

Square picker_square(Move promotion) {
  const auto choice =
      std::ranges::find(kPromotionChoices, promotion_of(promotion)) - kPromotionChoices.begin();
  return picker_square(to_of(promotion), static_cast<int>(choice));
}

std::optional<Move> Selection::choose(const Offer& offer, std::optional<Square> square,
                                      bool by_pointer) {
  if (promoting_on_) return promote(offer, square);
  if (const auto move = square ? move_to(offer, *square) : std::nullopt)
    return complete(offer, *move);

  const bool again = selected_ == square;
  clear();
  const bool own_piece = square && contains(offer.pieces, *square);
  // A second press on the selected piece may still become a drag, so its release decides.
  if (own_piece && (by_pointer || !again)) {
    selected_ = square;
    holding_ = by_pointer;
    second_click_ = again;
  }
  return std::nullopt;
}

std::optional<Move> Selection::release(const Offer& offer, std::optional<Square> square) {
  const bool dragged = dragging_;
  holding_ = dragging_ = false;
  if (const auto move = square ? move_to(offer, *square) : std::nullopt)
    return complete(offer, *move);
  if (square != selected_ || (second_click_ && !dragged)) clear();
  return std::nullopt;
}

std::optional<Move> Selection::move_to(const Offer& offer, Square square) const {
  for (const Move move : offer.moves) {
    if (from_of(move) != selected_) continue;
    if (to_of(move) == square || castles_with_rook_on(move, square)) return move;
  }
  return std::nullopt;
}

std::optional<Move> Selection::complete(const Offer& offer, Move move) {
  const Move knighting = make_promotion(from_of(move), to_of(move), PieceType::Knight);
  if (std::ranges::count(offer.moves, knighting) > 0) {
    promoting_on_ = to_of(move);
    return std::nullopt;
  }
  clear();
  return move;
}

std::optional<Move> Selection::promote(const Offer& offer, std::optional<Square> square) {
  const Square from = *selected_;
  const Square to = *promoting_on_;
  clear();
  for (const Move move : offer.moves) {
    if (from_of(move) == from && to_of(move) == to && picker_square(move) == square) return move;
  }
  return std::nullopt;
}

}  // namespace ply::chess
