#include <doctest/doctest.h>

#include <array>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "rules/score.hpp"

namespace ply {
namespace {

TEST_CASE("the generator gives SplitMix64's published numbers") {
  Rng rng(0);
  CHECK(rng.next() == 0xE220A8397B1DCDAF);
  CHECK(rng.next() == 0x6E789E6AA1B965F4);
}

TEST_CASE("bounded numbers are spread evenly") {
  Rng rng(1);
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(rng.below(counts.size()));
  for (const int count : counts) CHECK(count == doctest::Approx(10'000).epsilon(0.04));
}

TEST_CASE("scores read well from either side") {
  CHECK(describe(Score::estimate(21)) == "+21");
  CHECK(describe(-Score::estimate(21)) == "-21");
  CHECK(describe(-Score::win(3)) == "loss in 3");
  CHECK(describe(Score::win(std::nullopt)) == "win");
  CHECK(describe(-Score::draw()) == "draw");
  CHECK(Score::estimate(-100).advantage(100) == -0.5);
}

TEST_CASE("numbers are shortened without a thousand of any unit") {
  CHECK(with_commas(549'946) == "549,946");
  CHECK(count_of(1, "win") == "1 win");
  CHECK(count_of(2'000, "win") == "2,000 wins");
  CHECK(capitalised("out of time") == "Out of time");
  CHECK(capitalised("").empty());
  CHECK(abbreviated(999) == "999");
  CHECK(abbreviated(9'400'000) == "9.4 M");
  CHECK(abbreviated(999'900) == "1.0 M");
}

TEST_CASE("users' text is made safe for a message") {
  CHECK(in_quotes("a\x1b[0m") == "'a\\u001b[0m'");
  CHECK(in_quotes(std::string(5000, 'x')).size() < 110);
}

}  // namespace
}  // namespace ply
