#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/connect4/solver/node.hpp"

namespace ply::connect4 {

/// The exact values of opening positions. A position and its mirror image share an entry.
class Book {
 public:
  static constexpr int kMostPlies = 9;  // what an entry has room for
  static constexpr int kShippedPlies = 8;

  /// The book that is built into the programs.
  static const Book& shipped();

  /// Reads what bytes() wrote. Throws InputError.
  static Book from_bytes(std::string_view bytes);
  std::string bytes() const;

  /// Exact if the book has the position, and open otherwise.
  Bounds find(const Node& node) const;

  /// `node` is not in the book yet.
  void add(const Node& node, int value);
  std::size_t size() const { return entries_.size(); }

 private:
  std::vector<std::uint32_t> entries_;  // sorted
};

}  // namespace ply::connect4
