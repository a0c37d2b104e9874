#include "games/chess/people/rated_games.hpp"

#include <charconv>

#include "games/chess/pgn/reader.hpp"

namespace ply::chess::people {
namespace {

constexpr double kTimeTroubleSeconds = 30;
constexpr std::size_t kGamesForOneHeldOut = 5;

/// 0 for a player without one.
int rating_in(const pgn::ParsedGame& parsed, Side side) {
  const std::string_view text = parsed.tag(side == kWhite ? "WhiteElo" : "BlackElo");
  int rating = 0;
  std::from_chars(text.data(), text.data() + text.size(), rating);
  return rating;
}

RatedGame rated_moves_of(const pgn::ParsedGame& parsed) {
  const GameTree& tree = parsed.game;
  RatedGame moves;
  Position position = tree.start();
  PerSide<std::optional<double>> clocks;
  for (auto node = tree.first_child(NodeId::Root); node; node = tree.first_child(*node)) {
    const Move move = tree.move(*node);
    if (move == Move::None) break;
    const Side side = position.side_to_move();
    const int rating = rating_in(parsed, side);
    if (rating > 0 && (!clocks[side] || *clocks[side] > kTimeTroubleSeconds)) {
      moves.push_back({position, move, rating});
    }
    if (const auto left = tree.notes(*node).clocks[side]) clocks[side] = left;
    position = position.after(move);
  }
  return moves;
}

}  // namespace

std::size_t RatedGames::move_count() const {
  std::size_t count = 0;
  for (const auto* games : {&fitted, &held_out}) {
    for (const RatedGame& game : *games) count += game.size();
  }
  return count;
}

void RatedGames::add(std::string_view pgn) {
  pgn::Reader reader(pgn);
  while (const auto parsed = reader.next()) {
    if (parsed->error) continue;
    RatedGame game = rated_moves_of(*parsed);
    if (game.empty()) continue;
    const bool holds_out = (fitted.size() + held_out.size() + 1) % kGamesForOneHeldOut == 0;
    (holds_out ? held_out : fitted).push_back(std::move(game));
  }
}

}  // namespace ply::chess::people
