#include "games/chess/pgn/continuation.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "games/chess/fen.hpp"
#include "games/chess/pgn/conversion.hpp"
#include "games/chess/pgn/lexer.hpp"
#include "games/chess/pgn/stretch.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"
#include "games/chess/pgn/writer.hpp"
#include "storage/text_collection.hpp"

namespace ply::chess::pgn {
namespace {

using storage::TextEdit;

/// Puts `lines` in place of `extent`, from the start of a line.
TextEdit on_a_new_line(std::string_view text, Extent extent, const std::string& lines) {
  std::size_t begin = extent.begin;
  while (begin > 0 && text[begin - 1] == ' ') --begin;
  return {begin, extent.end, starts_line(text, begin) ? lines : '\n' + lines};
}

std::vector<TextEdit> tag_edits(const ParsedGame& record, std::size_t plies,
                                const std::optional<Outcome>& outcome) {
  std::vector<TextEdit> edits;
  for (const auto& [name, old_value, extent] : record.tags) {
    std::string value = old_value;
    if (name == "Result") value = storage::result_text(outcome);
    if (name == "Termination") value = termination_of(outcome);
    if (name == "PlyCount") value = std::to_string(plies);
    if (value != old_value) edits.push_back({extent.begin, extent.end, write_tag(name, value)});
  }
  return edits;
}

/// Writes `move`, and opens a variation in front of the record's own move at `ply`.
TextEdit fork_edit(std::string_view text, const ParsedGame& record, std::size_t ply,
                   const Board& board, Move move) {
  const std::size_t at = record.move_starts[ply];
  const bool numbered = text[at] >= '1' && text[at] <= '9';
  Movetext movetext;
  movetext.add_move(board, move);
  movetext.add(numbered ? "(" : "(" + number_text(board));
  return on_a_new_line(text, {at, at}, movetext.text() + '\n');
}

}  // namespace

std::optional<std::vector<TextEdit>> continuation(std::string_view text, const ParsedGame& record,
                                                  const storage::SavedGame& played) {
  const Stretch stretch = playable_stretch(record.game);
  if (record.error || to_fen(stretch.start) != played.start.text()) return std::nullopt;

  Board board = stretch.start;
  std::span<const Move> fresh = played.moves;
  std::size_t ply = stretch.first;
  for (const NotedMove& noted : stretch.moves) {
    if (fresh.empty() || fresh.front() != noted.move) break;
    board.play(noted.move);
    fresh = fresh.subspan(1);
    ++ply;
  }
  const bool forks = ply < record.game.moves.size();
  const bool newly_decided = !forks && played.verdict && record.result == "*";
  if (fresh.empty() && !newly_decided) return std::vector<TextEdit>();

  const std::optional<Outcome> outcome = final_outcome(played);
  std::vector<TextEdit> edits = tag_edits(record, stretch.first + played.moves.size(), outcome);
  Movetext ending;
  if (record.result != "*") {
    std::string ended(record.result);
    append_words(ended, record.tag("Termination"));
    ending.add_comment("The record ended here: " + ended);
  }
  if (forks) {
    edits.push_back(fork_edit(text, record, ply, board, fresh.front()));
    ending.close_variation();
    board.play(fresh.front());
    fresh = fresh.subspan(1);
  }
  for (const Move move : fresh) {
    ending.add_move(board, move);
    board.play(move);
  }
  ending.add(storage::result_text(outcome));
  const bool after_tags =
      !record.tags.empty() && record.tags.back().extent.end == record.result_extent.end;
  edits.push_back(after_tags ? TextEdit{record.result_extent.end, record.result_extent.end,
                                        "\n\n" + ending.text()}
                             : on_a_new_line(text, record.result_extent, ending.text()));
  return edits;
}

}  // namespace ply::chess::pgn
