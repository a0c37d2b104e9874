#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/rng.hpp"
#include "games/chess/engine/search/tactics.hpp"

// What a thread learns while it searches: which moves tend to work, and how the evaluation errs.
namespace ply::chess::engine {

/// A running score that moves less the nearer it is to its limit, so recent news counts most.
class HistoryScore {
 public:
  static constexpr int kLimit = 16'384;

  int value() const { return value_; }
  void add(int bonus) {
    value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / kLimit);
  }

 private:
  std::int16_t value_ = 0;
};

/// A move as a side, a type of piece and a destination.
using PieceTo = int;
inline constexpr int kPieceToCount = 2 * 6 * kSquareCount;
/// Stands for a null move, and for the moves before the root.
inline constexpr PieceTo kNoPieceTo = kPieceToCount;

inline PieceTo piece_to_of(const Board& board, Move move) {
  const int piece = 2 * index_of(board.moved_by(move)) + static_cast<int>(board.side_to_move());
  return piece * kSquareCount + to_of(move);
}

/// The moves made one, two and four plies before a position.
using RecentMoves = std::array<PieceTo, 3>;

class MoveHistory {
 public:
  /// By the move itself and, as continuation history, by the moves that it follows.
  int quiet(const Board& board, const Threats& threats, const RecentMoves& recent,
            Move move) const {
    const PieceTo piece_to = piece_to_of(board, move);
    return quiet_[quiet_index(board, threats, move)].value() +
           continuation_[recent[0]][piece_to].value() + continuation_[recent[1]][piece_to].value() +
           continuation_[recent[2]][piece_to].value() / 2;
  }

  void reward_quiet(const Board& board, const Threats& threats, const RecentMoves& recent,
                    Move move, int bonus) {
    quiet_[quiet_index(board, threats, move)].add(bonus);
    for (const PieceTo earlier : recent) reward_reply(earlier, piece_to_of(board, move), bonus);
  }

  /// For a move whose board is no longer at hand, by its quiet_index().
  void reward_route(int index, int bonus) { quiet_[index].add(bonus); }

  void reward_reply(PieceTo earlier, PieceTo reply, int bonus) {
    if (earlier != kNoPieceTo) continuation_[earlier][reply].add(bonus);
  }

  int noisy(const Board& board, Move move) const {
    return noisy_[piece_to_of(board, move)][index_of(board.captured_by(move))].value();
  }

  void reward_noisy(const Board& board, Move move, int bonus) {
    noisy_[piece_to_of(board, move)][index_of(board.captured_by(move))].add(bonus);
  }

  /// A flight from attack and a step into it are different moves.
  static int quiet_index(const Board& board, const Threats& threats, Move move) {
    const int situation = 4 * static_cast<int>(board.side_to_move()) +
                          (contains(threats.attacked, from_of(move)) ? 2 : 0) +
                          (contains(threats.attacked, to_of(move)) ? 1 : 0);
    return situation * kRoutes + code_of(move) % kRoutes;
  }

 private:
  static constexpr int kRoutes = kSquareCount * kSquareCount;

  std::array<HistoryScore, std::size_t{8} * kRoutes> quiet_;
  std::array<std::array<HistoryScore, kPieceToCount>, kPieceToCount + 1> continuation_;
  std::array<std::array<HistoryScore, index_of(PieceType::None) + 1>, kPieceToCount> noisy_;
};

/// Correction history: by how much searches have differed from the evaluation in positions with
/// the same pawns, the same pieces of one side, or the same last two moves.
class Corrections {
 public:
  using Slots = std::array<std::uint16_t, 4>;

  static Slots slots_of(const Board& board, const RecentMoves& recent) {
    const auto slot = [&](std::uint64_t key) {
      return static_cast<std::uint16_t>(2 * (mix(key) % (kSlots / 2)) +
                                        static_cast<int>(board.side_to_move()));
    };
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    return {slot(pawns + 2 * (pawns & board.pieces(kWhite))), slot(board.pieces(kWhite) & ~pawns),
            slot(board.pieces(kBlack) & ~pawns), slot(recent[0] * (kPieceToCount + 1) + recent[1])};
  }

  int correction(const Slots& slots) const {
    int sum = 0;
    for (std::size_t kind = 0; kind < slots.size(); ++kind)
      sum += errors_[kind][slots[kind]].value();
    return sum / 256;
  }

  void learn(const Slots& slots, int error, int depth) {
    const int bonus =
        std::clamp(2 * error * depth, -HistoryScore::kLimit / 4, HistoryScore::kLimit / 4);
    for (std::size_t kind = 0; kind < slots.size(); ++kind) errors_[kind][slots[kind]].add(bonus);
  }

 private:
  static constexpr std::size_t kSlots = 1 << 14;

  std::array<std::array<HistoryScore, kSlots>, std::tuple_size_v<Slots>> errors_;
};

}  // namespace ply::chess::engine
