#include "core/files.hpp"
#include "games/chess/pgn/opening.hpp"
#include "support/data.hpp"

namespace ply::chess::pgn {
namespace {

constexpr const char* kCastlesAtOnce =
    "[FEN \"bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1\"]\n\n"
    "1. Nf3 Nf6 2. e3 e6 3. Be2 Be7 4. Nd3 Nd6 5. O-O-O O-O-O *\n\n";

TEST_CASE("Chess960 is read under its usual names, or with none") {
  for (const std::string name : {"Chess960", "chess 960", "Fischerandom", "Fischer Random", "FRC",
                                 "wild/fr", "From Position"}) {
    CAPTURE(name);
    CHECK(outline("[Variant \"" + name + "\"]\n" + kCastlesAtOnce) == "10");
  }
  CHECK(opened(kCastlesAtOnce)->load(0).start().variant() == "chess960");
}

TEST_CASE("a collection that mixes Chess960 with standard games reads whole") {
  const std::string club = read_file(test::fixture("games/chess/pgn/fixtures/chess960.pgn"), 1);
  const auto file = opened("[Event \"A\"]\n\n1. e4 *\n\n" + club + "\n[Event \"B\"]\n\n1. d4 *\n");
  REQUIRE(file->games().size() == 3);
  CHECK(file->load(0).start().variant().empty());
  CHECK(file->load(1).start().variant() == "chess960");
  CHECK(file->load(1).main_line().size() == 2);
  CHECK(file->load(2).start().variant().empty());
}

TEST_CASE("a game of Chess960 is written so that it reads back, also from the usual start") {
  const GameTree game = chess_game(chess960_start(518), "e4 e5 Nf3 Nf6 Be2 Be7 O-O O-O");
  const std::string text = file_formats().text_of(game);
  check_holds(text, "[Variant \"Chess960\"]");
  check_holds(text, "[FEN \"" + std::string(kStartFen));
  CHECK(opened(text)->load(0).main_line() == game.main_line());
  CHECK(opened("[Variant \"Chess960\"] 1. e4 *")->load(0).start().hash() == game.start().hash());

  GameTree standard = chess_game(start_position(), "e4");
  standard.info().set_tag("Variant", "Chess960");
  CHECK(opened(file_formats().text_of(standard))->load(0).start().variant().empty());
}

}  // namespace
}  // namespace ply::chess::pgn
