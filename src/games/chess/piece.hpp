#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/side.hpp"

namespace ply::chess {

inline constexpr Side kWhite = Side::First;
inline constexpr Side kBlack = Side::Second;

constexpr std::string_view colour_name(Side side) { return side == kWhite ? "White" : "Black"; }

enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, None };

inline constexpr std::array kPieceTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                        PieceType::Rook, PieceType::Queen,  PieceType::King};

constexpr int index_of(PieceType type) { return static_cast<int>(type); }

/// One item for each type of piece; there is none for PieceType::None.
template <class T>
struct PerType {
  std::array<T, kPieceTypes.size()> items{};

  constexpr T& operator[](PieceType type) { return items[index_of(type)]; }
  constexpr const T& operator[](PieceType type) const { return items[index_of(type)]; }
  bool operator==(const PerType&) const = default;
};

struct Piece {
  Side side = kWhite;
  PieceType type = PieceType::Pawn;

  bool operator==(const Piece&) const = default;
};

/// The textbook values, in hundredths of a pawn. The king is never traded.
inline constexpr PerType<int> kPieceValues{{100, 300, 300, 500, 900, 20'000}};

inline constexpr PerType<std::string_view> kPieceNames{
    {"pawn", "knight", "bishop", "rook", "queen", "king"}};

inline constexpr PerSide<std::string_view> kPieceLetters{{"PNBRQK", "pnbrqk"}};

/// As in FEN: capitals for White.
constexpr char letter_of(Piece piece) { return kPieceLetters[piece.side][index_of(piece.type)]; }

constexpr std::optional<Piece> piece_lettered(char letter) {
  for (const Side side : kSides) {
    const std::size_t index = kPieceLetters[side].find(letter);
    if (index != std::string_view::npos) return Piece{side, kPieceTypes[index]};
  }
  return std::nullopt;
}

}  // namespace ply::chess
