#include "games/chess/openings/openings.hpp"

#include <cstdint>
#include <unordered_map>

#include "core/text.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/openings/lines.hpp"

namespace ply::chess {
namespace {

struct KnownPosition {
  std::optional<OpeningName> opening;
  int lines = 0;
};

using KnownPositions = std::unordered_map<std::uint64_t, KnownPosition>;

KnownPositions play_opening_lines() {
  KnownPositions positions;
  for (const OpeningLine& line : opening_lines()) {
    Board board;
    for (const std::string_view word : split(line.moves)) {
      board.play(parse_move(board, word));
      ++positions[board.hash()].lines;
    }
    positions[board.hash()].opening = line.opening;
  }
  return positions;
}

KnownPosition known_position(const Board& board) {
  static const KnownPositions positions = play_opening_lines();
  const auto found = positions.find(board.hash());
  if (found == positions.end() || board.rules() != Rules::Standard) return {};
  return found->second;
}

}  // namespace

std::optional<OpeningName> opening_named(const Board& board) {
  return known_position(board).opening;
}

int named_lines_through(const Board& board) { return known_position(board).lines; }

}  // namespace ply::chess
