#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "games/connect4/solver/book.hpp"

namespace ply::connect4 {

struct BookBuilding {
  /// The book covers this position and what can follow it, up to `plies` from the empty board.
  Node root;
  int plies = Book::kShippedPlies;
  int threads = 1;
  std::int64_t table_mb = 1024;
  /// A stop loses only the position that is being solved.
  std::stop_token stop;
};

/// Adds the positions that `book` lacks. The last ply is solved, and the others follow from it.
/// `on_progress` is called with the share done after each position.
/// Throws MemoryLimitError.
void complete_book(Book& book, const BookBuilding& building,
                   const std::function<void(double)>& on_progress);

}  // namespace ply::connect4
