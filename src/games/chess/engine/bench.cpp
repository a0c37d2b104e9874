#include "games/chess/engine/bench.hpp"

#include <array>

#include "games/chess/engine/engine.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess::engine {
namespace {

/// The start, then positions from the engine's own games.
constexpr std::array kBenchPositions{
    "startpos",
    "r1b1k2r/pp1p1ppp/2n2n2/2q5/8/2P3P1/P3PP1P/RNBQKB1R w KQkq - 0 10",
    "r1bqk2r/pp3nbp/3pp1p1/4Pp2/2PQ1P2/2N3P1/PP4BP/R1B1R1K1 b kq - 2 14",
    "r3k2r/pp1npp2/3pq1p1/7p/P1Pp4/R4P2/3BP1PP/3QKB1R w Kkq - 0 18",
    "r1b1kb1r/pp6/2n5/2p4p/4PPpP/P2PB1P1/1P4B1/R3K2R b KQkq - 0 22",
    "r6r/6p1/2nkp3/p2p1pPP/R1pP4/2P1P3/1P5R/2BK4 w - - 6 27",
    "8/p5kp/4b3/2p2p2/3pnP1P/PR4P1/1B5K/2R5 b - - 0 33",
    "8/8/p1k5/4n3/2p1N1p1/P3P3/4KP2/8 w - - 2 41",
    "5r2/4k3/1p2p3/pPp5/P1P1N3/2KB4/7R/6r1 b - - 13 49",
    "8/3bk3/r2p4/3P1p1p/1pP1p1pP/rP2P1P1/1R1NKP2/1B6 w - - 58 61",
};

}  // namespace

SearchStats bench(int depth, int threads) {
  Engine engine;
  engine.prepare(16, threads);
  SearchStats total{.depth = depth};
  for (const char* fen : kBenchPositions) {
    engine.new_game();
    const SearchReport report =
        engine.search(parse_position(fen), {.limits = {.depth = depth}}, {}).report;
    total.counts.nodes += report.counts.nodes;
    total.seconds += report.seconds;
  }
  return total;
}

}  // namespace ply::chess::engine
