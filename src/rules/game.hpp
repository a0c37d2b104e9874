#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "core/rng.hpp"
#include "rules/move.hpp"
#include "rules/outcome.hpp"
#include "rules/side.hpp"

namespace ply {

/// The rules of a game, as a cheap copyable state whose default value is the start position.
/// Sides alternate; a game in which one may have to pass lists that as the move `kPass`. Either
/// side may be the winner after a move.
template <class G>
concept Game = std::semiregular<G> && requires(G game, const G& state, Move move) {
  // Empty once the game is over, except after a draw by rule, from which a record may play on.
  { state.moves() } -> std::same_as<MoveList<G::kMaxMoves>>;
  game.play(move);                                              // must be one of moves()
  { state.outcome() } -> std::same_as<std::optional<Outcome>>;  // all but repetition
  { state.side_to_move() } -> std::same_as<Side>;
  { state.hash() } -> std::same_as<std::uint64_t>;
};

/// A game whose positions can recur, the third time being a draw.
template <class G>
concept Repeating = Game<G> && requires(const G& state) {
  // No position further back than this can equal this one.
  { state.reversible_plies() } -> std::same_as<int>;
};

/// A game that ends within a known number of plies.
template <class G>
concept BoundedLength = Game<G> && requires(const G& state) {
  // No game from here is longer, passes included. Every move lowers it.
  { state.plies_left() } -> std::same_as<int>;
};

/// A game whose every win has an Outcome::margin, from 1 to G::kMaxMargin.
template <class G>
concept HasMargin = Game<G> && G::kMaxMargin > 0;

template <Game G>
G after(const G& state, Move move) {
  G next = state;  // built in the caller's place, which a by-value parameter cannot be
  next.play(move);
  return next;
}

/// The number of ways to play `depth` more plies.
template <Game G>
std::uint64_t perft(const G& state, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) {
    if constexpr (requires { state.count_moves(); }) return state.count_moves();
    return state.moves().size();
  }
  std::uint64_t total = 0;
  for (const Move move : state.moves()) total += perft(after(state, move), depth - 1);
  return total;
}

/// One random key for each feature that a position can have. A position's hash is the XOR of the
/// keys of its features, so a move updates it by XOR-ing the few that change.
template <std::size_t Count>
constexpr std::array<std::uint64_t, Count> zobrist_keys(std::uint64_t seed) {
  Rng rng(seed);
  std::array<std::uint64_t, Count> keys{};
  for (auto& key : keys) key = rng.next();
  return keys;
}

}  // namespace ply
