#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/outcome.hpp"

namespace ply {

/// What a position is worth to the side to move.
struct Score {
  enum class Kind : std::uint8_t { Estimate, Win, Loss, Draw };

  Kind kind = Kind::Estimate;
  /// An estimate's points, or the plies to the end of a win or loss when they are known.
  std::optional<int> value = 0;
  /// Of a win or loss in a game that has margins. Such a score gives no plies.
  int margin = 0;
  /// The search stopped short of the end of some lines, so the winner may do better than `margin`.
  bool margin_may_grow = false;

  static constexpr Score estimate(int points) { return {Kind::Estimate, points}; }
  static constexpr Score win(std::optional<int> plies) { return {Kind::Win, plies}; }
  static constexpr Score loss(std::optional<int> plies) { return {Kind::Loss, plies}; }
  static constexpr Score draw() { return {Kind::Draw, 0}; }

  /// Of a finished game, for `side`.
  static Score of(const Outcome& outcome, Side side);

  constexpr bool proven() const { return kind != Kind::Estimate; }

  /// The same position as the other side sees it.
  Score operator-() const;
  /// The score of the move that led to this position, for the side that played it.
  Score backed_up() const;

  /// From -1 (lost) to 1 (won). An estimate of `scale` points comes out at a half.
  double advantage(int scale) const;

  bool operator==(const Score&) const = default;
};

std::string_view id_of(Score::Kind kind);

/// "+21", "win in 3", "loss by 8", "draw". Distances count plies.
std::string describe(const Score& score);

/// How the players of a game write a score.
enum class ScoreStyle : std::uint8_t {
  Points,  ///< As describe() does, for the side whose score it is.
  Pawns,   ///< From the first side's view, in hundreds and in moves: "+1.4", "#3", "#−2".
  Discs,   ///< For the side whose score it is, in hundreds: "+4.2", "win by 6".
};

/// `score` is that of `side`.
std::string describe(const Score& score, ScoreStyle style, Side side);

}  // namespace ply
