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

/// Shredder-FEN names a right by its rook's file, as in "HAha".
CastlingRights read_castling(std::string_view text, const Setup& setup) {
  CastlingRights rights = 0;
  for (const char letter : text) {
    if (letter == '-') continue;
    const Side side = letter < 'a' ? kWhite : kBlack;
    const int name = std::tolower(static_cast<unsigned char>(letter));
    const Castling castling = castling_of(side, name == 'k' || name == 'h' ? Wing::King : Wing::Queen);
    if (name != 'k' && name != 'q') {
      if (!on_board(name - 'a', 0)) {
        throw InputError(
            fmt::format("the castling rights are {}; they take any of KQkq, or -", in_quotes(text)));
      }
      if (name - 'a' != file_of(castling.rook_from) ||
          setup.pieces[castling.king_from] != Piece{side, PieceType::King}) {
        throw InputError(fmt::format(
            "the castling rights {} are those of Chess960; standard chess takes any of KQkq, or -",
            in_quotes(text)));
      }
    }
    rights |= castling.right;
  }
  return rights;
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

Setup read_setup(std::string_view text) {
  if (text.size() > kMaxFenLength) {
    throw InputError(fmt::format("a FEN has at most {} characters", kMaxFenLength));
  }
  const auto fields = split(text);
  const auto field = [&fields](std::size_t index, std::string_view if_missing) {
    return index < fields.size() ? fields[index] : if_missing;
  };
  Setup setup;
  read_pieces(field(0, ""), setup);
  if (fields.size() < 2) throw InputError("the side to move, w or b, is missing");
  setup.side_to_move = read_side(fields[1]);
  setup.castling = read_castling(field(2, "-"), setup);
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

std::string castling_field(const Board& board) {
  std::string text;
  for (const Side side : kSides) {
    if (board.has_castling_right(side, Wing::King)) text += letter_of({side, PieceType::King});
    if (board.has_castling_right(side, Wing::Queen)) text += letter_of({side, PieceType::Queen});
  }
  return text.empty() ? "-" : text;
}

}  // namespace

Board parse_fen(std::string_view text) {
  try {
    return playable_board(read_setup(without_bom(text)));
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad position {}: {}", in_quotes(text), error.what()));
  }
}

std::string to_fen(const Board& board) {
  const auto skipped = board.en_passant();
  return fmt::format(
      "{} {} {} {} {} {}", pieces_field(board), board.side_to_move() == kWhite ? 'w' : 'b',
      castling_field(board), skipped ? square_name(*skipped) : "-",
      std::min(board.halfmove_clock(), kMaxCounter), std::min(board.move_number(), kMaxCounter));
}

}  // namespace ply::chess
