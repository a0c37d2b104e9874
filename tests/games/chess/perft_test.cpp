#include <doctest/doctest.h>

#include <fstream>

#include "core/text.hpp"
#include "games/chess/samples.hpp"
#include "support/data.hpp"

namespace ply::chess {
namespace {

/// Checks a line "FEN ;D1 20 ;D2 400" and returns how many of its counts were small enough to try.
int check_perft_line(const std::string& line) {
  constexpr std::uint64_t kMaxNodes = 10'000'000;
  CAPTURE(line);
  // One of the suites ends its lines with a NUL.
  const auto fields = split(trim(std::string_view(line).substr(0, line.find('\0'))), ";");
  int checked = 0;
  for (std::size_t i = 1; i < fields.size(); ++i) {
    const auto words = split(fields[i], "D ");
    REQUIRE(words.size() == 2);
    const std::uint64_t nodes = parse_number<std::uint64_t>(words[1]).value();
    if (nodes >= kMaxNodes) continue;
    CHECK(perft(parse_fen(fields[0]), parse_number<int>(words[0]).value()) == nodes);
    ++checked;
  }
  return checked;
}

TEST_CASE("perft matches the well-known counts") {
  CHECK(perft(Board(), 5) == 4'865'609);
  CHECK(perft(parse_fen(kKiwipete), 4) == 4'085'603);
  CHECK(perft(parse_fen(kPinnedPawns), 6) == 11'030'083);
  CHECK(perft(parse_fen(kPromotions), 5) == 15'833'292);
  CHECK(perft(parse_fen("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ"), 4) == 2'103'487);
  CHECK(perft(parse_fen(kManyQueens), 1) == 218);
}

TEST_CASE("perft matches the public suites" * doctest::skip(!test::outside_data("chess"))) {
  for (const std::string name : {"perftsuite", "special", "double_checks"}) {
    std::ifstream file(test::outside_data("chess/" + name + ".epd").value());
    int checked = 0;
    for (std::string line; std::getline(file, line);) checked += check_perft_line(line);
    CHECK(checked > 0);
  }
}

}  // namespace
}  // namespace ply::chess
