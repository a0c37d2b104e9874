#include <doctest/doctest.h>
#include <fmt/format.h>

#include <fstream>

#include "core/text.hpp"
#include "games/othello/engine/engine.hpp"
#include "games/othello/notation.hpp"
#include "support/data.hpp"

namespace ply::othello {

TEST_CASE("tournament games replay to their recorded counts" *
          doctest::skip(!test::outside_data("othello/tournament-games.txt"))) {
  std::ifstream file(test::outside_data("othello/tournament-games.txt").value());
  int games = 0;
  for (std::string moves, result; file >> moves >> result; ++games) {
    CAPTURE(moves);
    const Outcome outcome = parse_position(moves).outcome().value();
    const int lead = outcome.winner == Side::First ? outcome.margin : -outcome.margin;
    CHECK(parse_number<int>(split(result, "-")[0]) == (kSquareCount + lead) / 2);
  }
  CHECK(games == 1000);
}

TEST_CASE("every move of FFO 1 to 19 gets its published margin" *
          doctest::skip(!test::outside_data("othello/fforum-1-19.obf"))) {
  std::ifstream file(test::outside_data("othello/fforum-1-19.obf").value());
  engine::Engine solver(engine::shipped_weights());
  solver.prepare(4);
  int positions = 0;
  for (std::string line; std::getline(file, line) && !trim(line).empty(); ++positions) {
    const Position position = parse_position(line);
    for (const auto& move : solver.search(position.state<Board>(), {.lines = kSquareCount}).moves) {
      const std::string entry =
          fmt::format("{}:{:+};", position.move_id(move.move), move.value / engine::kDisc);
      CHECK_MESSAGE(lower_case(line).find(entry) != std::string::npos, entry, " is not in ", line);
    }
  }
  CHECK(positions == 19);
}

}  // namespace ply::othello
