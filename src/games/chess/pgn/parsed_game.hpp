#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/pgn/game.hpp"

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

struct PlacedTag {
  std::string name;
  std::string value;
  Extent extent;
};

/// A game as it was read, and where its parts stand in the text.
struct ParsedGame {
  Game game;  // up to the error, if there is one
  /// The end of the main line. None when the game's start is not known.
  std::optional<Board> last;
  std::string_view result = "*";
  std::optional<Fault> error;
  std::vector<Fault> warnings;  // the first few

  Place place;
  std::vector<PlacedTag> tags;  // in the order of the text
  /// For each move of the main line: where its number starts, or else the move itself.
  std::vector<std::size_t> move_starts;
  /// When the result is missing, it is empty and stands at the game's end.
  Extent result_extent;

  /// Empty when there is none.
  std::string_view tag(std::string_view name) const {
    const auto found = game.tags.find(name);
    return found == game.tags.end() ? std::string_view() : found->second;
  }
};

}  // namespace ply::chess::pgn
