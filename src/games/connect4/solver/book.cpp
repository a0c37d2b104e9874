#include "games/connect4/solver/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rng.hpp"

namespace ply::connect4 {
namespace {

// The file is little-endian words: this magic, the version, the entries, and a checksum.
constexpr std::string_view kBookMagic = "PLYGC4BK";
constexpr std::uint32_t kBookVersion = 1;
constexpr std::size_t kWordBytes = 4;
constexpr int kValueBits = 6;

/// Column by column: a 1 for each disc and a 0 to end the column, then the colours of the discs.
std::uint32_t book_code(const Node& node) {
  const Cells key = node.mirror_key();
  std::uint32_t shape = 0;
  std::uint32_t colours = 0;
  for (int column = 0; column < kColumns; ++column) {
    for (Cells rest = (key >> (column * kStride)) % (1 << kStride); rest > 1; rest >>= 1) {
      shape = 2 * shape + 1;
      colours = 2 * colours + static_cast<std::uint32_t>(rest & 1);
    }
    shape *= 2;
  }
  return (shape << Book::kMostPlies) | colours;
}

std::uint32_t checksum(const std::vector<std::uint32_t>& entries) {
  std::uint64_t sum = entries.size();
  for (const std::uint32_t entry : entries) sum = mix(sum + entry);
  return static_cast<std::uint32_t>(sum);
}

std::uint32_t take_word(std::string_view& bytes) {
  std::uint32_t word = 0;
  for (std::size_t i = kWordBytes; i-- > 0;)
    word = (word << 8) | static_cast<std::uint8_t>(bytes[i]);
  bytes.remove_prefix(kWordBytes);
  return word;
}

void put_word(std::string& bytes, std::uint32_t word) {
  for (std::size_t i = 0; i < kWordBytes; ++i) bytes += static_cast<char>(word >> (8 * i));
}

}  // namespace

Book Book::from_bytes(std::string_view bytes) {
  if (!bytes.starts_with(kBookMagic)) throw InputError("it is not a Connect Four book");
  bytes.remove_prefix(kBookMagic.size());
  const auto damaged = [] { return InputError("the book is damaged or cut short"); };
  if (bytes.size() < 2 * kWordBytes) throw damaged();
  if (const std::uint32_t version = take_word(bytes); version != kBookVersion) {
    throw InputError(
        fmt::format("the book has format version {}, and this program reads version {}", version,
                    kBookVersion));
  }
  Book book;
  book.entries_.resize(bytes.size() / kWordBytes - 1);
  for (std::uint32_t& entry : book.entries_) entry = take_word(bytes);
  if (take_word(bytes) != checksum(book.entries_) || !bytes.empty() ||
      !std::ranges::is_sorted(book.entries_)) {
    throw damaged();
  }
  return book;
}

std::string Book::bytes() const {
  std::string bytes(kBookMagic);
  put_word(bytes, kBookVersion);
  for (const std::uint32_t entry : entries_) put_word(bytes, entry);
  put_word(bytes, checksum(entries_));
  return bytes;
}

Bounds Book::find(const Node& node) const {
  if (node.ply > kMostPlies) return {};
  const std::uint32_t code = book_code(node);
  const auto entry = std::ranges::lower_bound(entries_, code << kValueBits);
  if (entry == entries_.end() || *entry >> kValueBits != code) return {};
  return Bounds::exactly(static_cast<int>(*entry % (1 << kValueBits)) - Bounds::kLimit);
}

void Book::add(const Node& node, int value) {
  const std::uint32_t entry = (book_code(node) << kValueBits) | (value + Bounds::kLimit);
  entries_.insert(std::ranges::lower_bound(entries_, entry), entry);
}

/// assets/connect4.book, which the build turns into a source file.
std::string_view shipped_book_bytes();

const Book& Book::shipped() {
  static const Book book = from_bytes(shipped_book_bytes());
  return book;
}

}  // namespace ply::connect4
