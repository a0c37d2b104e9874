#include "games/chess/pgn/standard_form.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "games/chess/pgn/writer.hpp"

namespace ply::chess::pgn {
namespace {

void move_into_comment(Game& game, std::span<const NotedMove> moves) {
  Movetext movetext;
  movetext.add_moves(game.start, moves);
  append_words(game.opening_comment, movetext.text());
}

}  // namespace

Game standard_form(Game game, std::size_t first) {
  if (std::ranges::count(game.moves, kNullMove, &NotedMove::move) == 0) return game;
  const std::vector<NotedMove> all = std::exchange(game.moves, {});
  const auto earlier = std::span(all).first(first);
  const auto rest = std::span(all).subspan(first);
  const auto null = std::ranges::find(rest, kNullMove, &NotedMove::move);

  move_into_comment(game, earlier);
  for (const NotedMove& noted : earlier) play_or_pass(game.start, noted.move);
  game.moves.assign(rest.begin(), null);
  if (game.moves.empty()) {
    move_into_comment(game, rest);
  } else if (null != rest.end()) {
    Line later{.moves = {{game.moves.back().move}}};
    later.moves.insert(later.moves.end(), null, rest.end());
    game.moves.back().variations.push_back(std::move(later));
  }
  if (game.tags.contains("PlyCount")) game.tags["PlyCount"] = std::to_string(game.moves.size());
  return game;
}

}  // namespace ply::chess::pgn
