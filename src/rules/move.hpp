#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace ply {

/// A move of any game. Each game gives the 16 bits its own meaning.
enum class Move : std::uint16_t { None = 0xFFFF };

constexpr int code_of(Move move) { return static_cast<int>(move); }

/// A list of moves that lives on the stack.
template <std::size_t Capacity>
class MoveList {
 public:
  // Not "= default": value-initialising would zero the whole array at every node.
  MoveList() {}  // NOLINT(modernize-use-equals-default)

  void push_back(Move move) {
    assert(size_ < Capacity);
    moves_[size_++] = move;
  }

  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

  Move& operator[](std::size_t index) { return moves_[index]; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<Move, Capacity> moves_;
};

}  // namespace ply
