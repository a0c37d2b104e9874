#include "games/chess/engine/evaluation/mate_table.hpp"

#include <algorithm>
#include <utility>

#include "games/chess/engine/evaluation/geometry.hpp"
#include "platform/cpu.hpp"

namespace ply::chess::engine {
namespace {

/// Mirrors bring the hunters' king into a1-d4. A square is mirrored by an exclusive or with these.
constexpr int kAcrossFiles = 7;
constexpr int kAcrossRanks = 56;
constexpr int kPlacings = 16 * kSquareCount * kSquareCount;

constexpr int mirror_for(Square king) {
  return (file_of(king) < 4 ? 0 : kAcrossFiles) | (rank_of(king) < 4 ? 0 : kAcrossRanks);
}

constexpr Bitboard mirrored(Bitboard set, int mirror) {
  constexpr std::array<Bitboard, 6> kLowerHalves{0x5555555555555555, 0x3333333333333333,
                                                 0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  for (int shift = 1; const Bitboard lower : kLowerHalves) {
    if (mirror & shift) set = ((set >> shift) & lower) | ((set & lower) << shift);
    shift *= 2;
  }
  return set;
}

Bitboard minor_attacks(PieceType type, Square from, Bitboard occupied) {
  return type == PieceType::Knight ? knight_attacks(from) : bishop_attacks(from, occupied);
}

/// Longer than any mate.
constexpr int kNever = 1000;

}  // namespace

struct MateTable::Placing {
  Square king;
  Square bishop;
  Square partner;

  static Placing numbered(int index) {
    return {square_at(index >> 12 & 3, index >> 14), index >> 6 & 63, index & 63};
  }
  int index() const { return (4 * rank_of(king) + file_of(king)) << 12 | bishop << 6 | partner; }
  Placing turned(int mirror) const { return {king ^ mirror, bishop ^ mirror, partner ^ mirror}; }
  Bitboard occupied() const { return bit(king) | bit(bishop) | bit(partner); }
};

std::optional<PieceType> MateTable::partner_on(const Board& board) {
  const Bitboard men = board.occupied() ^ board.pieces(PieceType::King);
  const Bitboard bishops = board.pieces(PieceType::Bishop);
  const bool one_side = !several(board.pieces(kWhite)) || !several(board.pieces(kBlack));
  if (count(men) != 2 || !one_side || !bishops) return std::nullopt;
  if (board.pieces(PieceType::Knight)) return PieceType::Knight;
  return on_both_colours(bishops) ? std::optional(PieceType::Bishop) : std::nullopt;
}

MateTable::MateTable(PieceType partner)
    : partner_(partner),
      won_(kPlacings),
      doomed_(kPlacings),
      reached_(kPlacings),
      moves_to_mate_(kPlacings) {}

Hunters MateTable::hunters_at(const Placing& placing) const {
  return {placing.king, bit(placing.bishop) | bit(placing.partner),
          bishop_attacks(placing.bishop, placing.occupied()) |
              minor_attacks(partner_, placing.partner, placing.occupied())};
}

/// Without pawns or captures, a move can be taken back exactly as it is played.
void MateTable::spread_wins(const Placing& placing, Bitboard doomed) {
  const auto [king, bishop, partner] = placing;
  const Bitboard occupied = placing.occupied();
  for (const Square from : Squares(bishop_attacks(bishop, occupied) & ~occupied)) {
    reached_[Placing{king, from, partner}.index()] |= doomed;
  }
  for (const Square from : Squares(minor_attacks(partner_, partner, occupied) & ~occupied)) {
    reached_[Placing{king, bishop, from}.index()] |= doomed;
  }
  for (const Square from : Squares(king_attacks(king) & ~occupied)) {
    const int mirror = mirror_for(from);
    reached_[Placing{from, bishop, partner}.turned(mirror).index()] |=
        mirror == 0 ? doomed : mirrored(doomed, mirror);
  }
}

void MateTable::deepen() {
  complete_ = platform::with_fast_bits([this] {
    bool grew = false;
    for (int index = 0; index < kPlacings; ++index) {
      const Placing placing = Placing::numbered(index);
      if (count(placing.occupied()) < 3) continue;
      const Bitboard doomed = hunters_at(placing).doomed(won_[index]) & ~doomed_[index];
      if (!doomed) continue;
      doomed_[index] |= doomed;
      spread_wins(placing, doomed);
      grew = true;
    }
    ++depth_;
    for (int index = 0; index < kPlacings; ++index) {
      const Bitboard reached = std::exchange(reached_[index], 0) & ~won_[index];
      if (!reached) continue;
      const Bitboard won = reached & hunters_at(Placing::numbered(index)).unchecked();
      won_[index] |= won;
      for (const Square prey : Squares(won)) {
        moves_to_mate_[index][prey] = static_cast<std::uint8_t>(depth_);
      }
    }
    return !grew;
  });
}

std::optional<int> MateTable::plies_to_mate(const Board& board) const {
  if (!partner_on(board)) return std::nullopt;
  const Side us = board.side_to_move();
  if (!several(board.pieces(us))) {
    if (!board.has_moves()) return board.in_check() ? std::optional(0) : std::nullopt;
    int longest = 0;
    for (const Move move : board.moves()) {
      longest = std::max(longest, plies_to_mate(after(board, move)).value_or(kNever));
    }
    return longest == kNever ? std::nullopt : std::optional(longest + 1);
  }
  const Square king = board.king_square(us);
  const Square bishop = first_square(board.pieces(PieceType::Bishop));
  const Placing placing{king, bishop, first_square(board.pieces(us) ^ bit(king) ^ bit(bishop))};
  const int mirror = mirror_for(king);
  const int moves =
      moves_to_mate_[placing.turned(mirror).index()][board.king_square(opponent(us)) ^ mirror];
  return moves == 0 ? std::nullopt : std::optional(2 * moves - 1);
}

int MateTable::rank_of_move(const Position& position, Move move) const {
  const Position next = position.after(move);
  const auto outcome = next.outcome();
  const int plies =
      outcome && !outcome->winner ? kNever : plies_to_mate(next.state<Board>()).value_or(kNever);
  const auto& board = position.state<Board>();
  return several(board.pieces(board.side_to_move())) ? plies : -plies;
}

Variation MateTable::variation(const Position& position, Move move) const {
  Variation found{Score::estimate(0), {move}};
  if (std::abs(rank_of_move(position, move)) == kNever) return found;
  Position reached = position.after(move);
  while (!reached.outcome()) {
    found.line.push_back(std::ranges::min(reached.legal_moves(), {},
                                          [&](Move next) { return rank_of_move(reached, next); }));
    reached = reached.after(found.line.back());
  }
  const auto plies = static_cast<int>(found.line.size());
  if (const auto winner = reached.outcome().value_or(Outcome()).winner) {
    found.score = winner == position.side_to_move() ? Score::win(plies) : Score::loss(plies);
  }
  return found;
}

}  // namespace ply::chess::engine
