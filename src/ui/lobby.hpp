#pragma once

#include <optional>
#include <vector>

#include "engine/tween.hpp"
#include "ui/arcade.hpp"

namespace ply::ui {

/// A card for each game, with a board that plays itself.
class Lobby {
 public:
  struct Choice {
    const GameModule* game;
    Mode mode;
  };

  static constexpr std::string_view kInstructions =
      "Click a game, press its number, or use the arrow keys and Enter.";

  explicit Lobby(Arcade& arcade) : arcade_(&arcade), lit_(arcade.games().size()) {}

  /// Fills `area`, and returns the game that the pointer or the keys chose.
  std::optional<Choice> frame(engine::Rect area, const engine::Input& input, float dt);

 private:
  std::optional<Choice> read_keys(engine::Key key);
  std::optional<Mode> draw_game(std::size_t index, engine::Rect card, float dt);

  Arcade* arcade_;
  std::vector<engine::Tween> lit_;
  std::optional<std::size_t> focus_;
};

}  // namespace ply::ui
