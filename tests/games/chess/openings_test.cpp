#include "games/chess/openings/openings.hpp"

#include <doctest/doctest.h>

#include <set>

#include "core/files.hpp"
#include "games/chess/chess960.hpp"
#include "games/chess/openings/lines.hpp"
#include "games/chess/pgn/reader.hpp"
#include "support/data.hpp"

namespace ply::chess {
namespace {

std::optional<OpeningName> opening_after(std::string_view moves) {
  return opening_named(start_position().after(moves).state<Board>());
}

/// "Sicilian" for any line of the Sicilian Defense.
std::string_view opening_family(std::string_view name) {
  if (name.starts_with("Russian Game")) return "Petrov's";
  const bool possessive = name.starts_with("King's ") || name.starts_with("Queen's ");
  return name.substr(0, name.find_first_of(" :", possessive ? name.find(' ') + 1 : 0));
}

OpeningName last_opening_of(const GameTree& game) {
  OpeningName last;
  Board board = game.start().state<Board>();
  for (const Move move : game.main_line()) {
    board.play(move);
    last = opening_named(board).value_or(last);
  }
  return last;
}

TEST_CASE("every named line is legal, and no position has two names") {
  std::set<std::uint64_t> ends;
  for (const OpeningLine& line : opening_lines()) {
    CAPTURE(line.moves);
    const Position end = start_position().after(line.moves);
    CHECK(start_position().line_name(start_position().parse_moves(line.moves)) == line.moves);
    CHECK(ends.insert(end.hash()).second);
    CHECK(line.opening.eco.size() == 3);
    CHECK(opening_named(end.state<Board>())->name == line.opening.name);
  }
  CHECK(ends.size() >= 300);
}

TEST_CASE("an opening is named by its position, in any order of moves") {
  const auto najdorf = opening_after("Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
  REQUIRE(najdorf);
  CHECK(najdorf->eco == "B90");
  CHECK(najdorf->name == "Sicilian Defense: Najdorf Variation");
  CHECK_FALSE(opening_named(Board()));
  CHECK_FALSE(opening_after("h4 a5 Rh3"));
  CHECK_FALSE(opening_named(chess960_start(kUsualStart).after("e4").state<Board>()));
  for (const Move move : Board().moves()) CHECK(opening_named(after(Board(), move)));
}

TEST_CASE("the names agree with those of Lichess in family") {
  int games = 0;
  int agreeing = 0;
  for (const char* name : {"human/rated.pgn", "human/rated-with-evals.pgn"}) {
    const auto path = test::outside_data(name);
    if (!path) return;
    const std::string text = read_file(*path, 8);
    pgn::Reader reader(text);
    while (const auto parsed = reader.next()) {
      ++games;
      const std::string_view ours = last_opening_of(parsed->game).name;
      if (opening_family(ours) == opening_family(parsed->tag("Opening"))) ++agreeing;
    }
  }
  MESSAGE(agreeing, " of ", games);
  CHECK(agreeing >= games * 85 / 100);
}

}  // namespace
}  // namespace ply::chess
