#pragma once

#include <array>
#include <bit>
#include <cstdint>

// The rules on sets of squares. Square 0 is a1, at the top left, and they count along the rows.
namespace ply::othello {

using Squares = std::uint64_t;

inline constexpr int kWidth = 8;
inline constexpr int kSquareCount = kWidth * kWidth;

inline constexpr Squares kColumnA = 0x0101010101010101;
inline constexpr Squares kColumnH = kColumnA << 7;
inline constexpr Squares kInnerColumns = ~(kColumnA | kColumnH);
inline constexpr Squares kTopAndBottom = 0xFF000000000000FF;
inline constexpr Squares kBorder = kColumnA | kColumnH | kTopAndBottom;
inline constexpr Squares kCorners = 0x8100000000000081;
/// Next to a corner: diagonally, and along an edge.
inline constexpr Squares kXSquares = 0x0042000000004200;
inline constexpr Squares kCSquares = 0x4281000000008142;
inline constexpr Squares kCentre = 0x0000001818000000;

constexpr int square_at(int column, int row) { return row * kWidth + column; }
constexpr int column_of(int square) { return square % kWidth; }
constexpr int row_of(int square) { return square / kWidth; }
constexpr Squares bit(int square) { return Squares{1} << square; }
constexpr bool has(Squares squares, int square) { return (squares >> square & 1) != 0; }
constexpr int count(Squares squares) { return std::popcount(squares); }
constexpr int first_of(Squares squares) { return std::countr_zero(squares); }

/// For a loop over the squares of a set, from the lowest.
struct Each {
  Squares left = 0;

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return {}; }
  constexpr int operator*() const { return first_of(left); }
  constexpr void operator++() { left &= left - 1; }
  constexpr bool operator==(const Each&) const = default;
};

/// The squares of a set and all that touch them.
constexpr Squares around(Squares squares) {
  squares |= (squares << 1 & ~kColumnA) | (squares >> 1 & ~kColumnH);
  return squares | squares << kWidth | squares >> kWidth;
}

/// The discs of the side to move and of its opponent.
struct Discs {
  Squares mover = 0;
  Squares other = 0;

  constexpr Squares empty() const { return ~(mover | other); }
  constexpr Discs passed() const { return {other, mover}; }
  constexpr Discs after(int square, Squares flips) const {
    return {other ^ flips, mover | flips | bit(square)};
  }
  /// The mover's margin if the game ends here. The empty squares go to the winner.
  constexpr int final_margin() const {
    const int lead = count(mover) - count(other);
    if (lead == 0) return 0;
    return lead > 0 ? lead + count(empty()) : lead - count(empty());
  }

  bool operator==(const Discs&) const = default;
};

/// The runs of `passable` that start next to `from`, each way along lines whose squares are `step`
/// apart. `Set` is Squares or a vector of them. Vectors go by reference, since how they are passed
/// by value depends on the instructions that a function is compiled for.
template <class Set>
struct Runs {
  template <class Step>
  [[gnu::always_inline]] constexpr Runs(const Set& from, const Set& passable, const Step& step)
      : up(passable & from << step), down(passable & from >> step) {
    up |= passable & up << step;
    down |= passable & down >> step;
    const Set pairs_up = passable & passable << step;
    const Set pairs_down = pairs_up >> step;
    const Step twice = step + step;
    up |= pairs_up & up << twice;
    down |= pairs_down & down >> twice;
    up |= pairs_up & up << twice;
    down |= pairs_down & down >> twice;
  }

  Set up;
  Set down;
};

template <class Set>
[[gnu::always_inline]] constexpr void find_legal_squares(Set& legal, const Set& mover,
                                                         const Set& other) {
  const Set inner = other & kInnerColumns;  // so that no run wraps round to the next row
  const Runs<Set> rows(mover, inner, 1);
  const Runs<Set> columns(mover, other, 8);
  const Runs<Set> rising(mover, inner, 7);
  const Runs<Set> falling(mover, inner, 9);
  legal = (rows.up << 1 | rows.down >> 1 | columns.up << 8 | columns.down >> 8 | rising.up << 7 |
           rising.down >> 7 | falling.up << 9 | falling.down >> 9) &
          ~(mover | other);
}

constexpr Squares legal_squares(Discs discs) {
  Squares legal = 0;
  find_legal_squares(legal, discs.mover, discs.other);
  return legal;
}

/// What a square sees along its row, its column and its diagonals, whose steps are 1, 8, 7 and 9.
struct alignas(64) Rays {
  std::array<Squares, 4> up{};  // towards the higher squares
  std::array<Squares, 4> down{};
};

inline constexpr std::array<Rays, kSquareCount> kRays = [] {
  constexpr std::array<std::array<int, 2>, 4> kSteps{{{1, 0}, {0, 1}, {-1, 1}, {1, 1}}};
  std::array<Rays, kSquareCount> rays{};
  for (int square = 0; square < kSquareCount; ++square) {
    for (int line = 0; line < 4; ++line) {
      const auto [across, along] = kSteps[line];
      for (int x = column_of(square) + across, y = row_of(square) + along;
           x >= 0 && x < kWidth && y < kWidth; x += across, y += along) {
        rays[square].up[line] |= bit(square_at(x, y));
        rays[square_at(x, y)].down[line] |= bit(square);
      }
    }
  }
  return rays;
}();

/// The discs that the mover turns over by playing on an empty square; none if that is illegal.
constexpr Squares flips_of(Discs discs, int square) {
  Squares flips = 0;
  for (const Squares ray : kRays[square].up) {
    const Squares stops = ray & ~discs.other;
    const Squares anchor = stops & -stops & discs.mover;
    flips |= (anchor - (anchor != 0 ? 1 : 0)) & ray;
  }
  for (const Squares ray : kRays[square].down) {
    const Squares anchor =
        bit(63) >> std::countl_zero((ray & ~discs.other) | 1) & ray & discs.mover;
    flips |= -(anchor << 1) & ray;
  }
  return flips;
}

/// Discs of `own` that can never be turned over, as along each line they are shielded by the
/// border, by another such disc, or by the line being full. It misses a few rarer kinds.
constexpr Squares stable_discs(Squares own, Squares empty) {
  const auto full = [empty](int step, Squares may_go_up, Squares may_go_down) {
    Squares up = empty;
    Squares down = empty;
    for (int reach = step; reach <= 4 * step; reach *= 2) {
      up |= (up & may_go_up) << reach;
      down |= (down & may_go_down) >> reach;
      may_go_up &= may_go_up >> reach;
      may_go_down &= may_go_down << reach;
    }
    return ~(up | down);
  };
  const Squares rows = full(1, ~kColumnH, ~kColumnA) | kColumnA | kColumnH;
  const Squares columns = full(8, ~Squares{0}, ~Squares{0}) | kTopAndBottom;
  const Squares rising = full(7, ~kColumnA, ~kColumnH) | kBorder;
  const Squares falling = full(9, ~kColumnH, ~kColumnA) | kBorder;

  Squares stable = own & rows & columns & rising & falling;
  for (Squares before = 0; stable != before;) {
    before = stable;
    stable = own & (rows | stable << 1 | stable >> 1) & (columns | stable << 8 | stable >> 8) &
             (rising | stable << 7 | stable >> 7) & (falling | stable << 9 | stable >> 9);
  }
  return stable;
}

}  // namespace ply::othello
