#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "games/connect4/bitboard.hpp"

namespace ply::connect4 {

/// How threads that search one position keep out of each other's way: each marks the moves that
/// it is in, and leaves marked ones for last. A mark that is lost only costs time.
class ThreadCoordinator {
 public:
  bool is_busy(Cells key) { return mark(key).load(std::memory_order_relaxed) == key; }
  void enter(Cells key) { mark(key).store(key, std::memory_order_relaxed); }
  void leave(Cells key) { mark(key).store(0, std::memory_order_relaxed); }

  /// The nodes searched by all threads but the first.
  std::atomic<std::uint64_t> helper_nodes = 0;

 private:
  std::atomic<Cells>& mark(Cells key) { return marks_[(key * 0x9E3779B97F4A7C15) >> 52]; }

  alignas(64) std::array<std::atomic<Cells>, 4096> marks_{};
};

}  // namespace ply::connect4
