#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/analysis_config.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Lets the user arrange a board or paste one. The game changes only once it is accepted.
class SetupDialog {
 public:
  enum class Purpose : std::uint8_t { Play, Analyse };

  SetupDialog(SessionView& view, GameTree start);

  /// Returns whether it stays open.
  bool draw(engine::Rect window, float shown);
  /// Takes a position, or moves from the start.
  void read(std::string_view text);
  /// What the board was set up for, once it is accepted.
  std::optional<Purpose> accepted() const { return accepted_; }
  /// What was accepted. It is already on the view's board if it is to be played.
  const GameTree& game() const { return game_.value().tree(); }

 private:
  void adopt(GameTree game);
  void paste();
  void rebuild();
  void put(int cell, char letter);
  void accept(Purpose purpose);

  void draw_board(engine::Rect area);
  void draw_pieces(engine::Rect& side);
  void draw_switches(engine::Rect& side);
  void draw_text(engine::Rect& side);
  void draw_verdict(engine::Rect area) const;

  SessionView* view_;
  const analysis::SetupKit* kit_;
  analysis::Arrangement arrangement_;
  char in_hand_;
  std::optional<GameCursor> game_;  // none while the board is impossible
  std::string variant_;             // of the last board that could stand
  std::string problem_;             // with the board, or with the text last read
  std::optional<Purpose> accepted_;
};

}  // namespace ply::ui
