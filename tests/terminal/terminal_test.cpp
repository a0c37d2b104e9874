#include <doctest/doctest.h>

#include <sstream>

#include "core/error.hpp"
#include "terminal/bench.hpp"
#include "terminal/json.hpp"
#include "terminal/lines.hpp"

namespace ply::cli {

TEST_CASE("JSON stays valid whatever bytes it holds") {
  CHECK(Json::parse(json_text("a\xFF\"\n")) == "a\uFFFD\"\n");
}

TEST_CASE("the median is the middle sample, or the upper of the middle two") {
  CHECK(median({9, 1, 2}) == 2);
  CHECK(median({4, 9, 1, 2}) == 4);
}

TEST_CASE("no more of a line is kept than shows that it is too long") {
  std::istringstream in("abc\n\nabcdefgh\nlast");
  CHECK(read_line(in, 3) == "abc");
  CHECK(read_line(in, 3) == "");
  CHECK(read_line(in, 3) == "abcd");
  skip_line(in);
  CHECK(read_line(in, 4) == "last");
  CHECK_FALSE(read_line(in, 4));
}

TEST_CASE("plain text takes any line end, reads nothing ahead and refuses a zero byte") {
  std::istringstream source(std::string("a\r\nb\r\xFF\n\0", 8));
  PlainText in(source);
  CHECK(read_line(in, 9) == "a");
  CHECK(source.tellg() == 2);
  CHECK(read_line(in, 9) == "b");
  CHECK(read_line(in, 9) == "\xFF");
  CHECK_THROWS_AS(read_line(in, 9), InputError);
}

}  // namespace ply::cli
