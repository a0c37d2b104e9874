#include "games/chess/view/pieces.hpp"

#include <utility>

#include "games/chess/view/art.hpp"

namespace ply::chess {

using engine::Vec2;

Vec2 Pieces::Sprite::spot() const {
  return engine::mix(origin, RotatedGrid::spot_of(square), travel.value());
}

float Pieces::Sprite::slide(Vec2 from, Square to) {
  const float distance = engine::length(RotatedGrid::spot_of(to) - from);
  const float seconds = 0.04f + 0.14f * std::sqrt(distance);
  origin = from;
  square = to;
  travel = engine::Tween(0, seconds, engine::ease::in_out);
  travel.go_to(1);
  return seconds;
}

template <class Suits>
float Pieces::reassign(std::vector<Sprite*>& spare, std::vector<Square>& vacant, const Board& board,
                       Suits suits) {
  float seconds = 0;
  std::erase_if(vacant, [&](Square square) {
    const Piece piece = *board.piece_at(square);
    const auto distance = [&](const Sprite* sprite) {
      return engine::length(RotatedGrid::spot_of(sprite->square) - RotatedGrid::spot_of(square));
    };
    Sprite* nearest = nullptr;
    for (Sprite* sprite : spare) {
      if (!suits(sprite->piece, piece, distance(sprite))) continue;
      if (!nearest || distance(sprite) < distance(nearest)) nearest = sprite;
    }
    if (!nearest) return false;
    nearest->set_out_as = std::exchange(nearest->piece, piece);
    seconds = std::max(seconds, nearest->slide(nearest->spot(), square));
    std::erase(spare, nearest);
    return true;
  });
  return seconds;
}

Pieces::Change Pieces::arrange(const Board& board) {
  std::vector<Square> vacant;
  for (const Square square : Squares(board.occupied())) vacant.push_back(square);
  std::vector<Sprite*> spare;
  for (Sprite& sprite : sprites_) {
    if (sprite.leaving) continue;
    if (board.piece_at(sprite.square) == sprite.piece) {
      std::erase(vacant, sprite.square);
    } else {
      spare.push_back(&sprite);
    }
  }

  const auto same = [](Piece was, Piece now, float /*distance*/) { return was == now; };
  const auto promotes = [](Piece was, Piece now, float distance) {
    const bool pawn = was.type == PieceType::Pawn || now.type == PieceType::Pawn;
    return pawn && was.side == now.side && distance < 1.5f;
  };
  float seconds = reassign(spare, vacant, board, same);
  seconds = std::max(seconds, reassign(spare, vacant, board, promotes));

  for (Sprite* sprite : spare) {
    // Slow at first, so that a victim is still there when its captor arrives.
    sprite->opacity = engine::Tween(sprite->opacity.value(), seconds + 0.12f, engine::ease::in);
    sprite->opacity.go_to(0);
    sprite->leaving = true;
  }
  for (const Square square : vacant) {
    const Piece piece = *board.piece_at(square);
    sprites_.push_back({piece, piece, square, RotatedGrid::spot_of(square)});
    sprites_.back().opacity.go_to(1);
  }
  return {.seconds = seconds, .capture = !spare.empty() && vacant.empty()};
}

void Pieces::drop(Square square, Vec2 spot) {
  for (Sprite& sprite : sprites_) {
    if (sprite.leaving || sprite.square != square) continue;
    sprite.set_out_as = sprite.piece;
    sprite.slide(spot, square);
  }
}

void Pieces::advance(float dt) {
  for (Sprite& sprite : sprites_) {
    sprite.travel.advance(dt);
    sprite.opacity.advance(dt);
  }
  std::erase_if(sprites_,
                [](const Sprite& sprite) { return sprite.leaving && !sprite.opacity.moving(); });
}

bool Pieces::moving() const {
  return std::ranges::any_of(sprites_, [](const Sprite& sprite) {
    return sprite.travel.moving() || sprite.opacity.moving();
  });
}

void Pieces::draw(engine::Canvas canvas, const RotatedGrid& table, std::optional<Square> lifted,
                  float foot) const {
  const engine::Vec2 rise{0, table.cell_size().y * foot / 2};
  // Travellers pass over the pieces at rest.
  for (const bool travelling : {false, true}) {
    for (const Sprite& sprite : sprites_) {
      if (sprite.travel.moving() != travelling) continue;
      const float t = sprite.travel.value();
      const float opacity = sprite.opacity.value();
      const float zoom =
          table.zoom() * (1 - foot) * engine::mix(0.7f, 1, opacity) * (1 + 0.4f * t * (1 - t));
      draw_piece(canvas.faded(sprite.square == lifted ? 0.3f * opacity : opacity),
                 t < 0.7f ? sprite.set_out_as : sprite.piece,
                 engine::Rect::around(table.point(sprite.spot()) - rise, table.cell_size()), zoom);
    }
  }
}

}  // namespace ply::chess
