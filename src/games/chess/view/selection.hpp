#pragma once

#include <array>
#include <optional>

#include "games/chess/view/offer.hpp"

namespace ply::chess {

/// In the order of the promotion picker.
inline constexpr std::array kPromotionChoices{PieceType::Queen, PieceType::Knight, PieceType::Rook,
                                              PieceType::Bishop};

/// The square on which the picker for a pawn reaching `target` offers a choice.
Square picker_square(Square target, int choice);
/// The square to click in the picker for a promotion.
Square picker_square(Move promotion);

/// A move in the making: the piece that the user has picked up, by a click, a drag or a key.
/// A square is absent where the pointer is off the board.
class Selection {
 public:
  /// A press of the button if `by_pointer`, which may start a drag; otherwise Enter.
  std::optional<Move> choose(const Offer& offer, std::optional<Square> square, bool by_pointer);
  /// Ends the press that picked the piece up.
  std::optional<Move> release(const Offer& offer, std::optional<Square> square);
  void start_drag() { dragging_ = holding_; }
  void clear() { *this = {}; }

  std::optional<Square> selected() const { return selected_; }
  bool holding() const { return holding_; }
  bool dragging() const { return dragging_; }
  /// Where the selected pawn is going, while the picker is open.
  std::optional<Square> promoting_on() const { return promoting_on_; }

 private:
  std::optional<Move> move_to(const Offer& offer, Square square) const;
  std::optional<Move> complete(const Offer& offer, Move move);
  std::optional<Move> promote(const Offer& offer, std::optional<Square> square);

  std::optional<Square> selected_;
  std::optional<Square> promoting_on_;
  bool holding_ = false;
  bool dragging_ = false;
  bool second_click_ = false;
};

}  // namespace ply::chess
