#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/session_view.hpp"
#include "ui/widgets/row_list.hpp"

namespace ply::ui {

/// The moves on the board, with their notes, as a game of their own.
GameTree up_to_cursor(const GameSession& session);

/// Asks who is to play an analysis board's game on from the move on the board.
class PlayOnDialog {
 public:
  /// `table` is where the game will be played. It changes only once the user has chosen.
  PlayOnDialog(const SessionView& analysis, SessionView& table);

  /// Returns whether it stays open.
  bool draw(Rect window, float shown);
  /// Once play has begun: how the seats differ from the file's, or an empty text.
  const std::optional<std::string>& started() const { return started_; }
  SessionView& table() const { return *table_; }
  /// Whether play goes on in an unfinished game of a file. Otherwise the moves on the board begin a
  /// game of their own.
  bool continues_file() const { return continues_file_; }

 private:
  struct Seating {
    std::string title;
    std::string detail;
    std::optional<Side> token;
    std::vector<PlayerSpec> players;  // by side; none for the file's own
  };

  void start(const Seating& seating);

  SessionView* table_;
  bool continues_file_;
  GameTree game_;
  std::string from_;
  std::vector<Seating> seatings_;
  RowList rows_{56};
  std::optional<std::string> started_;
};

}  // namespace ply::ui
