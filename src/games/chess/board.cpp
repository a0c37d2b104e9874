#include "games/chess/board.hpp"

#include <cassert>

#include "games/chess/chess960.hpp"
#include "platform/cpu.hpp"

namespace ply::chess {
namespace {

constexpr auto kPieceKeys = zobrist_keys<kSides.size() * kPieceTypes.size() * kSquareCount>(64);
constexpr auto kCastlingKeys = zobrist_keys<1 << (kSides.size() * kWings.size())>(65);
constexpr auto kEnPassantKeys = zobrist_keys<kFiles>(66);
constexpr std::uint64_t kBlackToMoveKey = zobrist_keys<1>(67).front();

constexpr std::uint64_t key_of(Piece piece, Square square) {
  const int kind = 2 * index_of(piece.type) + static_cast<int>(piece.side);
  return kPieceKeys[kind * kSquareCount + square];
}

/// The kings and rooks that stand where the rules let them castle, with one rook at most on a wing.
Bitboard castlers_of(const Setup& setup) {
  Bitboard castlers = 0;
  for (const Side side : kSides) {
    const Bitboard home = rank_squares(relative_rank(side, 0));
    for (const Square king : Squares(home)) {
      if (setup.pieces[king] != Piece{side, PieceType::King}) continue;
      std::array<Bitboard, kWings.size()> pairs{};
      for (const Square rook : Squares(home & setup.castling_rooks)) {
        const Wing wing = wing_of(king, rook);
        const Castling usual = standard_castling(side, wing);
        const bool at_home = king == usual.king_from && rook == usual.rook_from;
        if (setup.pieces[rook] == Piece{side, PieceType::Rook} &&
            (at_home || setup.rules == Rules::Chess960)) {
          pairs[static_cast<int>(wing)] = bit(king) | bit(rook);
        }
      }
      castlers |= pairs[0] | pairs[1];
    }
  }
  return castlers;
}

bool pawn_could_have_skipped(const Setup& setup, Square skipped) {
  const Side mover = opponent(setup.side_to_move);
  const int step = pawn_step(mover);
  return rank_of(skipped) == relative_rank(mover, 2) && !setup.pieces[skipped - step] &&
         !setup.pieces[skipped] && setup.pieces[skipped + step] == Piece{mover, PieceType::Pawn};
}

const Board& usual_start() {
  static const Board board(numbered_start(kUsualStart, Rules::Standard));
  return board;
}

}  // namespace

Board::Board() : Board(usual_start()) {}

Board::Board(const Setup& setup)
    : ply_(2 * (setup.move_number - 1)),
      halfmove_clock_(setup.halfmove_clock),
      reversible_plies_(setup.halfmove_clock),
      rules_(setup.rules) {
  hash_ ^= castling_key();
  types_.fill(PieceType::None);
  for (const Square square : Squares(kAllSquares)) {
    if (const auto piece = setup.pieces[square]) put(*piece, square);
  }
  set_castlers(castlers_of(setup));
  if (setup.side_to_move == kBlack) hand_turn_to(kBlack);
  find_checks_and_pins(side_);
  if (setup.en_passant && pawn_could_have_skipped(setup, *setup.en_passant)) {
    offer_en_passant(*setup.en_passant);
  }
}

std::optional<Square> Board::castling_rook(Side side, Wing wing) const {
  for (const Square rook : Squares(castlers_ & pieces(side, PieceType::Rook))) {
    if (wing_of(king_square(side), rook) == wing) return rook;
  }
  return std::nullopt;
}

Bitboard Board::en_passant_capturers(Square skipped) const {
  // Two pawns leave one rank at once, which no pin foresees: look at the board as it would be.
  const Side them = opponent(side_);
  const Bitboard victim = bit(skipped + pawn_step(them));
  Bitboard capturers = 0;
  for (const Square from : Squares(pawn_attacks(them, skipped) & pieces(side_, PieceType::Pawn))) {
    const Bitboard blockers = occupied() ^ bit(from) ^ victim ^ bit(skipped);
    const Bitboard checks = attackers_to(king_square(side_), blockers) & (pieces(them) ^ victim);
    if (!checks) capturers |= bit(from);
  }
  return capturers;
}

bool Board::insufficient_material() const {
  if (pieces(PieceType::Pawn) | straight_sliders()) return false;
  const Bitboard knights = pieces(PieceType::Knight);
  const Bitboard bishops = pieces(PieceType::Bishop);
  if (knights) return !several(knights | bishops);
  return !on_both_colours(bishops);
}

bool Board::can_win(Side side) const {
  const Bitboard men = pieces(side) & ~pieces(PieceType::King);
  const Bitboard pawns = pieces(PieceType::Pawn);
  const Bitboard knights = pieces(PieceType::Knight);
  if (men & (pawns | straight_sliders())) return true;
  if (men & knights) {
    // A queen that hems its king in can always take the knight.
    const Bitboard unhelpful = pieces(PieceType::King) | pieces(PieceType::Queen);
    return several(men) || (pieces(opponent(side)) & ~unhelpful) != 0;
  }
  // Against bishops of one colour, a rook or a queen beside the king can always block or capture.
  return men != 0 && ((pawns | knights) != 0 || on_both_colours(pieces(PieceType::Bishop)));
}

std::optional<Outcome> Board::outcome() const {
  if (!has_moves()) {
    return in_check() ? Outcome{opponent(side_), Reason::Checkmate}
                      : Outcome{std::nullopt, Reason::Stalemate};
  }
  if (insufficient_material()) return Outcome{std::nullopt, Reason::InsufficientMaterial};
  if (halfmove_clock_ >= kFiftyMovePlies) return Outcome{std::nullopt, Reason::FiftyMoves};
  return std::nullopt;
}

template <Side Us>
void Board::play_as(Move move) {
  constexpr Side kThem = opponent(Us);
  const Square from = from_of(move);
  const Square to = to_of(move);
  const PieceType moved = moved_by(move);
  bool irreversible = moved == PieceType::Pawn;

  const auto take = [&](Square square) {
    if (type_at(square) == PieceType::None) return;
    remove({kThem, type_at(square)}, square);
    irreversible = true;
  };
  if (kind_of(move) == MoveKind::Normal) [[likely]] {
    take(to);
    const Bitboard both = bit(from) | bit(to);
    by_type_[moved] ^= both;
    by_side_[Us] ^= both;
    types_[from] = PieceType::None;
    types_[to] = moved;
    hash_ ^= key_of({Us, moved}, from) ^ key_of({Us, moved}, to);
  } else if (kind_of(move) == MoveKind::Castling) {
    const Castling castling = castling_of(move);
    remove({Us, PieceType::King}, from);
    remove({Us, PieceType::Rook}, castling.rook_from);
    put({Us, PieceType::Rook}, castling.rook_to);
    put({Us, PieceType::King}, castling.king_to);
  } else {
    take(victim_square(move));
    remove({Us, moved}, from);
    put({Us, kind_of(move) == MoveKind::Promotion ? promotion_of(move) : moved}, to);
  }
  if (const Bitboard lost = castlers_ & (bit(from) | bit(to))) set_castlers(castlers_ ^ lost);

  halfmove_clock_ = irreversible ? 0 : halfmove_clock_ + 1;
  reversible_plies_ = irreversible ? 0 : reversible_plies_ + 1;
  hand_turn_to(kThem);
  find_checks_and_pins(kThem);
  if (moved == PieceType::Pawn && to - from == 2 * pawn_step(Us)) {
    offer_en_passant(from + pawn_step(Us));
  }
}

std::uint64_t Board::likely_hash_after(Move move) const {
  const Piece moved{side_, moved_by(move)};
  const Square to = to_of(move);
  const std::uint64_t hash =
      hash_ ^ kBlackToMoveKey ^ key_of(moved, from_of(move)) ^ key_of(moved, to);
  return type_at(to) == PieceType::None ? hash : hash ^ key_of({opponent(side_), type_at(to)}, to);
}

void Board::play(Move move) {
  platform::with_fast_bits(
      [this, move] { side_ == kWhite ? play_as<kWhite>(move) : play_as<kBlack>(move); });
}

void Board::play_null_move() {
  assert(!in_check());
  ++halfmove_clock_;
  reversible_plies_ = 0;
  hand_turn_to(opponent(side_));
  find_checks_and_pins(side_);
}

void Board::put(Piece piece, Square square) {
  by_type_[piece.type] |= bit(square);
  by_side_[piece.side] |= bit(square);
  types_[square] = piece.type;
  hash_ ^= key_of(piece, square);
}

void Board::remove(Piece piece, Square square) {
  by_type_[piece.type] ^= bit(square);
  by_side_[piece.side] ^= bit(square);
  types_[square] = PieceType::None;
  hash_ ^= key_of(piece, square);
}

[[gnu::noinline]] void Board::set_castlers(Bitboard unmoved) {
  Bitboard castlers = 0;
  CastlingRights rights = 0;
  const auto keep = [&](Side side) {
    const Bitboard king = unmoved & pieces(side, PieceType::King);
    const Bitboard rooks = (unmoved & pieces(side)) ^ king;
    if (!king || !rooks) return;
    castlers |= king | rooks;
    if (rooks > king) rights |= right_of(side, Wing::King);
    if (rooks & (king - 1)) rights |= right_of(side, Wing::Queen);
  };
  keep(kWhite);
  keep(kBlack);
  hash_ ^= castling_key();
  castlers_ = castlers;
  castling_ = rights;
  hash_ ^= castling_key();
}

// In Chess960 it matters which of two rooks on a wing has the right, and the moves differ.
std::uint64_t Board::castling_key() const {
  return rules_ == Rules::Standard ? kCastlingKeys[castling_] : mix(~castlers_);
}

// A square that no pawn can use is not kept, so positions with the same moves count as repeats.
void Board::offer_en_passant(Square skipped) {
  if (!en_passant_capturers(skipped)) return;
  en_passant_ = static_cast<std::uint8_t>(skipped);
  hash_ ^= kEnPassantKeys[file_of(skipped)];
}

void Board::hand_turn_to(Side side) {
  if (en_passant_ != kNoEnPassant) hash_ ^= kEnPassantKeys[file_of(en_passant_)];
  en_passant_ = kNoEnPassant;
  side_ = side;
  hash_ ^= kBlackToMoveKey;
  ++ply_;
}

void Board::find_checks_and_pins(Side side) {
  const Square king = king_square(side);
  const Bitboard enemies = pieces(opponent(side));
  const Bitboard aimed_at_king =
      (bishop_rays(king) & diagonal_sliders()) | (rook_rays(king) & straight_sliders());
  checkers_ = enemies & ((pawn_attacks(side, king) & pieces(PieceType::Pawn)) |
                         (knight_attacks(king) & pieces(PieceType::Knight)));
  pinned_ = 0;
  for (const Square slider : Squares(aimed_at_king & enemies)) {
    const Bitboard shields = between(king, slider) & occupied();
    if (!shields) checkers_ |= bit(slider);
    if (!several(shields)) pinned_ |= shields & pieces(side);
  }
}

}  // namespace ply::chess
