#pragma once

#include <cstdint>

#include "ai/search/recording.hpp"
#include "games/chess/engine/search/move_picker.hpp"
#include "games/chess/engine/search/value.hpp"

namespace ply::chess::engine {

/// Puts what a Searcher does into a Recorder's terms.
class SearchTracer {
 public:
  explicit SearchTracer(Recorder* recorder = nullptr) : recorder_(recorder) {}

  explicit operator bool() const { return recorder_ != nullptr; }
  Recorder* operator->() const { return recorder_; }

  /// `nodes` is the search's count, which grows with each move played: not at the root, nor when a
  /// move is searched again.
  void enter(Move move, int ply, int depth, Value alpha, Value beta, std::uint64_t nodes,
             bool reduced = false);

  /// Accounts for the moves that were not searched, and empties `picker` to do so. `hidden` is the
  /// reason for those that it would never have given.
  void close(const Board& board, int moves_seen, MovePicker& picker, bool cut, Omission hidden);

 private:
  Recorder* recorder_;
  std::uint64_t nodes_ = 0;
};

}  // namespace ply::chess::engine
