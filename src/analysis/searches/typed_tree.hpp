#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game.hpp"

namespace ply::analysis {

/// A game tree typed as nested numbers, "((3 12 8)(2 4 6))", with a place in it. It is a Game whose
/// first side is MAX. A leaf is a win by its number, or a loss or a draw, so the searches order the
/// leaves as the numbers are ordered. A move is the number of the node that it leads to.
class TypedTree {
 public:
  static constexpr std::size_t kMostNodes = 400;
  static constexpr int kMostLevels = 10;  ///< Below the root.
  static constexpr std::size_t kMaxMoves = 20;
  static constexpr int kLargestLeaf = 999;
  /// Beyond any leaf, since a search may stop at a win that cannot be bettered.
  static constexpr int kMaxMargin = kLargestLeaf + 1;

  /// Square brackets and commas will do as well. Throws InputError.
  static TypedTree parse(std::string_view text);

  MoveList<kMaxMoves> moves() const;
  void play(Move move) { at_ = static_cast<std::uint16_t>(code_of(move)); }
  std::optional<Outcome> outcome() const;
  Side side_to_move() const { return ply() % 2 == 0 ? Side::First : Side::Second; }
  std::uint64_t hash() const { return Rng(at_).next(); }
  int ply() const { return nodes_[at_].level; }
  int plies_left() const { return nodes_[at_].height; }

  /// The same tree at any of its nodes. Move::None stands for the root.
  TypedTree at(Move node) const;
  bool is_leaf() const { return nodes_[at_].children == 0; }
  int leaf_value() const { return nodes_[at_].value; }
  /// Letters, layer by layer from "A" at the root; a leaf has its parent's and a number, "B2".
  std::string name() const;
  /// What lies below, in the form that `parse` reads.
  std::string text() const;

 private:
  /// The nodes are numbered layer by layer, so a node's children are neighbours.
  struct Node {
    std::int16_t value = 0;
    std::uint16_t parent = 0;
    std::uint16_t first_child = 0;
    std::uint8_t children = 0;
    std::uint8_t level = 0;
    std::uint8_t height = 0;
  };

  std::array<Node, kMostNodes> nodes_{};
  std::uint16_t at_ = 0;
};

}  // namespace ply::analysis
