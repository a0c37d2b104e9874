#include "games/chess/view/pieces.hpp"

#include <utility>

#include "games/chess/view/art.hpp"

namespace ply::chess {

using engine::Vec2;

Vec2 Pieces::Actor::spot() const {
  return engine::mix(origin, Turntable::spot_of(square), travel.value());
}

float Pieces::Actor::slide(Vec2 from, Square to) {
  const float distance = engine::length(Turntable::spot_of(to) - from);
  const float seconds = 0.04f + 0.14f * std::sqrt(distance);
  origin = from;
  square = to;
  travel = engine::Tween(0, seconds, engine::ease::in_out);
  travel.go_to(1);
  return seconds;
}

template <class Suits>
float Pieces::recast(std::vector<Actor*>& spare, std::vector<Square>& vacant, const Board& board,
                     Suits suits) {
  float seconds = 0;
  std::erase_if(vacant, [&](Square square) {
    const Piece piece = *board.piece_at(square);
    const auto distance = [&](const Actor* actor) {
      return engine::length(Turntable::spot_of(actor->square) - Turntable::spot_of(square));
    };
    Actor* nearest = nullptr;
    for (Actor* actor : spare) {
      if (!suits(actor->piece, piece, distance(actor))) continue;
      if (!nearest || distance(actor) < distance(nearest)) nearest = actor;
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
  std::vector<Actor*> spare;
  for (Actor& actor : actors_) {
    if (actor.leaving) continue;
    if (board.piece_at(actor.square) == actor.piece) {
      std::erase(vacant, actor.square);
    } else {
      spare.push_back(&actor);
    }
  }

  const auto same = [](Piece was, Piece now, float /*distance*/) { return was == now; };
  const auto promotes = [](Piece was, Piece now, float distance) {
    const bool pawn = was.type == PieceType::Pawn || now.type == PieceType::Pawn;
    return pawn && was.side == now.side && distance < 1.5f;
  };
  float seconds = recast(spare, vacant, board, same);
  seconds = std::max(seconds, recast(spare, vacant, board, promotes));

  for (Actor* actor : spare) {
    // Slow at first, so that a victim is still there when its captor arrives.
    actor->opacity = engine::Tween(actor->opacity.value(), seconds + 0.12f, engine::ease::in);
    actor->opacity.go_to(0);
    actor->leaving = true;
  }
  for (const Square square : vacant) {
    const Piece piece = *board.piece_at(square);
    actors_.push_back({piece, piece, square, Turntable::spot_of(square)});
    actors_.back().opacity.go_to(1);
  }
  return {.seconds = seconds, .capture = !spare.empty() && vacant.empty()};
}

void Pieces::drop(Square square, Vec2 spot) {
  for (Actor& actor : actors_) {
    if (actor.leaving || actor.square != square) continue;
    actor.set_out_as = actor.piece;
    actor.slide(spot, square);
  }
}

void Pieces::advance(float dt) {
  for (Actor& actor : actors_) {
    actor.travel.advance(dt);
    actor.opacity.advance(dt);
  }
  std::erase_if(actors_,
                [](const Actor& actor) { return actor.leaving && !actor.opacity.moving(); });
}

bool Pieces::moving() const {
  return std::ranges::any_of(
      actors_, [](const Actor& actor) { return actor.travel.moving() || actor.opacity.moving(); });
}

void Pieces::draw(engine::Canvas canvas, const Turntable& table,
                  std::optional<Square> lifted) const {
  // Travellers pass over the pieces at rest.
  for (const bool travelling : {false, true}) {
    for (const Actor& actor : actors_) {
      if (actor.travel.moving() != travelling) continue;
      const float t = actor.travel.value();
      const float opacity = actor.opacity.value();
      const float zoom = table.zoom() * engine::mix(0.7f, 1, opacity) * (1 + 0.4f * t * (1 - t));
      draw_piece(canvas.faded(actor.square == lifted ? 0.3f * opacity : opacity),
                 t < 0.7f ? actor.set_out_as : actor.piece,
                 engine::Rect::around(table.point(actor.spot()), table.cell_size()), zoom);
    }
  }
}

}  // namespace ply::chess
