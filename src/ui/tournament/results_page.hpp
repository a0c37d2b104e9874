#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "ui/board/board_view.hpp"
#include "ui/tournament/crosstable_view.hpp"
#include "ui/widgets/row_list.hpp"

namespace ply::ui {

/// One tournament's crosstable, its list of games, and a board with the one chosen or under way.
class ResultsPage {
 public:
  explicit ResultsPage(std::unique_ptr<BoardView> board) : board_(std::move(board)) {}

  /// Returns a game that the user wants on the analysis board.
  const KeptGame* draw(Rect area, const LiveTournament& live, engine::Key key, float dt);

 private:
  void list_new_games(const LiveTournament& live);
  void set_filter(const std::optional<GameFilter>& filter, const LiveTournament& live);
  /// The one chosen in the list, or else the last once they are all over.
  const KeptGame* finished_on_show(const LiveTournament& live) const;

  void draw_table(Rect card, const LiveTournament& live);
  /// True when the user asks to go through the game.
  bool draw_board_card(Rect card, const LiveTournament& live, float dt);
  void draw_board(Rect area, const ScheduledGame& game, const Position& position, float dt);
  /// True when the chosen game is clicked again.
  bool draw_games(Rect card, const LiveTournament& live, engine::Key key);

  CrosstableView table_;
  std::optional<GameFilter> filter_;
  std::vector<std::size_t> listed_;  // the games that pass the filter
  std::size_t looked_at_ = 0;        // games, for `listed_`
  RowList rows_{28};

  std::unique_ptr<BoardView> board_;
  std::optional<GameUnderWay> replayed_;  // the end of a finished game
  std::optional<GameUnderWay> on_board_;
  float since_change_ = 0;
};

}  // namespace ply::ui
