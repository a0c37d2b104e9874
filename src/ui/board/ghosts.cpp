#include "ui/board/ghosts.hpp"

#include <array>
#include <string>

namespace ply::ui {

void draw_step_number(engine::Canvas canvas, std::size_t step, engine::Vec2 centre, float radius,
                      engine::Colour face, engine::Colour ink) {
  canvas.circle(centre, radius, face);
  canvas.text(std::to_string(step + 1), centre,
              {.size = std::round(radius * 1.3f),
               .face = engine::Face::Bold,
               .colour = ink,
               .align = engine::Align::Centre});
}

void draw_arrow(engine::Canvas canvas, engine::Vec2 from, engine::Vec2 to, float thickness,
                engine::Colour colour) {
  const engine::Vec2 ahead = (to - from) * (thickness / engine::length(to - from));
  const engine::Vec2 right{-ahead.y / 2, ahead.x / 2};
  const engine::Vec2 neck = to - ahead * 2.2f;
  canvas.polygon(std::array{from - right, neck - right, neck + right, from + right}, colour);
  canvas.polygon(std::array{neck - right * 2.7f, to, neck + right * 2.7f}, colour);
}

}  // namespace ply::ui
