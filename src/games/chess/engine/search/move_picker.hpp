#pragma once

#include <array>
#include <cstdint>

#include "games/chess/engine/search/history.hpp"

namespace ply::chess::engine {

/// Two quiet moves that lately refuted another position at the same ply.
using Killers = std::array<Move, 2>;
inline constexpr Killers kNoKillers{Move::None, Move::None};

/// Hands out each legal move once, the likeliest first. It works in stages, since most nodes are
/// cut off before their quiet moves need be generated. What it is given must outlive it.
class MovePicker {
 public:
  /// Gives only `first`, and the captures and promotions that do not lose material.
  /// `first` is legal, or Move::None.
  MovePicker(const Board& board, const MoveHistory& history, Move first)
      : board_(board), history_(history), first_(first) {}

  /// Gives every move.
  MovePicker(const Board& board, const MoveHistory& history, Move first, const Threats& threats,
             const RecentMoves& recent, const Killers& killers)
      : board_(board),
        history_(history),
        threats_(&threats),
        recent_(recent),
        first_(first),
        killers_(killers) {}

  /// Move::None after the last.
  Move next();
  /// Leaves out the quiet moves still to come.
  void skip_quiets() { skips_quiets_ = true; }

 private:
  enum class Stage : std::uint8_t { First, ListNoisy, GoodNoisy, Killer, Quiet, BadNoisy };

  void list_noisy();
  void list_quiet();
  Move next_good_noisy();
  Move next_killer();
  Move take_best();

  const Board& board_;
  const MoveHistory& history_;
  const Threats* threats_ = nullptr;
  RecentMoves recent_{};
  Move first_;
  Killers killers_ = kNoKillers;
  Stage stage_ = Stage::First;
  bool skips_quiets_ = false;
  std::size_t killers_given_ = 0;
  std::size_t bad_given_ = 0;
  std::size_t waiting_ = 0;
  std::array<std::int32_t, Board::kMaxMoves> ranked_;  // a rank above each move's 16 bits
  MoveList<Board::kMaxMoves> bad_noisy_;
};

}  // namespace ply::chess::engine
