#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/chess/attacks.hpp"
#include "games/chess/castling.hpp"
#include "games/chess/move.hpp"
#include "rules/game.hpp"

namespace ply::chess {

/// A position as FEN describes it.
struct Setup {
  PerSquare<std::optional<Piece>> pieces{};
  Side side_to_move = kWhite;
  Rules rules = Rules::Standard;
  /// The squares of the rooks that may still castle.
  Bitboard castling_rooks = 0;
  std::optional<Square> en_passant;
  int halfmove_clock = 0;
  int move_number = 1;
};

/// The rules of chess. A search copies the board and plays on the copy; nothing is taken back.
class Board {
 public:
  /// Holds for any set-up, however many queens it has. Only the nearest piece can reach a square
  /// along a line, and the squares have 420 neighbours in all. A knight has no more moves than its
  /// square, which no move can then reach, has neighbours. 22 pawn moves may come in four kinds.
  static constexpr std::size_t kMaxMoves = 420 + 22 * 3;

  /// Fifty moves by each side without a capture or a pawn move.
  static constexpr int kFiftyMovePlies = 100;

  /// The start position.
  Board();

  /// Needs one king a side and no pawn on the first or last rank. Drops the castling rights and
  /// the en-passant square that the pieces contradict.
  explicit Board(const Setup& setup);

  Rules rules() const { return rules_; }
  Side side_to_move() const { return side_; }
  std::uint64_t hash() const { return hash_; }
  int ply() const { return ply_; }
  int move_number() const { return ply_ / 2 + 1; }
  /// Plies since the last capture or pawn move.
  int halfmove_clock() const { return halfmove_clock_; }
  /// Plies since the last capture, pawn move or null move; no repetition spans one of those.
  int reversible_plies() const { return reversible_plies_; }

  /// Whether the king and that rook are unmoved, not whether castling is legal now.
  bool has_castling_right(Side side, Wing wing) const {
    return (castling_ & right_of(side, wing)) != 0;
  }
  /// The rook with which that side may yet castle on that wing.
  std::optional<Square> castling_rook(Side side, Wing wing) const;

  /// The square that a pawn has just skipped, when capturing there is legal.
  std::optional<Square> en_passant() const {
    if (en_passant_ == kNoEnPassant) return std::nullopt;
    return en_passant_;
  }

  Bitboard occupied() const { return by_side_[kWhite] | by_side_[kBlack]; }
  Bitboard pieces(Side side) const { return by_side_[side]; }
  Bitboard pieces(PieceType type) const { return by_type_[type]; }
  Bitboard pieces(Side side, PieceType type) const { return by_side_[side] & by_type_[type]; }
  Bitboard diagonal_sliders() const { return pieces(PieceType::Bishop) | pieces(PieceType::Queen); }
  Bitboard straight_sliders() const { return pieces(PieceType::Rook) | pieces(PieceType::Queen); }
  Square king_square(Side side) const { return first_square(pieces(side, PieceType::King)); }

  /// PieceType::None for an empty square.
  PieceType type_at(Square square) const { return types_[square]; }

  std::optional<Piece> piece_at(Square square) const {
    if (type_at(square) == PieceType::None) return std::nullopt;
    return Piece{contains(pieces(kWhite), square) ? kWhite : kBlack, type_at(square)};
  }

  PieceType moved_by(Move move) const { return type_at(from_of(move)); }
  /// PieceType::None for a move that captures nothing.
  PieceType captured_by(Move move) const {
    if (kind_of(move) == MoveKind::Normal) [[likely]] {
      return type_at(to_of(move));
    }
    return kind_of(move) == MoveKind::Castling ? PieceType::None : type_at(victim_square(move));
  }
  bool is_capture(Move move) const { return captured_by(move) != PieceType::None; }

  bool in_check() const { return checkers_ != 0; }
  /// The pieces that attack the king of the side to move.
  Bitboard checkers() const { return checkers_; }
  /// The pieces of the side to move that alone shield its king from a slider.
  Bitboard pinned() const { return pinned_; }

  /// The pieces of both sides that attack `square`, were `blockers` the occupied squares.
  Bitboard attackers_to(Square square, Bitboard blockers) const {
    return (pawn_attacks(kBlack, square) & pieces(kWhite, PieceType::Pawn)) |
           (pawn_attacks(kWhite, square) & pieces(kBlack, PieceType::Pawn)) |
           (knight_attacks(square) & pieces(PieceType::Knight)) |
           (king_attacks(square) & pieces(PieceType::King)) |
           (bishop_attacks(square, blockers) & diagonal_sliders()) |
           (rook_attacks(square, blockers) & straight_sliders());
  }
  Bitboard attackers_to(Square square) const { return attackers_to(square, occupied()); }

  /// The pawns of the side to move that may capture on `skipped`, which an enemy pawn just passed.
  Bitboard en_passant_capturers(Square skipped) const;

  // Every move listed or counted is legal.
  MoveList<kMaxMoves> moves() const;
  /// Captures and promotions.
  MoveList<kMaxMoves> noisy_moves() const;
  /// The moves that neither capture nor promote.
  MoveList<kMaxMoves> quiet_moves() const;
  std::size_t count_moves() const;
  bool has_moves() const;

  /// True when no series of moves can mate: bare kings, one knight, or bishops all on one colour.
  bool insufficient_material() const;
  std::optional<Outcome> outcome() const;
  /// Whether the material on the board lets `side` mate, given the worst play by the other side,
  /// whose own pieces may hem its king in. Locked pawn chains are not looked at.
  bool can_win(Side side) const;

  /// The hash after most moves, found sooner than by playing them: for prefetching.
  std::uint64_t likely_hash_after(Move move) const;

  /// `move` must be legal.
  void play(Move move);
  /// Gives the turn away, as a null-move search does. Not allowed in check.
  void play_null_move();

 private:
  // No pawn can skip a1.
  static constexpr std::uint8_t kNoEnPassant = 0;

  /// A set of the four ways to castle, one bit each.
  using CastlingRights = std::uint8_t;

  static constexpr CastlingRights right_of(Side side, Wing wing) {
    return static_cast<CastlingRights>(1 << (2 * static_cast<int>(side) + static_cast<int>(wing)));
  }

  template <Side Us>
  void play_as(Move move);
  void put(Piece piece, Square square);
  void remove(Piece piece, Square square);
  void set_castlers(Bitboard unmoved);
  std::uint64_t castling_key() const;
  void offer_en_passant(Square skipped);
  void hand_turn_to(Side side);
  void find_checks_and_pins(Side side);

  PerType<Bitboard> by_type_;
  PerSide<Bitboard> by_side_;
  Bitboard checkers_ = 0;
  Bitboard pinned_ = 0;
  Bitboard castlers_ = 0;  // the kings and rooks that may still castle
  std::uint64_t hash_ = 0;
  PerSquare<PieceType> types_{};
  std::int32_t ply_ = 0;
  std::int32_t halfmove_clock_ = 0;
  std::int32_t reversible_plies_ = 0;
  Side side_ = kWhite;
  Rules rules_ = Rules::Standard;
  CastlingRights castling_ = 0;
  std::uint8_t en_passant_ = kNoEnPassant;
};

static_assert(Repeating<Board>);

}  // namespace ply::chess
