#include "games/chess/people/fitting.hpp"

#include <doctest/doctest.h>

#include "games/chess/module/module.hpp"
#include "games/chess/people/imitator.hpp"
#include "support/positions.hpp"

namespace ply::chess::people {
namespace {

bool moves_knight(const Position& position, Move move) {
  return position.state<Board>().moved_by(move) == PieceType::Knight;
}

TEST_CASE("rated games leave out the unrated, time trouble and errors, and hold out every fifth") {
  const std::string timed =
      "[WhiteElo \"1510\"]\n[BlackElo \"?\"]\n\n"
      "1. e4 {[%clk 0:00:31]} e5 2. Nf3 {[%clk 0:00:30]} Nc6 3. Bb5 *\n\n";
  RatedGames games;
  games.add("[White \"Ann\"]\n\n1. e4 e5 *\n\n[WhiteElo \"900\"]\n\n1. e4 e5 2. Ke3 *\n\n");
  CHECK(games.move_count() == 0);
  for (int game = 0; game < 11; ++game) games.add(timed);
  CHECK(games.fitted.size() == 9);
  REQUIRE(games.held_out.size() == 2);
  REQUIRE(games.held_out[0].size() == 2);
  const RatedMove& second = games.held_out[0][1];
  CHECK(second.position.move_name(second.move) == "Nf3");
  CHECK(second.rating == 1510);
}

TEST_CASE("a fit learns each rating's own habit, and repeats") {
  // The weak move a knight whenever they can, and the strong never do.
  Rng rng(3);
  const auto position_with_choice = [&] {
    while (true) {
      Position position = test::random_position(game_module(), rng, 30);
      const auto moves = position.legal_moves();
      const auto knights =
          std::ranges::count_if(moves, [&](Move move) { return moves_knight(position, move); });
      if (knights > 0 && knights < std::ssize(moves)) return position;
    }
  };
  std::vector<RatedGame> games(1);
  for (int count = 0; count < 300; ++count) {
    const Position position = position_with_choice();
    const bool weak = count % 2 == 0;
    auto moves = position.legal_moves();
    std::erase_if(moves, [&](Move move) { return moves_knight(position, move) != weak; });
    games[0].push_back({position, rng.pick(moves), weak ? 800 : 2400});
  }
  std::vector<Dilemma> dilemmas;
  add_dilemmas(games, {}, dilemmas);
  const Habits habits = fit_habits(dilemmas, {.seed = 5});
  CHECK((habits == fit_habits(dilemmas, {.seed = 5})));
  CHECK((habits == parse_habits(habits_bytes(habits))));

  Imitator imitator(&habits);
  int as_taught = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Position position = position_with_choice();
    const bool weak = trial % 2 == 0;
    const Manner manner{weak ? 800 : 2400, trial < 20 ? Care::Hasty : Care::Careful};
    const Move favourite = imitator.inclinations(position, manner, rng).moves.front().move;
    if (moves_knight(position, favourite) == weak) ++as_taught;
  }
  CHECK(as_taught >= 36);
}

TEST_CASE("habits of another version or length are refused") {
  const std::string bytes = habits_bytes(shipped_habits());
  CHECK(bytes.starts_with("plyground-chess-habits 1\n"));
  CHECK_THROWS_AS(parse_habits(bytes + "x"), InputError);
  CHECK_THROWS_AS(parse_habits(bytes.substr(0, bytes.size() - 1)), InputError);
  CHECK_THROWS_AS(parse_habits("plyground-chess-habits 2" + bytes.substr(24)), InputError);
}

}  // namespace
}  // namespace ply::chess::people
