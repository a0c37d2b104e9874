#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game_cursor.hpp"
#include "ui/files/game_source.hpp"

namespace ply::ui {

/// Where the game on a replay board came from. The board's cursor holds the game itself.
struct OpenedGame {
  /// `game` is what `from` loads.
  OpenedGame(GameSource from, const GameTree& game);

  /// Whether the cursor's line is the file's main line as far as `ply`.
  bool follows_file(const GameCursor& cursor, std::size_t ply) const {
    return ply < main_line.size() && ply <= cursor.moves().size() &&
           cursor.node_at(ply) == main_line[ply];
  }
  /// Whether the cursor's line leaves the file's main line, or the cursor is past its end.
  bool strays(const GameCursor& cursor) const {
    return !follows_file(cursor, std::max(cursor.ply(), main_line.size() - 1));
  }

  std::string player(Side side) const;
  /// "1", "½" or "0"; empty without a result.
  std::string_view points(Side side) const;

  /// The game to be saved. A line that the user has made, and is looking at, is its main line.
  GameTree as_shown(const GameCursor& cursor) const;
  /// The moves on the board, with their notes, to be played on.
  GameTree up_to_cursor(const GameCursor& cursor) const;

  GameSource source;
  std::vector<std::string> warnings;
  /// The file's main line, from the root.
  std::vector<NodeId> main_line;
  /// This node and later ones are the user's moves.
  NodeId first_new;
  /// It is kept off the replay board, where no clock may run.
  std::optional<TimeControl> time_control;
};

/// A tag's value. Empty where it only says that it is unknown, as "????.??.??" does.
std::string_view known_value(const GameInfo& info, std::string_view tag);
/// "White · 2785"
std::string side_caption(const GameModule& game, const GameInfo& info, Side side);
/// Whether the game has other moves in place of this one.
bool has_alternatives(const GameTree& game, NodeId node);
/// The side's time at the cursor, if the game says.
std::optional<double> recorded_clock(const GameCursor& cursor, Side side);

}  // namespace ply::ui
