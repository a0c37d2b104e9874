#pragma once

#include <optional>
#include <vector>

#include "engine/canvas.hpp"
#include "engine/tween.hpp"
#include "games/chess/board.hpp"
#include "games/chess/view/squares.hpp"

namespace ply::chess {

/// The pieces as they are seen, on their way to where a board has them. It knows no moves:
/// castling, en passant, undo and a new game all follow from pairing the pieces of two boards.
class Pieces {
 public:
  struct Change {
    float seconds = 0;  ///< Until the last piece arrives.
    bool capture = false;
  };

  Change arrange(const Board& board);
  /// Lets go of a dragged piece, which slides from `spot` back to its square unless it is moved on.
  void drop(Square square, engine::Vec2 spot);

  void advance(float dt);
  bool moving() const;
  /// The piece on `lifted` is in the user's hand, and leaves only a trace. The pieces shrink to
  /// leave a share `foot` of each square free below them.
  void draw(engine::Canvas canvas, const RotatedGrid& table, std::optional<Square> lifted,
            float foot = 0) const;

 private:
  struct Sprite {
    Piece piece;
    Piece set_out_as;  ///< Differs from `piece` during a promotion.
    Square square;
    engine::Vec2 origin;
    engine::Tween travel{1};
    engine::Tween opacity{0, 0.2f};
    bool leaving = false;

    engine::Vec2 spot() const;
    /// Returns the seconds that it takes.
    float slide(engine::Vec2 from, Square to);
  };

  /// Sends spare sprites to the squares of `vacant` that they suit, nearest first, and strikes
  /// those off. Returns the seconds until all arrive.
  template <class Suits>
  float reassign(std::vector<Sprite*>& spare, std::vector<Square>& vacant, const Board& board,
                 Suits suits);

  std::vector<Sprite> sprites_;
};

}  // namespace ply::chess
