#include "ui/screens/lobby_layout.hpp"

#include <algorithm>
#include <cmath>

namespace ply::ui {
namespace {

constexpr float kWidestCard = 364;
constexpr float kNarrowCard = 320;
constexpr float kNarrowestCard = 220;
// Below the board: the title, the tagline and the buttons.
constexpr float kCardCaption = 122;
constexpr float kNarrowCardCaption = 156;
constexpr float kLobbyWords = 120;

float card_width_in(engine::Vec2 room, int columns, int rows, float gap) {
  const float across = std::min(kWidestCard, (room.x + gap) / static_cast<float>(columns) - gap);
  const float height = (room.y + gap) / static_cast<float>(rows) - gap;
  const float wide = std::min(across, height - kCardCaption);
  return std::floor(wide >= kNarrowCard ? wide : std::min(across, height - kNarrowCardCaption));
}

}  // namespace

LobbyLayout::LobbyLayout(engine::Rect area, int game_count)
    : games(game_count), gap(area.w < 1200 ? 16 : 22) {
  const engine::Vec2 room{area.w - 48, area.h - kLobbyWords};
  float width = 0;
  for (int shown = games; shown > 0 && width < kNarrowestCard; --shown) {
    for (int down = 1; down <= shown; ++down) {
      const int across = (shown + down - 1) / down;
      if (const float fitting = card_width_in(room, across, down, gap); fitting > width) {
        width = fitting;
        columns = across;
        rows = down;
      }
    }
  }
  narrow = width < kNarrowCard;
  card_size = {width, width + (narrow ? kNarrowCardCaption : kCardCaption)};
  const engine::Vec2 size{(card_size.x + gap) * static_cast<float>(columns) - gap,
                          (card_size.y + gap) * static_cast<float>(rows) - gap};
  spare = std::min(area.h - size.y, 250.0f);
  block = engine::Rect::around(area.centre() + engine::Vec2{0, spare / 10}, size);
}

engine::Rect LobbyLayout::card(int game) const {
  const int column = game % columns;
  const int row = game % per_page() / columns;
  const int missing = std::max(0, game - column + columns - games);
  const float place = static_cast<float>(column) + static_cast<float>(missing) / 2;
  return {block.x + place * (card_size.x + gap),
          block.y + static_cast<float>(row) * (card_size.y + gap), card_size.x, card_size.y};
}

}  // namespace ply::ui
