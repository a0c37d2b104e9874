#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "games/chess/module/module.hpp"
#include "play/levels.hpp"

namespace ply::chess {
namespace {

TEST_CASE("a level can be chosen by its rating, which wins over its number") {
  const GameModule& game = game_module();
  CHECK(rating_range(game)->min == 400);
  CHECK(rating_range(game)->max == 2800);
  const PlayerSpec rated = rated_player(game, 1450);
  CHECK(rated.text() == "level:elo=1450");
  CHECK(rated.label() == "Rated 1450");
  CHECK(rating_of(rated) == 1450);
  CHECK_FALSE(plain_level(rated));
  CHECK(game.parse_player("level:n=9,elo=1450").resolved() == rated.resolved());
  CHECK(game.parse_player("level:n=4,elo=none").resolved() == level_player(game, 4).resolved());
  CHECK(game.parse_player("level:elo=900,tt_mb=2").resolved().settings.integer("tt_mb") == 2);
  CHECK_THROWS_AS(rated_player(game, 399), InputError);
}

TEST_CASE("only an unchanged level of a rated game has a rating") {
  const GameModule& game = game_module();
  CHECK(level_player(game, 4).label() == "Level 4");
  CHECK(rating_of(level_player(game, 4)) == 1300);
  CHECK_FALSE(rating_of(game.parse_player("level:elo=1450,nodes=9")));
  CHECK_FALSE(rating_of(game.parse_player("engine")));
  CHECK_FALSE(rating_range(find_game("connect4")));
  CHECK_FALSE(rating_of(level_player(find_game("connect4"), 2)));
}

}  // namespace
}  // namespace ply::chess
