#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/rng.hpp"

// All that a learner is ever shown of a game.
namespace ply::learn {

/// A square of three by three, row by row.
inline constexpr int kCells = 9;

enum class CellMark : std::uint8_t { Empty, Own, Other };
using CellMarks = std::array<CellMark, kCells>;

/// A board as the side to move sees it: its marks as the digits of a number in base 3.
enum class Observation : std::uint16_t {};
inline constexpr std::size_t kObservations = 19'683;

Observation observation_of(const CellMarks& marks);
CellMarks marks_of(Observation board);

class CellSet {
 public:
  template <class Predicate>
  static CellSet where(Predicate holds) {
    CellSet cells;
    for (int cell = 0; cell < kCells; ++cell) {
      if (holds(cell)) cells.add(cell);
    }
    return cells;
  }
  static CellSet all() {
    return where([](int) { return true; });
  }

  void add(int cell) { bits_ |= 1U << cell; }
  bool has(int cell) const { return (bits_ >> cell & 1U) != 0; }
  bool empty() const { return bits_ == 0; }
  CellSet or_else(CellSet other) const { return empty() ? other : *this; }
  CellSet operator&(CellSet other) const {
    other.bits_ &= bits_;
    return other;
  }
  /// Any one, of a set that is not empty.
  int pick(Rng& rng) const;

  /// The cells with the greatest `rank(cell)`.
  template <class Rank>
  CellSet best_by(Rank rank) const {
    CellSet best;
    decltype(rank(0)) top{};
    for (int cell = 0; cell < kCells; ++cell) {
      if (!has(cell)) continue;
      const auto own = rank(cell);
      if (best.empty() || own > top) {
        best = {};
        top = own;
      }
      if (own == top) best.add(cell);
    }
    return best;
  }

  bool operator==(const CellSet&) const = default;

 private:
  unsigned bits_ = 0;
};

/// How a game ended for one side.
enum class Ending : std::uint8_t { Win, Draw, Loss, Illegal };
inline constexpr std::array kEndings{Ending::Win, Ending::Draw, Ending::Loss, Ending::Illegal};

template <class T>
struct PerEnding {
  std::array<T, kEndings.size()> items{};

  T& operator[](Ending ending) { return items[static_cast<std::size_t>(ending)]; }
  const T& operator[](Ending ending) const { return items[static_cast<std::size_t>(ending)]; }
  bool operator==(const PerEnding&) const = default;
};

struct Turn {
  Observation board{};
  int cell = 0;
  bool own = false;  // the learner made this move, and did not just watch it
};

/// A finished game, in which the sides took turns.
struct Episode {
  std::vector<Turn> turns;
  Ending ending = Ending::Draw;  // for the side that moved last

  /// How the game ended for the side that made a turn.
  Ending ending_for(std::size_t turn) const;
};

/// The one board that stands for all the boards equivalent to an original.
struct CanonicalBoard {
  using Places = std::array<std::uint8_t, kCells>;

  Observation board{};
  /// Where each cell of the original lies on `board`.
  Places cells{0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// Like `cells`, but cells that are equivalent on a symmetric board share one place.
  Places merged = cells;
};

/// With `symmetry`, one board stands for its rotations and mirror images; without, for itself.
CanonicalBoard canonical_of(Observation board, bool symmetry);

}  // namespace ply::learn
