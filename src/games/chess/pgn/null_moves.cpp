#include "games/chess/pgn/null_moves.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/chess/notation.hpp"
#include "games/chess/pgn/words.hpp"
#include "games/chess/pgn/writer.hpp"

namespace ply::chess::pgn {
namespace {

/// Copies all that follows `node` of `from` to below the root of `into`.
void copy_lines(const GameTree& from, NodeId node, GameTree& into) {
  for (std::vector pending{std::pair(node, NodeId::Root)}; !pending.empty();) {
    const auto [original, copy] = pending.back();
    pending.pop_back();
    for (const NodeId child : from.children(original)) {
      pending.emplace_back(child, into.add(copy, from.move(child)));
      if (from.notes(child) != Notes()) into.annotate(pending.back().second) = from.notes(child);
    }
  }
}

}  // namespace

GameTree without_main_line_null_moves(GameTree game) {
  const std::vector<Move> moves = game.main_line();
  std::size_t first = 0;
  std::size_t length = 0;
  for (std::size_t ply = 0, run = 0; ply < moves.size(); ++ply) {
    run = moves[ply] == Move::None ? 0 : run + 1;
    if (run <= length) continue;
    length = run;
    first = ply + 1 - run;
  }
  if (length == moves.size()) return game;

  const NodeId start = game.path_to(game.end_of_line())[first];
  GameTree part(
      parse_position_under(game.start().state<Board>().rules(), game.position_at(start).text()));
  part.info() = game.info();
  std::string earlier = write_moves(game, length == 0 ? moves.size() : first);
  // The comments of those moves are now within a comment.
  std::ranges::replace(earlier, '{', '(');
  std::ranges::replace(earlier, '}', ')');
  append_words(part.annotate(NodeId::Root).comment, earlier);
  if (length == 0) return part;
  copy_lines(game, start, part);
  if (first + length == moves.size()) return part;

  // The last move gets a node without children, and its old node begins the variation.
  const NodeId old = part.path_to(part.end_of_line())[length];
  const NodeId last = part.add(part.parent(old), part.move(old));
  Notes notes = std::exchange(part.annotate(old), {});
  part.annotate(last) = std::move(notes);
  part.promote(last);
  return part;
}

}  // namespace ply::chess::pgn
