#include "apps/cli/openings.hpp"

#include "apps/cli/harness.hpp"
#include "games/catalog.hpp"

namespace ply::cli {
namespace {

Words opening_texts(std::string_view game, std::string_view file) {
  Words texts;
  for (const Position& position : parse_openings(find_game(game), file).positions) {
    texts.push_back(position.text());
  }
  return texts;
}

void check_bad_openings(std::string_view game, std::string_view file, const char* message) {
  CHECK_THROWS_WITH_AS(opening_texts(game, file), doctest::Contains(message), InputError);
}

}  // namespace

TEST_CASE("openings read the same however the file was saved") {
  for (const char* file :
       {"4453\n12\n", "4453\n12", "\uFEFF4453\r\n12\r\n", "4453\r12\r",
        "My openings, 2nd set\n\n  4453\t\n\n12\n\n", "# two\n4453 # sharp\n#\n12\n",
        "4 4 5 3\n1,2\n", "1. 4 4 2. 5 3\n12\n"}) {
    CAPTURE(file);
    CHECK(opening_texts("connect4", file) == Words{"4453", "12"});
  }
}

TEST_CASE("an opening is a position or moves") {
  CHECK(opening_texts("tictactoe", "X...O....\n15\n1 5\n") == Words(3, "x...o...."));
  CHECK(opening_texts("tictactoe", "xoxxoo.x.\n") == Words{"xoxxoo.x."});
  CHECK(opening_texts("connect4", "-\n") == Words{"-"});
}

TEST_CASE("a bad opening is reported by its line") {
  check_bad_openings("connect4", "44\r\n\r\n49\r\n", "line 3");
  check_bad_openings("connect4", "49\n44\n", "line 1");
  check_bad_openings("tictactoe", "x...o...\n15\n", "line 1");
  check_bad_openings("connect4", "44\nA heading\n", "line 2");
  check_bad_openings("connect4", "44\n,\n", "line 2");
  check_bad_openings("connect4", "1212121\n", "already over");
  check_bad_openings("connect4", "4453 2\n", "moves and a score");
  check_bad_openings("connect4", "A title\n# and a comment\n", "no positions");
  check_bad_openings("connect4", std::string_view("4\0\n\0", 4), "UTF-8");
}

TEST_CASE("the number of openings is limited") {
  std::string file;
  for (std::size_t line = 0; line <= kMaxOpenings; ++line) file += "-\n";
  check_bad_openings("connect4", file, "500,000");
}

}  // namespace ply::cli
