#pragma once

#include <array>
#include <cstdint>

#include "games/chess/square.hpp"
#include "rules/move.hpp"

namespace ply::chess {

// The bits of a chess move:
//
//    15 14   13 12       11 ... 6   5 ... 0
//    kind    promotion   to         from
//
// Castling is the king's move of two squares or, in Chess960, onto its rook, which bit 12 marks.

enum class MoveKind : std::uint8_t { Normal, Castling, EnPassant, Promotion };

inline constexpr std::array kPromotionTypes{PieceType::Queen, PieceType::Rook, PieceType::Bishop,
                                            PieceType::Knight};

constexpr Move make_move(Square from, Square to, MoveKind kind = MoveKind::Normal) {
  return static_cast<Move>(from | (to << 6) | (static_cast<int>(kind) << 14));
}

constexpr Move make_promotion(Square from, Square to, PieceType type) {
  const int choice = index_of(type) - index_of(PieceType::Knight);
  return static_cast<Move>(code_of(make_move(from, to, MoveKind::Promotion)) | (choice << 12));
}

inline constexpr int kOntoRook = 1 << 12;

constexpr Move make_castling_onto(Square king, Square rook) {
  return static_cast<Move>(code_of(make_move(king, rook, MoveKind::Castling)) | kOntoRook);
}

/// For a move of kind Castling.
constexpr bool is_onto_rook(Move move) { return (code_of(move) & kOntoRook) != 0; }

constexpr Square from_of(Move move) { return code_of(move) & 63; }
constexpr Square to_of(Move move) { return (code_of(move) >> 6) & 63; }
constexpr MoveKind kind_of(Move move) { return static_cast<MoveKind>(code_of(move) >> 14); }

/// What the pawn becomes; PieceType::None for any other move.
constexpr PieceType promotion_of(Move move) {
  if (kind_of(move) != MoveKind::Promotion) return PieceType::None;
  return static_cast<PieceType>(index_of(PieceType::Knight) + ((code_of(move) >> 12) & 3));
}

/// Where the piece that a move captures stands: its destination, but for en passant.
constexpr Square victim_square(Move move) {
  if (kind_of(move) != MoveKind::EnPassant) return to_of(move);
  return square_at(file_of(to_of(move)), rank_of(from_of(move)));
}

}  // namespace ply::chess
