#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ply {

/// What a position is worth to the side to move.
struct Score {
  enum class Kind : std::uint8_t { Estimate, Win, Loss, Draw };

  Kind kind = Kind::Estimate;
  /// An estimate's points, or the plies to the end of a win or loss when they are known.
  std::optional<int> value = 0;

  static constexpr Score estimate(int points) { return {Kind::Estimate, points}; }
  static constexpr Score win(std::optional<int> plies) { return {Kind::Win, plies}; }
  static constexpr Score loss(std::optional<int> plies) { return {Kind::Loss, plies}; }
  static constexpr Score draw() { return {Kind::Draw, 0}; }

  constexpr bool proven() const { return kind != Kind::Estimate; }

  /// The same position as the other side sees it.
  Score operator-() const;

  /// From -1 (lost) to 1 (won). An estimate of `scale` points comes out at a half.
  double advantage(int scale) const;

  bool operator==(const Score&) const = default;
};

std::string_view id_of(Score::Kind kind);

/// "+21", "win in 3", "draw". Distances count plies.
std::string describe(const Score& score);

}  // namespace ply
