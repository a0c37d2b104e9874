#pragma once

#include <optional>
#include <vector>

#include "engine/tween.hpp"
#include "ui/screens/lobby_layout.hpp"
#include "ui/screens/waiting_games.hpp"
#include "ui/sessions.hpp"

namespace ply::ui {

/// A card for each game, with a board that plays itself or an unfinished game to continue.
class Lobby {
 public:
  struct Choice {
    const GameModule* game;
    Mode mode;
    bool ladder = false;  ///< The user asks for the next level.
  };

  static constexpr std::string_view kInstructions =
      "Click a game, press its number, or use the arrow keys and Enter. N leaves an unfinished "
      "game waiting, and starts a new one.";

  Lobby(Sessions& sessions);

  /// Fills `area`, and returns the game that the pointer or the keys chose. Its session is
  /// then ready: with the game to continue, or a new one.
  std::optional<Choice> frame(engine::Rect area, const engine::Input& input, float dt);

 private:
  std::optional<std::size_t> focus() const;
  std::optional<Choice> read_keys(engine::Key key);
  std::optional<Choice> draw_game(std::size_t index, engine::Rect card, bool narrow, float dt);
  std::optional<Mode> draw_buttons(std::size_t index, engine::Rect area, bool two_rows);
  /// The page on show is that of the focus.
  int page(const LobbyLayout& layout) const;
  void draw_pages(const LobbyLayout& layout, engine::Vec2 centre);
  /// These ready a game's session to continue or to start anew, and return Mode::Play.
  Mode carry_on(std::size_t index);
  Mode start_afresh(std::size_t index);

  Sessions* sessions_;
  std::vector<WaitingGames> waiting_;
  std::vector<engine::Tween> lit_;
  std::optional<std::size_t> focus_;
};

}  // namespace ply::ui
