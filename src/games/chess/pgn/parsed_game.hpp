#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/notation.hpp"
#include "rules/game_tree.hpp"

namespace ply::chess::pgn {

// The limits of one game. The fifty-move rule allows fewer than 12,000 plies.
inline constexpr std::size_t kMaxMainLinePlies = 20'000;
inline constexpr std::size_t kMaxPliesWithVariations = 1'000'000;
inline constexpr std::size_t kMaxNesting = 500;
inline constexpr std::size_t kMaxTags = 1'000;

/// Offsets into the whole text.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Place {
  std::size_t offset = 0;
  std::size_t line = 1;
};

struct Fault {
  std::size_t line = 0;
  std::string number;  // "12...", and the move as written; both empty when no move is at fault
  std::string move;
  std::string problem;
};

/// A game as it was read, and where it stands in the text.
struct ParsedGame {
  /// Up to the error, if there is one, and without its id or verdict. Its main line may have null
  /// moves.
  GameTree game{start_position()};
  std::size_t plies = 0;  // of the main line
  /// The end of the main line. None when the game's start is not known.
  std::optional<Board> last;
  std::string_view result = "*";
  std::optional<Fault> error;
  std::vector<Fault> warnings;  // the first few
  /// Whether some of its text is not in `game`, such as a title or a tag that came twice.
  bool skipped_text = false;

  Place place;
  /// When the result is missing, it is empty and stands at the game's end.
  Extent result_extent;
  /// The offset after the result, and after any comments on its line.
  std::size_t end = 0;

  std::string_view tag(std::string_view name) const { return game.info().tag(name); }
};

}  // namespace ply::chess::pgn
