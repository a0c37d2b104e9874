#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "games/othello/bitboard.hpp"
#include "platform/cpu.hpp"

// The evaluation looks at the board through patterns: fixed groups of squares, each of whose
// fillings has a weight of its own. A shape's turns and mirror images share its weights.
namespace ply::othello::engine {

struct Shape {
  /// Of one of its patterns, in the order of their digits.
  std::string_view squares;
  int patterns = 4;

  constexpr int size() const { return static_cast<int>(squares.size() + 1) / 3; }
  constexpr int square(int digit) const {
    const std::string_view name = squares.substr(3 * static_cast<std::size_t>(digit));
    return square_at(name[0] - 'a', name[1] - '1');
  }
  constexpr int fillings() const {
    int product = 1;
    for (int digit = 0; digit < size(); ++digit) product *= 3;
    return product;
  }
};

inline constexpr std::array<Shape, 11> kShapes{{
    {"a1 b1 c1 a2 b2 c2 a3 b3 c3"},
    {"a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", 8},
    {"b2 a1 b1 c1 d1 e1 f1 g1 h1 g2"},
    {"a2 b2 c2 d2 e2 f2 g2 h2"},
    {"a3 b3 c3 d3 e3 f3 g3 h3"},
    {"a4 b4 c4 d4 e4 f4 g4 h4"},
    {"a1 b2 c3 d4 e5 f6 g7 h8", 2},
    {"b1 c2 d3 e4 f5 g6 h7"},
    {"c1 d2 e3 f4 g5 h6"},
    {"d1 e2 f3 g4 h5"},
    {"e1 f2 g3 h4"},
}};

inline constexpr int kPatternCount = 46;
inline constexpr int kSymmetries = 8;

/// Symmetries 0 to 3 are quarter turns, and the rest their mirror images.
constexpr int image_of(int square, int symmetry) {
  if (symmetry >= 4) square = square_at(row_of(square), column_of(square));
  for (int turn = 0; turn < symmetry % 4; ++turn) {
    square = square_at(kWidth - 1 - row_of(square), column_of(square));
  }
  return square;
}

/// A number for each pattern, padded to whole vectors.
using PerPattern = std::array<std::uint16_t, 48>;

struct alignas(64) PatternLayout {
  /// What a square's digit counts for in each pattern: 0 in those that lack it.
  std::array<PerPattern, kSquareCount> place_values{};
  PerPattern largest{};
  /// Where each pattern's weights start in a phase's.
  std::array<int, kPatternCount> offsets{};
  std::array<int, kPatternCount> shapes{};
  int weights = 0;
};

inline constexpr PatternLayout kLayout = [] {
  PatternLayout layout;
  int pattern = 0;
  for (int index = 0; const Shape& shape : kShapes) {
    for (int symmetry = 0; symmetry < shape.patterns; ++symmetry, ++pattern) {
      for (int digit = 0, value = 1; digit < shape.size(); ++digit, value *= 3) {
        layout.place_values[image_of(shape.square(digit), symmetry)][pattern] =
            static_cast<std::uint16_t>(value);
      }
      layout.largest[pattern] = static_cast<std::uint16_t>(shape.fillings() - 1);
      layout.offsets[pattern] = layout.weights;
      layout.shapes[pattern] = index;
    }
    layout.weights += shape.fillings();
    ++index;
  }
  return layout;
}();

/// How each pattern is filled, as a number in base 3. A digit is 0 for the side to move, 1 for an
/// empty square and 2 for the opponent, so that changing sides is one subtraction.
class Fillings {
 public:
  explicit Fillings(Discs discs) {
    for (const int square : Each{discs.other}) add(kLayout.place_values[square]);
    twice();
    for (const int square : Each{discs.empty()}) add(kLayout.place_values[square]);
  }

  int operator[](int pattern) const {
    std::uint16_t number = 0;
    std::memcpy(&number, reinterpret_cast<const char*>(parts_.data()) + pattern * sizeof number,
                sizeof number);
    return number;
  }

  Fillings passed() const { return after_change({}); }

  Fillings after(int square, Squares flips) const {
    Fillings change;
    for (const int flipped : Each{flips}) change.add(kLayout.place_values[flipped]);
    change.twice();
    change.add(kLayout.place_values[square]);
    return after_change(change);
  }

 private:
  using Part [[gnu::vector_size(32), gnu::aligned(16)]] = std::uint16_t;
  struct Vector {
    Part numbers;
  };
  static constexpr std::size_t kParts = sizeof(PerPattern) / sizeof(Part);

  Fillings() = default;

  void add(const PerPattern& values) {
    PLYGROUND_INDEPENDENT_STEPS
    for (std::size_t i = 0; i < kParts; ++i) {
      Part part;
      std::memcpy(&part, &values[i * values.size() / kParts], sizeof part);
      parts_[i].numbers += part;
    }
  }

  void twice() {
    PLYGROUND_INDEPENDENT_STEPS
    for (Vector& part : parts_) part.numbers += part.numbers;
  }

  /// As the other side sees them, with `change` added.
  Fillings after_change(Fillings change) const {
    change.add(kLayout.largest);
    PLYGROUND_INDEPENDENT_STEPS
    for (std::size_t i = 0; i < kParts; ++i) change.parts_[i].numbers -= parts_[i].numbers;
    return change;
  }

  std::array<Vector, kParts> parts_{};
};

}  // namespace ply::othello::engine
