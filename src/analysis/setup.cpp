#include "analysis/setup.hpp"

#include <string>
#include <utility>

#include "core/text.hpp"

namespace ply::analysis {

std::vector<Move> read_moves(const Position& from, std::string_view text) {
  std::string moves;
  for (std::string_view word : split(text)) {
    if (word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*") continue;
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits > 0 && digits != std::string_view::npos && word[digits] == '.') {
      word.remove_prefix(std::min(word.size(), word.find_first_not_of('.', digits)));
    }
    moves.append(word).push_back(' ');
  }
  return from.parse_moves(moves);
}

GameTree read_game(const GameModule& game, std::string_view text) {
  const SetupKit& kit = game.analysis_config->setup;
  text = trim(without_bom(text));
  if (text.empty()) throw InputError("there is nothing to read; give " + std::string(kit.example));
  if (kit.is_position(text)) return GameTree(game.parse_position(text));
  const Position start = game.start_position();
  return GameTree(start, read_moves(start, text));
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
