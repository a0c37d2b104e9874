#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/files/game_source.hpp"

namespace ply::ui {

/// The start of a user's text, on one line and short enough to typeset.
std::string excerpt(std::string_view text, std::size_t most_bytes = 160);
/// A message about a file, with a capital and a full stop.
std::string as_sentence(std::string_view clause);

/// "1–0", "½–½"; empty for a game that is not over.
std::string_view result_figures(std::string_view result);

/// "12. Nf3", "12… Nf6", "12. Column 4"
std::string numbered_move(const GameModule& game, const GameCursor& cursor, std::size_t index);

/// An opened game, beside the match that shows it. The match may stray from the game's moves.
struct OpenedGame {
  /// Throws InputError for a game that cannot be read.
  explicit OpenedGame(GameSource from);

  /// How many of the match's moves are the game's own.
  std::size_t shared_plies(const GameCursor& cursor) const;
  bool strays(const GameCursor& cursor) const {
    return shared_plies(cursor) < cursor.moves().size();
  }
  /// Null for a move that is not the game's.
  const storage::MoveNotes* notes_on(const GameCursor& cursor, std::size_t index) const;
  /// The text of the variation that the match keeps to, as far as its cursor. Empty if none.
  std::string_view variation_followed(const GameCursor& cursor) const;

  std::string player(Side side) const;
  std::string_view tag(std::string_view name) const;
  /// "White · 2785"
  std::string caption(Side side) const;
  /// The side's time at the cursor, if the game says.
  std::optional<double> clock(const GameCursor& cursor, Side side) const;
  /// "1", "½" or "0"; empty without a result.
  std::string_view points(Side side) const;
  /// "White won", "Drawn", "Unfinished"
  std::string result_in_words() const;

  /// The game as the match now has it, to be stored.
  storage::SavedGame as_shown(const GameCursor& cursor) const;
  /// The game up to the cursor, to be played on.
  storage::SavedGame up_to_cursor(const GameCursor& cursor) const;
  /// The game, turning into a variation on move `index`, with the cursor after its first move.
  GameCursor following(std::size_t index, std::size_t variation) const;

  GameSource source;
  storage::LoadedGame loaded;
  Tags tags;
};

}  // namespace ply::ui
