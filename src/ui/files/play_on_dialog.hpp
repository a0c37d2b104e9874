#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/session_view.hpp"
#include "ui/widgets/row_list.hpp"

namespace ply::ui {

/// Asks who is to play an opened game on from the move on the board.
class PlayOnDialog {
 public:
  /// `table` is where the game will be played. It changes only once the user has chosen.
  PlayOnDialog(const SessionView& replay, SessionView& table);

  /// Returns whether it stays open.
  bool draw(Rect window, float shown);
  /// Once play has begun: how the seats differ from the file's, or an empty text.
  const std::optional<std::string>& started() const { return started_; }
  SessionView& table() const { return *table_; }

 private:
  struct Seating {
    std::string title;
    std::string detail;
    std::optional<Side> token;
    std::vector<PlayerSpec> players;  // by side; none for the file's own
  };

  void start(const Seating& seating);

  SessionView* table_;
  GameTree game_;
  std::string from_;
  std::vector<Seating> seatings_;
  RowList rows_{56};
  std::optional<std::string> started_;
};

}  // namespace ply::ui
