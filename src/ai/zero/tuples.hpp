#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "ai/zero/planes.hpp"

namespace ply::zero {

/// Where each cell goes when the board is turned over.
using Symmetry = std::array<std::uint8_t, kMostCells>;

/// The network's inputs. A tuple is four cells in a line, or three on a smaller board, and there is
/// an input for each way that it can be filled. Tuples that are images of each other share their
/// inputs, but feed different neurons with them. One more input counts the pieces.
class Tuples {
 public:
  static constexpr std::size_t kCells = 4;
  /// A cell is empty, own, the other side's, or open to a move.
  static constexpr std::size_t kFillings = 256;
  static constexpr std::size_t kDirections = 4;

  /// The inputs that are on: the count's, and then one for each tuple.
  using Active = std::array<std::uint16_t, kDirections * kMostCells + 1>;

  /// A cell's place in a tuple.
  struct Place {
    std::uint16_t tuple;  // in Active
    std::uint16_t slot;
  };

  /// Each block of neurons has this many parts, which the symmetries move among each other.
  static constexpr std::size_t kParts = 8;

  /// The active inputs up to `end` whose tuples take the same symmetry to reach their model.
  struct Group {
    std::size_t end = 0;
    /// The part of the neurons that each part of their weights feeds.
    std::array<std::uint8_t, kParts> parts{};
  };

  explicit Tuples(const BoardShape& shape);

  std::size_t inputs() const { return first_count_input() + kMostCells + 1; }
  std::size_t first_count_input() const { return models_ * kFillings; }
  std::size_t active_inputs() const { return tuples_.size() + 1; }
  int cells() const { return cells_; }
  std::span<const Group> groups() const { return groups_; }
  std::span<const Place> places_of(int cell) const { return places_[cell]; }
  /// The first leaves the board as it is.
  std::span<const Symmetry> symmetries() const { return symmetries_; }

  void find_active(const Planes& planes, Active& active) const {
    // With room to read past the last cell, each direction is done for all cells at once.
    std::array<std::uint8_t, std::size_t{2} * kMostCells> states{};
    for (std::size_t first = 0; first < kMostCells; first += 8) {
      const auto spread = [&](CellBits cells) {
        return std::bit_cast<std::uint64_t>(kBitsAsBytes[(cells >> first) & 0xFF]);
      };
      const std::uint64_t eight =
          spread(planes.own | planes.open) + 2 * spread(planes.other | planes.open);
      std::memcpy(&states[first], &eight, sizeof eight);
    }
    std::array<std::uint8_t, kDirections * kMostCells> fillings;
    for (std::size_t direction = 0; direction < kDirections; ++direction) {
      const auto [second, third, fourth] = offsets_[direction];
      for (std::size_t cell = 0; cell < kMostCells; ++cell) {
        fillings[direction * kMostCells + cell] =
            static_cast<std::uint8_t>(states[cell] + 4 * states[cell + second] +
                                      16 * states[cell + third] + 64 * states[cell + fourth]);
      }
    }
    active[0] =
        static_cast<std::uint16_t>(first_count_input() + std::popcount(planes.own | planes.other));
    for (std::size_t index = 1; const Tuple tuple : tuples_) {
      active[index++] = tuple.first_input + readings_[tuple.reading + fillings[tuple.start]];
    }
  }

 private:
  struct Tuple {
    std::uint16_t start;        // its direction × kMostCells + its first cell
    std::uint16_t first_input;  // of its model: the first tuple of which it is an image
    std::uint16_t reading;      // kFillings if it runs the other way than its model, and else 0
  };

  static constexpr auto kBitsAsBytes = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
      for (std::size_t bit = 0; bit < 8; ++bit) table[bits][bit] = (bits >> bit) & 1;
    }
    return table;
  }();

  int cells_;
  /// Of a line's later cells from its first.
  std::array<std::array<std::uint8_t, kCells - 1>, kDirections> offsets_{};
  /// Each filling as it is, and then each read backwards.
  std::array<std::uint8_t, 2 * kFillings> readings_{};
  std::size_t models_ = 0;
  std::vector<Tuple> tuples_;
  std::vector<Group> groups_;
  std::array<std::vector<Place>, kMostCells> places_;
  std::vector<Symmetry> symmetries_;
};

}  // namespace ply::zero
