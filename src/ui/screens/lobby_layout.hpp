#pragma once

#include "engine/geometry.hpp"

namespace ply::ui {

/// Where the lobby's cards go: in the rows that make them largest, and on several pages if they
/// would otherwise be too small to read.
struct LobbyLayout {
  LobbyLayout(engine::Rect area, int game_count);

  int per_page() const { return columns * rows; }
  int pages() const { return (games + per_page() - 1) / per_page(); }
  /// On its own page. A row that is not full is centred.
  engine::Rect card(int game) const;

  int games = 1;
  int columns = 1;
  int rows = 1;
  engine::Vec2 card_size;
  /// Such a card has two rows of buttons.
  bool narrow = false;
  float gap = 0;
  engine::Rect block;  ///< Around the cards.
  float spare = 0;     ///< The height that is left for the words above and below.
};

}  // namespace ply::ui
