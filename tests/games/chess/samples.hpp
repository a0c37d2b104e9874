#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/rng.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {

inline constexpr std::string_view kStartFen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr std::string_view kKiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
inline constexpr std::string_view kPinnedPawns = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";
inline constexpr std::string_view kPromotions =
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
inline constexpr std::string_view kManyQueens =
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";

/// Every position of some seeded random games, the last ones included.
inline std::vector<Board> random_boards(std::uint64_t seed, int games_per_start) {
  Rng rng(seed);
  std::vector<Board> boards;
  for (const auto fen : {kStartFen, kKiwipete, kPinnedPawns, kPromotions, kManyQueens}) {
    for (int game = 0; game < games_per_start; ++game) {
      boards.push_back(parse_fen(fen));
      while (!boards.back().outcome()) {
        boards.push_back(after(boards.back(), rng.pick(boards.back().moves())));
      }
    }
  }
  return boards;
}

/// In UCI, sorted and separated by spaces.
inline std::string listed(const MoveList<Board::kMaxMoves>& moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(to_uci(move));
  std::ranges::sort(names);
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : " ") + name;
  return text;
}

/// The message of the InputError that `action` throws, or "accepted".
template <class Action>
std::string refusal_of(Action action) {
  try {
    action();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

/// `text` with a few characters replaced, added or removed.
inline std::string mangled(std::string text, Rng& rng) {
  constexpr std::string_view kLikely = "pnbrqkPNBRQK0123456789/ -wabcdefghxO=+";
  for (std::size_t edits = 1 + rng.below(3); edits > 0; --edits) {
    const char letter = rng.below(8) == 0 ? static_cast<char>(rng.next()) : rng.pick(kLikely);
    const std::size_t place = rng.below(text.size() + 1);
    const std::size_t removed = rng.below(2);
    text.replace(place, removed, rng.below(2), letter);
  }
  return text;
}

}  // namespace ply::chess
