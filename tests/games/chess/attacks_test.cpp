#include "games/chess/attacks.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace ply::chess {
namespace {

/// The squares on a slider's lines with nothing between it and them.
Bitboard in_sight(Square from, Bitboard rays, Bitboard occupied) {
  Bitboard seen = 0;
  for (const Square to : Squares(rays)) {
    if (!(between(from, to) & occupied)) seen |= bit(to);
  }
  return seen;
}

template <class Attacks>
int wrong_entries(Square from, Bitboard rays, Attacks attacks) {
  int wrong = 0;
  Bitboard occupied = 0;
  do {
    if (attacks(from, occupied | ~rays) != in_sight(from, rays, occupied)) ++wrong;
    occupied = (occupied - rays) & rays;
  } while (occupied != 0);
  return wrong;
}

TEST_CASE("the tables agree with the geometry of the board") {
  for (const Square from : Squares(kAllSquares)) {
    for (const Square to : Squares(kAllSquares ^ bit(from))) {
      const int across = std::abs(file_of(from) - file_of(to));
      const int along = std::abs(rank_of(from) - rank_of(to));
      const int steps = across > along ? across : along;
      const bool in_line = across == along || across * along == 0;
      CHECK(contains(knight_attacks(from), to) == (across * along == 2));
      CHECK(contains(king_attacks(from), to) == (steps == 1));
      CHECK(contains(bishop_rays(from), to) == (across == along));
      CHECK(contains(rook_rays(from), to) == (across * along == 0));
      CHECK(std::popcount(between(from, to)) == (in_line ? steps - 1 : 0));
      CHECK(between(from, to) == between(to, from));
    }
  }
}

TEST_CASE("the magic lookups are right for every arrangement of blockers") {
  for (const Square from : Squares(kAllSquares)) {
    CAPTURE(from);
    CHECK(wrong_entries(from, bishop_rays(from), bishop_attacks) == 0);
    CHECK(wrong_entries(from, rook_rays(from), rook_attacks) == 0);
  }
}

}  // namespace
}  // namespace ply::chess
