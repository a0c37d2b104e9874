#include "games/chess/fen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::chess {
namespace {

constexpr std::size_t kFenFields = 6;
// These limits are far above any real game's.
constexpr std::size_t kMaxFenLength = 1'000;
constexpr int kMaxCounter = 1'000'000;

void read_rank(std::string_view text, int rank, Setup& setup) {
  int file = 0;
  for (const char letter : text) {
    if (letter >= '1' && letter <= '8') {
      file += letter - '0';
      continue;
    }
    const auto piece = piece_lettered(letter);
    if (!piece) {
      throw InputError(fmt::format("rank {} is {}; it takes PNBRQK, pnbrqk and the digits 1 to 8",
                                   rank + 1, in_quotes(text)));
    }
    if (file < kFiles) setup.pieces[square_at(file, rank)] = piece;
    ++file;
  }
  if (file != kFiles) {
    throw InputError(
        fmt::format("rank {} needs 8 squares, but {} has {}", rank + 1, in_quotes(text), file));
  }
}

void read_pieces(std::string_view text, Setup& setup) {
  const auto ranks = split(text, "/");
  if (ranks.size() != kRanks) {
    throw InputError(fmt::format("a FEN needs 8 ranks separated by /, not {}", ranks.size()));
  }
  for (int row = 0; row < kRanks; ++row) read_rank(ranks[row], kRanks - 1 - row, setup);
}

Side read_side(std::string_view text) {
  const std::string letter = lower_case(text);
  if (letter == "w") return kWhite;
  if (letter == "b") return kBlack;
  throw InputError(fmt::format("the side to move is {}; it takes w or b", in_quotes(text)));
}

/// The rook furthest from its king on a wing, if both are on their first rank.
std::optional<Square> outermost_rook(const auto& piece_at, Side side, Wing wing) {
  std::optional<Square> rook;
  for (int step = 0; step < kFiles; ++step) {
    const int file = wing == Wing::King ? kFiles - 1 - step : step;
    const Square square = square_at(file, relative_rank(side, 0));
    if (piece_at(square) == Piece{side, PieceType::King}) return rook;
    if (!rook && piece_at(square) == Piece{side, PieceType::Rook}) rook = square;
  }
  return std::nullopt;
}

bool is_standard_right(const Setup& setup, Side side, Square rook) {
  const Castling usual = standard_castling(side, file_of(rook) == 0 ? Wing::Queen : Wing::King);
  return rook == usual.rook_from && setup.pieces[usual.king_from] == Piece{side, PieceType::King};
}

/// Shredder-FEN names a right by its rook's file, as in "HAha". X-FEN does so only for a rook that
/// is not the outermost. A file that standard chess cannot castle from shows that it is Chess960.
void read_castling(std::string_view text, Setup& setup) {
  const auto side_of = [](char letter) { return letter < 'a' ? kWhite : kBlack; };
  const auto name_of = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  for (const char letter : text) {
    const int name = name_of(letter);
    if (name == '-' || name == 'k' || name == 'q') continue;
    if (!on_board(name - 'a', 0)) {
      throw InputError(
          fmt::format("the castling rights are {}; they take any of KQkq, the rooks' files, or -",
                      in_quotes(text)));
    }
    const Side side = side_of(letter);
    const Square rook = square_at(name - 'a', relative_rank(side, 0));
    setup.castling_rooks |= bit(rook);
    if (is_standard_right(setup, side, rook)) continue;
    if (setup.pieces[rook] != Piece{side, PieceType::Rook}) {
      throw InputError(fmt::format("the castling rights {} need a {} rook on {}", in_quotes(text),
                                   lower_case(colour_name(side)), square_name(rook)));
    }
    setup.rules = Rules::Chess960;
  }
  for (const char letter : text) {
    if (name_of(letter) != 'k' && name_of(letter) != 'q') continue;
    const Side side = side_of(letter);
    const Wing wing = name_of(letter) == 'k' ? Wing::King : Wing::Queen;
    const auto rook = outermost_rook([&](Square at) { return setup.pieces[at]; }, side, wing);
    if (rook) setup.castling_rooks |= bit(*rook);
  }
}

std::optional<Square> read_en_passant(std::string_view text) {
  const auto square = square_named(lower_case(text));
  if (!square && text != "-") {
    throw InputError(fmt::format("the en-passant square is {}; it takes a square such as e3, or -",
                                 in_quotes(text)));
  }
  return square;
}

int read_counter(std::string_view text, std::string_view name) {
  const auto number = parse_number<int>(text);
  if (!number || *number < 0 || *number > kMaxCounter) {
    throw InputError(
        fmt::format("the {} is {}; it takes 0 to {}", name, in_quotes(text), kMaxCounter));
  }
  return *number;
}

Setup read_setup(std::string_view text, Rules rules) {
  if (text.size() > kMaxFenLength) {
    throw InputError(fmt::format("a FEN has at most {} characters", kMaxFenLength));
  }
  const auto fields = split(text);
  const auto field = [&fields](std::size_t index, std::string_view if_missing) {
    return index < fields.size() ? fields[index] : if_missing;
  };
  Setup setup{.rules = rules};
  read_pieces(field(0, ""), setup);
  if (fields.size() < 2) throw InputError("the side to move, w or b, is missing");
  setup.side_to_move = read_side(fields[1]);
  read_castling(field(2, "-"), setup);
  setup.en_passant = read_en_passant(field(3, "-"));
  setup.halfmove_clock = read_counter(field(4, "0"), "halfmove clock");
  // Some programs number the first move 0.
  setup.move_number = std::max(1, read_counter(field(5, "1"), "move number"));
  if (fields.size() > kFenFields) {
    throw InputError(in_quotes(fields[kFenFields]) + " follows the last of a FEN's six fields");
  }
  return setup;
}

Board playable_board(const Setup& setup) {
  for (const Side side : kSides) {
    const auto kings =
        std::ranges::count(setup.pieces, std::optional(Piece{side, PieceType::King}));
    if (kings != 1) {
      throw InputError(fmt::format("{} needs one king but has {}", colour_name(side), kings));
    }
  }
  for (const Square square : Squares(rank_squares(0) | rank_squares(kRanks - 1))) {
    if (setup.pieces[square] && setup.pieces[square]->type == PieceType::Pawn) {
      throw InputError("a pawn cannot stand on " + square_name(square));
    }
  }
  const Board board(setup);
  const Side mover = board.side_to_move();
  if (board.attackers_to(board.king_square(opponent(mover))) & board.pieces(mover)) {
    throw InputError(fmt::format("{} is in check, but it is {}'s turn",
                                 colour_name(opponent(mover)), colour_name(mover)));
  }
  return board;
}

std::string pieces_field(const Board& board) {
  std::string text;
  for (int rank = kRanks - 1; rank >= 0; --rank) {
    int gap = 0;
    for (const Square square : Squares(rank_squares(rank))) {
      const auto piece = board.piece_at(square);
      if (piece && gap > 0) text += std::to_string(gap);
      if (piece) text += letter_of(*piece);
      gap = piece ? 0 : gap + 1;
    }
    if (gap > 0) text += std::to_string(gap);
    if (rank > 0) text += '/';
  }
  return text;
}

std::string castling_field(const Board& board, FenStyle style) {
  std::string text;
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      const auto rook = board.castling_rook(side, wing);
      if (!rook) continue;
      if (style == FenStyle::Usual &&
          rook == outermost_rook([&](Square at) { return board.piece_at(at); }, side, wing)) {
        text += letter_of({side, wing == Wing::King ? PieceType::King : PieceType::Queen});
      } else {
        text += static_cast<char>((side == kWhite ? 'A' : 'a') + file_of(*rook));
      }
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

Board parse_fen(std::string_view text, Rules rules) {
  try {
    return playable_board(read_setup(without_bom(text), rules));
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad position {}: {}", in_quotes(text), error.what()));
  }
}

std::string to_fen(const Board& board, FenStyle style) {
  const auto skipped = board.en_passant();
  return fmt::format(
      "{} {} {} {} {} {}", pieces_field(board), board.side_to_move() == kWhite ? 'w' : 'b',
      castling_field(board, style), skipped ? square_name(*skipped) : "-",
      std::min(board.halfmove_clock(), kMaxCounter), std::min(board.move_number(), kMaxCounter));
}

}  // namespace ply::chess
