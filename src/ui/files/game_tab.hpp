#pragma once

#include <optional>
#include <string>
#include <utility>

#include "ui/controls.hpp"
#include "ui/files/opened_game.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {

/// The overlay's page on an opened game: who played it, and what it says of the move on the board.
class GameTab final : public Tab {
 public:
  explicit GameTab(CommandButtons& buttons) : buttons_(&buttons) {}

  /// Before each frame in which it may be drawn.
  void set_record(const OpenedGame& record) { record_ = &record; }
  /// The encoding in which the user wants the file read again, once.
  std::optional<std::string> take_encoding() { return std::exchange(encoding_, std::nullopt); }

  Option title() const override {
    return {"Game", "The opened game: its players, comments and variations."};
  }
  bool is_per_seat() const override { return false; }
  void draw(GameSession& session, Side side, Rect rect) override;

 private:
  void draw_file(Rect row);
  void draw_warnings(Column& column);
  void draw_players(const GameSession& session, Column& column) const;
  void draw_move(GameSession& session, Column& column) const;
  static void draw_variations(GameSession& session, Column& column);
  static void draw_details(const GameInfo& info, Column& column);

  CommandButtons* buttons_;
  const OpenedGame* record_ = nullptr;
  std::optional<std::string> encoding_;
};

}  // namespace ply::ui
