#include "games/connect4/solver/book.hpp"

namespace ply::connect4 {

/// assets/connect4.book, which the build turns into a source file.
std::string_view shipped_book_bytes();

const Book& Book::shipped() {
  static const Book book = from_bytes(shipped_book_bytes());
  return book;
}

}  // namespace ply::connect4
