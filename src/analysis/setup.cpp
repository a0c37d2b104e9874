#include "analysis/setup.hpp"

#include <string>
#include <utility>

#include "core/text.hpp"

namespace ply::analysis {

GameTree read_game(const GameModule& game, std::string_view text, std::string_view variant) {
  const SetupKit& kit = game.analysis_config->setup;
  text = trim(without_bom(text));
  if (text.empty()) throw InputError("there is nothing to read; give " + std::string(kit.example));
  if (kit.is_position(text)) return GameTree(game.position_in(variant, text));
  const Position start = game.position_in(variant);
  return GameTree(start, start.parse_moves(text));
}

void place(const SetupKit& kit, Arrangement& arrangement, int cell, char letter) {
  std::string& cells = arrangement.cells;
  cells[cell] = letter;
  if (!kit.pieces_fall) return;
  int floor = (kit.rows - 1) * kit.columns + cell % kit.columns;
  for (int from = floor; from >= 0; from -= kit.columns) {
    if (cells[from] == Arrangement::kEmpty) continue;
    std::swap(cells[from], cells[floor]);
    floor -= kit.columns;
  }
}

}  // namespace ply::analysis
