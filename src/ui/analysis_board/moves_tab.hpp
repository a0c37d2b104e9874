#pragma once

#include <optional>
#include <string>
#include <utility>

#include "ui/analysis_board/notation.hpp"
#include "ui/controls.hpp"
#include "ui/dialogs/confirmation.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {

/// The overlay's first page on an analysis board: every line of the game, and the controls that
/// annotate, reorder and delete them.
class MovesTab final : public Tab {
 public:
  explicit MovesTab(CommandButtons& buttons) : buttons_(&buttons) {}

  /// Before each frame in which it may be drawn. The session that is drawn must be this view's.
  void set_view(const SessionView& view) { view_ = &view; }
  /// Deletes from the move on the board, but first asks if that would lose much.
  void delete_line(GameSession& session);

  std::optional<Confirmation> take_question() { return std::exchange(question_, std::nullopt); }
  /// The encoding in which the user wants the file read again, once.
  std::optional<std::string> take_encoding() { return std::exchange(encoding_, std::nullopt); }
  bool take_new_board_request() { return std::exchange(new_board_wanted_, false); }

  Option title() const override { return {"Moves", "The game's lines, with their comments."}; }
  bool is_per_seat() const override { return false; }
  void draw(GameSession& session, Side side, Rect rect) override;

 private:
  void draw_heading(Rect row);
  void draw_warnings(const OpenedGame& opened, Column& column);
  void draw_line_buttons(GameSession& session, Rect row);

  CommandButtons* buttons_;
  const SessionView* view_ = nullptr;
  Notation notation_;
  std::optional<Confirmation> question_;
  std::optional<std::string> encoding_;
  bool new_board_wanted_ = false;
};

}  // namespace ply::ui
