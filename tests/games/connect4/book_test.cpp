#include <doctest/doctest.h>

#include <fstream>

#include "core/files.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/solver.hpp"
#include "games/connect4/tuning/book_building.hpp"
#include "games/connect4/tuning/random_positions.hpp"
#include "support/data.hpp"

namespace ply::connect4 {
namespace {

Bounds value_in(const Book& book, std::string_view moves) {
  return book.find(Node::of(parse_position(moves).state<Board>()));
}

TEST_CASE("the shipped book has every opening, and the known values of the first move") {
  CHECK(Book::shipped().size() == 129'498);
  CHECK(value_in(Book::shipped(), "-") == Bounds::exactly(1));
  const std::array replies{2, 1, 0, -1, 0, 1, 2};
  for (int column = 0; column < kColumns; ++column) {
    CHECK(value_in(Book::shipped(), std::to_string(column + 1)) ==
          Bounds::exactly(replies[column]));
  }
  CHECK(value_in(Book::shipped(), "444444333") == Bounds{});
}

TEST_CASE("the shipped book agrees with a search") {
  Solver solver;
  solver.prepare(64);
  Rng rng(1);
  for (int round = 0; round < 8; ++round) {
    const Node node = Node::of(random_open_position(Book::kShippedPlies, rng));
    CHECK(Book::shipped().find(node) == solver.solve(node).value);
  }
}

TEST_CASE("the shipped book agrees with the public reference" *
          doctest::skip(!test::outside_data("connect4"))) {
  std::ifstream file(test::outside_data("connect4/ply0-8_exact.txt").value());
  std::size_t lines = 0;
  int score = 0;
  for (std::string moves; file >> moves >> score; ++lines) {
    REQUIRE_MESSAGE(value_in(Book::shipped(), moves) == Bounds::exactly(score), moves);
  }
  CHECK(lines == Book::shipped().size());
}

TEST_CASE("an interrupted book is carried on to the same bytes") {
  // Red wins within a few moves in all of it, so it is quick to build.
  const BookBuilding building{
      .root = Node::of(parse_position("334455").state<Board>()), .plies = 7, .table_mb = 1};
  Book whole;
  std::string saved;
  complete_book(whole, building, [&](double) {
    if (whole.size() == 2) saved = whole.bytes();
  });

  Book resumed = Book::from_bytes(saved);
  std::size_t solved = 0;
  complete_book(resumed, building, [&](double) { ++solved; });
  CHECK(solved == whole.size() - 2);
  CHECK(resumed.bytes() == whole.bytes());
  CHECK(value_in(resumed, "334455") == Bounds::exactly(18));
  CHECK(value_in(resumed, "554433") == Bounds::exactly(18));
}

TEST_CASE("a book of format 1 opens, and a damaged or newer one is refused") {
  const std::string bytes = read_file(test::fixture("games/connect4/fixtures/v1.book"), 1);
  CHECK(value_in(Book::from_bytes(bytes), "334455") == Bounds::exactly(18));
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string damaged = bytes;
    damaged[i] ^= 2;
    CHECK_THROWS_AS(Book::from_bytes(damaged), InputError);
    CHECK_THROWS_AS(Book::from_bytes(bytes.substr(0, i)), InputError);
  }
  std::string newer = bytes;
  newer[8] = 2;
  CHECK_THROWS_WITH(Book::from_bytes(newer), doctest::Contains("version 2"));
}

}  // namespace
}  // namespace ply::connect4
